/* What the layout's two arrangements share. */
#ifndef FELT_TUI_BLACKJACK_BLACKJACK_PLANNER_H
#define FELT_TUI_BLACKJACK_BLACKJACK_PLANNER_H

#include "blackjack_layout.h"

typedef struct Planner {
    const CasinoBlackjack *game;
    Canvas table;
    CardSize largest;
    BlackjackLayout layout;
} Planner;

/* The cards that a hand needs room for. */
int32_t cards_for(const CasinoBlackjack *game, int32_t seat, int32_t hand);

/* Places the dealer's hand, the shoe and the tray inside the rail. Returns the row below them,
 * which is off the table if they do not fit. */
int32_t place_dealer(Planner *planner, CardSize size, int32_t row);

/* False if the hands cannot all lie side by side. */
bool place_on_arc(Planner *planner);
void place_in_list(Planner *planner);

#endif
