/* The casino craps view: casino_craps.c has its keys and panel, casino_craps_board.c its felt. */
#ifndef FELT_TUI_CRAPS_CASINO_CRAPS_H
#define FELT_TUI_CRAPS_CASINO_CRAPS_H

#include "craps_layout.h"
#include "craps_parts.h"
#include "felt/craps/casino.h"
#include "tui/table/chips.h"

void draw_craps_layout(const Scene *scene, Canvas board);

/* What the last roll won or lost the seat. False if it decided none of its bets. */
bool last_roll_gain(const Scene *scene, int32_t seat, Money *gain);

#endif
