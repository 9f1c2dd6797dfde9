/* How much is bet on the hands that are played at each count. */
#ifndef FELT_BLACKJACK_SOLVER_COUNT_SHARES_H
#define FELT_BLACKJACK_SOLVER_COUNT_SHARES_H

#include "felt/blackjack/indexes.h"
#include "felt/blackjack/ramp.h"

/* By place_of_count, for the count when the hand is played. */
typedef struct CountShares {
    double bets[MOST_PLACES];     /* The chance of that count, times the mean bet before it. */
    double richness[MOST_PLACES]; /* Its mean there. */
} CountShares;

/* For a round whose first three cards have tags that add up to `shown`. */
CountShares count_shares(const HouseRules *rules, const Bettor *bettor, int32_t shown);

#endif
