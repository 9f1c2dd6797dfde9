/* What the two blackjack tables both do. */
#ifndef FELT_TUI_VIEWS_HANDS_H
#define FELT_TUI_VIEWS_HANDS_H

#include "felt/blackjack/hand.h"
#include "tui/table/view.h"

/* `hand` is as everyone at the screen sees it. */
Caution caution_for_hand(const Hand *hand);

#endif
