/* The rivalries' pages, with which Statistics opens. */
#ifndef FELT_TUI_SCREENS_RIVALRIES_H
#define FELT_TUI_SCREENS_RIVALRIES_H

#include "felt/statistics/statistics.h"
#include "tui/kit/app.h"

/* Takes over `statistics`, which must have a rivalry, and the text of the rest of them. */
void open_rivalries(App *app, const Statistics *statistics, const Buffer *report);

/* `seats` has the names to show. */
void draw_rivalry_page(Canvas board, const Rivalry *rivalry, const Seats *seats);

#endif
