/* What the two blackjack tables both do. */
#ifndef FELT_TUI_BLACKJACK_HANDS_H
#define FELT_TUI_BLACKJACK_HANDS_H

#include "felt/blackjack/hand.h"
#include "views.h"

/* `hand` is as everyone at the screen sees it. */
Caution caution_for_hand(const Hand *hand);

#endif
