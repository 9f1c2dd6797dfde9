/* What a simulation sums at each count: the rounds, and their gains and squares in tenths of the
 * bet. How a hand is played does not depend on its bet, so these give the worth of any ramp. */
#ifndef FELT_BLACKJACK_SIM_COUNT_SUMS_H
#define FELT_BLACKJACK_SIM_COUNT_SUMS_H

#include "felt/blackjack/worth.h"

typedef enum CountSum { SUM_OF_ROUNDS, SUM_OF_GAINS, SUM_OF_SQUARES, COUNT_SUMS } CountSum;

/* No shoe has a count outside these. */
typedef struct CountBounds {
    int32_t lowest;
    int32_t highest;
} CountBounds;

/* `place` counts from the lowest. */
static inline void count_sums_add(int64_t *counters, int32_t place, int64_t gain)
{
    int64_t *const sums = counters + (size_t)place * COUNT_SUMS;
    sums[SUM_OF_ROUNDS]++;
    sums[SUM_OF_GAINS] += gain;
    sums[SUM_OF_SQUARES] += gain * gain;
}

typedef struct CountSums {
    const int64_t *counters;
    CountBounds bounds;
} CountSums;

/* The rounds from one count to another, for a bet of one. */
Sample count_sample(CountSums sums, int32_t low, int32_t high);

/* Of the ramps within the spread that never fall, the one with the highest SCORE. If none wins, it
 * is the one that loses least. */
Ramp best_ramp(CountSums sums, Spread spread);

Worth worth_of(const Summary *summary, const Bettor *bettor);

/* As the members of Simulation. */
void counting_report(const Summary *summary, Report *report);
double counting_sureness(const Summary *summary);

#endif
