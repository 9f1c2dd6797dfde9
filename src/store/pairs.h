/* Lines of "name = value", as the settings, the results and a journal's header have them. */
#ifndef FELT_STORE_PAIRS_H
#define FELT_STORE_PAIRS_H

#include "felt/base/reader.h"

typedef struct Pair {
    char *name;
    char *value; /* NULL for a name alone. */
} Pair;

/* Splits `line` in place. False for a blank line or a comment. */
bool pair_split(char *line, Pair *pair);

/* Checks a first line such as "felt-journal 1". */
bool check_format_line(char *line, const char *format, int32_t newest, const char *what,
                       Phrase *problem);

#endif
