/* People's names, which may be in any script. */
#ifndef FELT_BASE_NAME_H
#define FELT_BASE_NAME_H

#include "felt/base/phrase.h"

/* `name` without the spaces, of any width, at its ends. */
Phrase name_trimmed(const char *name);

/* Equal but for letter case, full-width forms and the kind or number of spaces. */
bool name_is(const char *name, const char *other);

#endif
