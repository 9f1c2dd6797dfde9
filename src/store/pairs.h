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

/* For the settings, where people copy names from the command line, dashes and all. */
void pair_clean_name(Pair *pair);

/* The number in a first line such as "felt-journal 1". Else 0, and `problem` says that the format
 * is too new, or is the sentence `if_other`. */
int32_t read_format_line(char *line, const char *format, int32_t newest, const char *if_other,
                         Phrase *problem);

#endif
