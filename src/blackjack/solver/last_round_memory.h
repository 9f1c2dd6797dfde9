/* What the solvers of a tournament's last round keep in the player's cache. */
#ifndef FELT_BLACKJACK_LAST_ROUND_MEMORY_H
#define FELT_BLACKJACK_LAST_ROUND_MEMORY_H

#include "hand_ends.h"

typedef struct LastRoundMemory {
    Draws fresh[VALUE_TEN + 1]; /* Off a full shoe, by the up card, once they are needed. */
    Openings deals[VALUE_TEN + 1];
    Memo bets;
    Memo moves;
} LastRoundMemory;

LastRoundMemory *last_round_memory(void **cache);

#endif
