/* The views of the two blackjack tables. */
#ifndef FELT_TUI_BLACKJACK_VIEWS_H
#define FELT_TUI_BLACKJACK_VIEWS_H

#include "tui/table/view.h"

extern const View DUEL_VIEW;
extern const View CASINO_BLACKJACK_VIEW;

/* A jack, a queen, a king and an ace, for screens that belong to no table. */
void draw_court_cards(Canvas canvas);

#endif
