/* Which language felt speaks. */
#ifndef FELT_BASE_LANGUAGE_H
#define FELT_BASE_LANGUAGE_H

#include "felt/base/phrase.h"

typedef enum Language { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_CHINESE } Language;

/* It stays in English if it must. Then, if the language was asked for by name, this says why. */
Phrase language_use(Language language);

Language language_in_use(void);

/* The language of "zh_CN.UTF-8", "en-GB" and the like. LANGUAGE_AUTO if felt does not speak it. */
Language language_of_locale(const char *locale);

#endif
