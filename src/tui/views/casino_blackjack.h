/* The casino blackjack view: casino_blackjack.c has its keys and panel, and
 * casino_blackjack_board.c its felt. */
#ifndef FELT_TUI_VIEWS_CASINO_BLACKJACK_H
#define FELT_TUI_VIEWS_CASINO_BLACKJACK_H

#include "blackjack_layout.h"
#include "chips.h"

void draw_blackjack_board(const Scene *scene, Canvas board);

#endif
