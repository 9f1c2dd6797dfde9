/* How long a match is. Where two options can say so, people see one row. */
#ifndef FELT_TUI_SCREENS_MATCH_ROW_H
#define FELT_TUI_SCREENS_MATCH_ROW_H

#include "tui/kit/form.h"

typedef struct MatchOptions {
    const Option *rounds;
    const Option *first_to; /* NULL at a table that has no such matches. */
} MatchOptions;

MatchOptions match_options(const Game *game);

/* The rest are for a table that has both. */
FormRow match_row(MatchOptions match, const Options *options);
void match_row_step(MatchOptions match, int32_t step, Options *options);

/* Takes what the row shows, the start of it, or a bare number for the present kind of match. */
bool match_row_read(MatchOptions match, const char *text, Options *options, Phrase *error);

#endif
