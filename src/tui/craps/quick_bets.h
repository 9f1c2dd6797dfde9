/* The usual calls, at amounts that fit the table and the bankroll. It draws nothing. */
#ifndef FELT_TUI_CRAPS_QUICK_BETS_H
#define FELT_TUI_CRAPS_QUICK_BETS_H

#include "felt/craps/calls.h"
#include "felt/options/keymap.h"

/* The pass line comes first. */
enum { QUICK_BET_COUNT = 15, QUICK_SIZE_COUNT = 7 };

typedef struct QuickBet {
    Key key;
    const char *label;
    Action call;
    bool is_refused;
    Money cost;
} QuickBet;

/* What a line bet of this size is. The first size is the table's minimum. */
Money quick_size_stake(const CasinoCraps *craps, int32_t size);

/* For the betting seat: the largest, up to this size, that it can make. If it can make none, the
 * smallest. */
QuickBet quick_bet(const CasinoCraps *craps, int32_t index, int32_t size);

#endif
