/* Options as the rows of a form. */
#ifndef FELT_TUI_SCREENS_OPTION_ROWS_H
#define FELT_TUI_SCREENS_OPTION_ROWS_H

#include "tui/kit/form.h"

/* The `index`th option that has a label and is on this table's set-up screen; or, for a NULL game,
 * in the settings. NULL past the last. */
const Option *option_of_row(const Game *game, int32_t index);
int32_t option_row_count(const Game *game);

/* Whether the lobby keeps it as part of this table's set-up. */
bool option_is_remembered(const Option *option, const Game *game);

/* How long a match is. Where two options can say so, people see one row. */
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
