/* What a visit to casino craps came to, counted from its events. Each decided bet adds its stake
 * times its edge to the expected loss. A come bet has the edge that it had when it was made, and
 * odds have none. Chips that join a line bet once it has a point, or leave it early, add the
 * difference that this makes. */
#ifndef FELT_CRAPS_LEDGER_H
#define FELT_CRAPS_LEDGER_H

#include "felt/craps/casino.h"

typedef struct BetResults {
    int64_t won;
    int64_t lost;
    Money wagered;
    Money net;
} BetResults;

typedef struct SeatLedger {
    BetResults bets[SPOT_COUNT]; /* A come bet and its odds count as one bet each, on any number. */
    Money wagered;
    Money net;
    double expected_loss; /* In cents. */
} SeatLedger;

typedef struct KnownEdge {
    Money stake;
    double edge;
} KnownEdge;

/* It starts zeroed. */
typedef struct Ledger {
    int64_t rolls;
    int64_t points_made;
    int64_t hand; /* The rolls since the last seven-out. */
    int64_t longest_hand;
    SeatLedger seats[MAX_SEATS];
    KnownEdge edges[SPOT_COUNT]; /* The last worked out, since the next stake is often the same. */
} Ledger;

/* `craps` is as the action that gave these events left it. */
void ledger_add(Ledger *ledger, const CasinoCraps *craps, const Events *events);

#endif
