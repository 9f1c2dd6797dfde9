/* Means, errors, percentiles and histograms. */
#include "findings.h"

#include <math.h>

const int32_t PERCENTILES[PERCENTILE_COUNT] = {5, 25, 50, 75, 95};

/* How far the gains of the cycles are from their shares of the whole, as a sum of squares. */
static double scatter(const Moments *sums)
{
    const double mean = sums->gain / sums->rounds;
    return fmax(0, sums->gain_squared - 2 * mean * sums->gain_by_rounds +
                       mean * mean * sums->rounds_squared);
}

/* Visits that stop at a goal may all end alike, until a rare one is ruined. The swings within them
 * show that risk, and so are the least scatter that is believed. */
Estimate findings_mean(const Findings *findings, const Sums *sums, const Moments *moments)
{
    const Run *const run = findings->run;
    const double unit = game_has(run->game, TRAIT_CHIPS) ? (double)run->options->plan.bet : 1;
    const double cycles = moments->cycles;
    if (moments->rounds == 0)
        return (Estimate){NAN, .error = NAN};
    const double squares = fmax(scatter(moments) * cycles / (cycles - 1), scatter(&sums->within));
    return (Estimate){moments->gain / moments->rounds / unit,
                      cycles < 2 ? (double)NAN : sqrt(squares) / moments->rounds / unit,
                      run->game->simulation->never_gains};
}

Estimate findings_best_mean(const Findings *findings, int32_t system)
{
    const Sums *const sums = &findings->at[system].sums;
    const double exact = findings->run->at[system].exact;
    return isnan(exact)
               ? estimate_from(findings_mean(findings, sums, &sums->settled), sums->within.cycles)
               : (Estimate){.value = exact};
}

Estimate findings_visit_gain(const Findings *findings, int32_t system)
{
    const Sums *const sums = &findings->at[system].sums;
    const Moments *const visits = &sums->settled;
    Estimate gain = estimate_of_mean((Sample){visits->cycles, visits->gain, visits->gain_squared});
    gain.error = fmax(gain.error, sqrt(scatter(&sums->within)) / visits->cycles);
    gain.never_gains = findings->run->game->simulation->never_gains;
    return estimate_from(gain, fmax(visits->cycles, sums->within.cycles));
}

Money finals_percentile(const Money *finals, int64_t count, int32_t percent)
{
    return finals[max64(0, (count * percent + 99) / 100 - 1)];
}

/* From the finals that lie a margin to either side in rank. NaN if there are none so far out. */
double finals_percentile_error(const Money *finals, int64_t count, int32_t percent)
{
    const double share = percent / 100.0;
    const double rank = share * (double)count;
    const double reach = MARGIN_ERRORS * sqrt(rank * (1 - share));
    if (rank - reach < 1 || rank + reach >= (double)count)
        return NAN;
    const Money at = finals_percentile(finals, count, percent);
    return (double)max64(at - finals[(int64_t)(rank - reach) - 1],
                         finals[(int64_t)(rank + reach)] - at) /
           MARGIN_ERRORS;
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
