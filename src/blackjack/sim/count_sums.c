#include "count_sums.h"

Sample count_sample(CountSums sums, int32_t low, int32_t high)
{
    Sample sample = {0};
    for (int32_t count = max32(low, sums.bounds.lowest); count <= min32(high, sums.bounds.highest);
         count++) {
        const int64_t *const at = sums.counters + (size_t)(count - sums.bounds.lowest) * COUNT_SUMS;
        samples_add(&sample, &(Sample){(double)at[SUM_OF_ROUNDS], (double)at[SUM_OF_GAINS] / 10,
                                       (double)at[SUM_OF_SQUARES] / 100});
    }
    return sample;
}
