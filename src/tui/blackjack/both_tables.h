/* What the head-to-head table and the casino table both use. */
#ifndef FELT_TUI_BLACKJACK_BOTH_TABLES_H
#define FELT_TUI_BLACKJACK_BOTH_TABLES_H

#include "cards.h"
#include "felt/blackjack/hotkeys.h"
#include "tui/kit/banner.h"
#include "tui/table/view.h"

/* Emblems for a banner. */
extern const char *const ARROW_UP[EMBLEM_SIZE];
extern const char *const ARROW_DOWN[EMBLEM_SIZE];
extern const char *const EQUALS_SIGN[EMBLEM_SIZE];

/* `hand` is as everyone at the screen sees it. */
Caution caution_for_hand(const Hand *hand);

/* Stand in the place of Hit, or Hit in the place of Stand, if only that one can still win. */
Hotkey unless_sure_to_lose(const TableScreen *table, Hotkey hotkey);

/* For one who has pressed a seat's own key where the seats have none. Nothing between decisions. */
Phrase keys_here(const TableScreen *table, Key key);

#endif
