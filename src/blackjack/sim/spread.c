/* The best ramp within a spread. The best bet at a count is its edge over its variance, times one
 * factor for all counts. So neighbours are pooled until those ratios rise, and each factor is
 * tried. */
#include "count_sums.h"

#include <math.h>
#include <stdlib.h>

/* Counts that get one bet. */
typedef struct Pool {
    int32_t from;
    Sample sample;
} Pool;

typedef struct Pools {
    Pool *at;
    int32_t count;
} Pools;

static double ratio_of(const Pool *pool)
{
    return pool->sample.sum / pool->sample.squares;
}

/* The rarest counts at each end go with their neighbours, since a sample says little of them. */
static Pools rising_pools(CountSums sums)
{
    const double rounds = count_sample(sums, INT32_MIN, INT32_MAX).count;
    const double rare = rounds / 1000;
    Pools pools = {
        .at = allocate((size_t)(sums.bounds.highest - sums.bounds.lowest + 1) * sizeof(Pool))};
    double below = 0;
    for (int32_t count = sums.bounds.lowest; count <= sums.bounds.highest; count++) {
        const Sample sample = count_sample(sums, count, count);
        if (sample.squares == 0)
            continue;
        const bool is_rare = pools.count > 0 && (below < rare || rounds - below < rare);
        below += sample.count;
        if (is_rare)
            samples_add(&pools.at[pools.count - 1].sample, &sample);
        else
            pools.at[pools.count++] = (Pool){count, sample};
        for (Pool *last = &pools.at[pools.count - 1];
             last > pools.at && ratio_of(last) <= ratio_of(last - 1); last--, pools.count--)
            samples_add(&last[-1].sample, &last->sample);
    }
    return pools;
}

static int32_t bets_of(const Pool *pool, Spread spread, double factor)
{
    return (int32_t)lround(fmax(spread.least, fmin(factor * ratio_of(pool), spread.most)));
}

/* It ranks ramps as SCORE does, and those that lose below all others, by their losses. */
static double merit_of(Pools pools, Spread spread, double factor)
{
    Sample all = {0};
    for (const Pool *pool = pools.at; pool < pools.at + pools.count; pool++) {
        const double bets = bets_of(pool, spread, factor);
        samples_add(&all, &(Sample){pool->sample.count, bets * pool->sample.sum,
                                    bets * bets * pool->sample.squares});
    }
    return all.sum > 0 ? all.sum * all.sum / all.squares : all.sum;
}

Ramp best_ramp(CountSums sums, Spread spread)
{
    enum { FACTORS = 1600 };
    static const double between_factors = 1.01;
    const Pools pools = rising_pools(sums);
    double best_factor = 1;
    double best_merit = -INFINITY;
    for (int32_t i = 0; i < FACTORS; i++) {
        const double factor = pow(between_factors, i);
        const double merit = merit_of(pools, spread, factor);
        if (merit > best_merit) {
            best_merit = merit;
            best_factor = factor;
        }
    }
    Ramp ramp = {
        1, .amounts = {(int64_t)WHOLE_BET *
                       (pools.count > 0 ? bets_of(pools.at, spread, best_factor) : spread.least)}};
    for (const Pool *pool = pools.at;
         pool < pools.at + pools.count && ramp.length < MOST_RAMP_STEPS; pool++) {
        const int64_t amount = (int64_t)WHOLE_BET * bets_of(pool, spread, best_factor);
        if (amount > ramp.amounts[ramp.length - 1]) {
            ramp.counts[ramp.length] = (int16_t)pool->from;
            ramp.amounts[ramp.length++] = amount;
        }
    }
    ramp.counts[0] = (int16_t)(ramp.length > 1 ? ramp.counts[1] - 1 : 0);
    free(pools.at);
    return ramp;
}
