/* The classic table's felt. */
#ifndef FELT_TUI_CRAPS_CRAPS_BOARD_H
#define FELT_TUI_CRAPS_CRAPS_BOARD_H

#include "craps_parts.h"
#include "felt/craps/classic.h"

void draw_craps_board(const Scene *scene, Canvas board);

#endif
