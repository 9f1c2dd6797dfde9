/* The casino blackjack view: casino_blackjack.c has its keys and panel, and
 * casino_blackjack_board.c its felt. */
#ifndef FELT_TUI_BLACKJACK_CASINO_BLACKJACK_H
#define FELT_TUI_BLACKJACK_CASINO_BLACKJACK_H

#include "blackjack_layout.h"
#include "tui/table/chips.h"

void draw_blackjack_board(const Scene *scene, Canvas board);

/* The strategy chart for the table's rules, with the present hand marked. */
void open_chart(App *app, const Scene *scene);

#endif
