/* The pages behind a player's: the rivalries, and all the figures. */
#ifndef FELT_TUI_SCREENS_RIVALRIES_H
#define FELT_TUI_SCREENS_RIVALRIES_H

#include "felt/statistics/statistics.h"
#include "tui/kit/app.h"

/* `statistics` must have a rivalry, and outlast the screen. */
void open_rivalries(App *app, const Statistics *statistics);
void open_figures(App *app, const Statistics *statistics);

#endif
