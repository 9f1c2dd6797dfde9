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

FormRow option_row(const Option *option, const Options *options);

#endif
