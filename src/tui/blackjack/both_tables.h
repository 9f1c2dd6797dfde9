/* What the head-to-head table and the casino table both use. */
#ifndef FELT_TUI_BLACKJACK_BOTH_TABLES_H
#define FELT_TUI_BLACKJACK_BOTH_TABLES_H

#include "cards.h"
#include "tui/kit/banner.h"
#include "views.h"

/* Emblems for a banner. */
extern const char *const ARROW_UP[EMBLEM_SIZE];
extern const char *const ARROW_DOWN[EMBLEM_SIZE];
extern const char *const EQUALS_SIGN[EMBLEM_SIZE];

/* `hand` is as everyone at the screen sees it. */
Caution caution_for_hand(const Hand *hand);

#endif
