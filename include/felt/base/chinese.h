/* Commands in Chinese, which are taken whatever language felt speaks. */
#ifndef FELT_BASE_CHINESE_H
#define FELT_BASE_CHINESE_H

#include "felt/base/phrase.h"

/* "下注过线10" as "bet pass 10". A line with no such word is returned itself; else it is in `room`.
 */
char *command_in_english(char *line, Phrase *room);

/* Whether `typed` is this English word, or Chinese for it. */
bool word_means(const char *typed, const char *english);

/* A command to suggest: in Chinese if felt speaks it, as far as there are words for it. */
Phrase command_as_shown(const char *english);

#endif
