/* The one reader of the commands that people type. It takes wide characters, any dash, comments and
 * Chinese, whatever language felt speaks, and gives plain English words. */
#ifndef FELT_BASE_TYPED_LINE_H
#define FELT_BASE_TYPED_LINE_H

#include "felt/base/words.h"

/* Its words point into itself and into the line that was read, so it is never copied. */
typedef struct TypedLine {
    Words words;
    Phrase at[MAX_WORDS];
    TypedWord typed[MAX_WORDS];
} TypedLine;

/* "下注过线１０" gives "bet", "pass" and "10". False, with the reason, if it is too long. */
bool typed_line_read(TypedLine *line, const char *text, Phrase *error);

/* The same as one text, "bet pass 10"; empty if it is too long. */
Phrase command_in_english(const char *typed);

/* Whether `typed` is this English word, however it is written, or Chinese for it. */
bool word_means(const char *typed, const char *english);

/* A command to suggest: in Chinese if felt speaks it, as far as there are words for it. */
Phrase command_as_shown(const char *english);

#endif
