/* Means, errors, percentiles and histograms. */
#include "findings.h"

#include <math.h>

const int32_t PERCENTILES[PERCENTILE_COUNT] = {5, 25, 50, 75, 95};

/* The standard error of a ratio, from how far each cycle's gain is from its share of the whole. */
Estimate findings_mean(const Findings *findings, const Moments *sums)
{
    const Run *const run = findings->run;
    const double unit = game_has(run->game, TRAIT_CHIPS) ? (double)run->options->plan.bet : 1;
    if (sums->rounds == 0)
        return (Estimate){NAN, NAN};
    const double mean = sums->gain / sums->rounds;
    const double squares =
        sums->gain_squared - 2 * mean * sums->gain_by_rounds + mean * mean * sums->rounds_squared;
    return (Estimate){
        mean / unit, sums->cycles < 2 ? (double)NAN
                                      : sqrt(fmax(squares, 0) * sums->cycles / (sums->cycles - 1)) /
                                            sums->rounds / unit};
}

Money finals_percentile(const Money *finals, int64_t count, int32_t percent)
{
    return finals[max64(0, (count * percent + 99) / 100 - 1)];
}

double finals_share_from(const Money *finals, int64_t count, Money least)
{
    int64_t low = 0;
    for (int64_t high = count; low < high;) {
        const int64_t middle = low + (high - low) / 2;
        if (finals[middle] < least)
            low = middle + 1;
        else
            high = middle;
    }
    return (double)(count - low) / (double)count;
}

Bins bins_between(Money low, Money high)
{
    Money width = DOLLAR;
    for (int32_t step = 0; high / width - low / width >= MOST_BINS; step++)
        width = step % 3 == 1 ? width * 5 / 2 : width * 2;
    return (Bins){low / width * width, width, (int32_t)(high / width - low / width) + 1};
}

double bin_share(const Money *finals, int64_t count, Bins bins, int32_t bin)
{
    const Money from = bins.from + bin * bins.width;
    return finals_share_from(finals, count, from) -
           (bin + 1 < bins.count ? finals_share_from(finals, count, from + bins.width) : 0);
}
