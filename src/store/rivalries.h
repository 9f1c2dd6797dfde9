/* How rivalries are worked out from the results. */
#ifndef FELT_STORE_RIVALRIES_H
#define FELT_STORE_RIVALRIES_H

#include "felt/store/statistics.h"

/* Whether these are the same players. If so, `places` has each one's seat in `group`. */
bool group_places(const Seats *group, const Seats *seats, int32_t places[MAX_SEATS]);

/* One match, or several of one sitting whose order is lost. It goes by the ledger's seats. */
typedef struct MatchGroup {
    int64_t order;
    size_t serial; /* Keeps those of one moment in their order. */
    int64_t matches;
    int64_t won[MAX_SEATS];
    int64_t lost[MAX_SEATS];
} MatchGroup;

typedef struct Timeline {
    MatchGroup *at;
    size_t count;
    size_t capacity;
} Timeline;

/* Adds a sitting's matches. It may load the saved game, for an order that the results lack. */
void timeline_add(Timeline *timeline, const Result *result, const int32_t places[MAX_SEATS]);

/* Fills in the streaks and the recent matches, and frees the timeline. `places` has the ledger's
 * seat of each rival. */
void timeline_close(Timeline *timeline, const int32_t places[MAX_SEATS], Rivalry *rivalry);

typedef struct Ledger Ledger;

/* One for each set of players at each table. */
typedef struct Ledgers {
    Ledger *at;
    size_t count;
    size_t capacity;
} Ledgers;

/* Passes over a game that was no contest. */
void ledgers_add(Ledgers *ledgers, const Result *result);

/* Frees them, and returns a rivalry for each, to be released with free(). */
Rivalry *ledgers_close(Ledgers *ledgers);

#endif
