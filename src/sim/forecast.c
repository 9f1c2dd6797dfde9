#include "findings.h"

#include <math.h>

static Estimate scaled(Estimate estimate, double factor)
{
    return (Estimate){estimate.value * factor, estimate.error * factor};
}

/* Each trip is one cycle. */
static Estimate gain_a_trip(const Moments *sums)
{
    const double mean = sums->gain / sums->cycles;
    const double squares = fmax(sums->gain_squared - mean * sums->gain, 0);
    return (Estimate){mean, sums->cycles < 2 ? (double)NAN
                                             : sqrt(squares / (sums->cycles - 1) / sums->cycles)};
}

static void count_hour(Prospect *prospect, const Findings *main, int32_t system)
{
    const Run *const run = main->run;
    const double exact = run->at[system].exact;
    const double bets = (double)run->options->plan.bet * run->game->simulation->rounds_an_hour;
    prospect->exact_hour = exact * bets;
    prospect->hour = scaled(main->trips == 0 && !isnan(exact)
                                ? (Estimate){exact, 0}
                                : findings_mean(main, &main->at[system].sums.settled),
                            bets);
}

static void count_visits(Forecast *forecast, Prospect *prospect, const Finding *finding)
{
    const double visits = (double)forecast->visits;
    prospect->script = finding->script;
    prospect->visit = gain_a_trip(&finding->sums.settled);
    prospect->wagered = finding->sums.wagered / visits;
    prospect->ahead = (double)finding->sums.settled_ahead / visits;
    prospect->mean_drawdown = finding->sums.drawdowns / visits;
    prospect->worst_drawdown = finding->sums.worst_drawdown;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        prospect->endings[ending] = (double)finding->sums.endings[ending] / visits;
    for (int32_t i = 0; i < PERCENTILE_COUNT; i++)
        prospect->percentiles[i] =
            finals_percentile(finding->settled_finals, forecast->visits, PERCENTILES[i]);
    for (int32_t bin = 0; bin < forecast->bins.count; bin++) {
        prospect->shares[bin] =
            bin_share(finding->settled_finals, forecast->visits, forecast->bins, bin);
        forecast->tallest_bin = fmax(forecast->tallest_bin, prospect->shares[bin]);
    }
    for (int32_t curve = 0; curve < forecast->curve_count; curve++)
        for (int32_t point = 0; point < CURVE_POINTS; point++)
            prospect->curves[curve][point] = finding->curves[curve][point];
}

void forecast_make(Forecast *forecast, const Findings *main, const Findings *visits)
{
    *forecast = (Forecast){.count = main->run->count,
                           .visits = visits->trips,
                           .length = visits->length,
                           .bankroll = visits->setup.bankroll,
                           .curve_count = (int32_t)min64(visits->trips, CURVES)};
    Span finals = {INT64_MAX, 0};
    for (const Finding *at = visits->at; at < visits->at + forecast->count; at++)
        finals =
            (Span){min64(finals.low, at->settled_finals[0]),
                   max64(finals.high, finals_percentile(at->settled_finals, visits->trips, 99))};
    forecast->bins = bins_between(finals.low, finals.high);
    for (int32_t i = 0; i < forecast->count; i++) {
        count_hour(&forecast->at[i], main, i);
        count_visits(forecast, &forecast->at[i], &visits->at[i]);
    }
}

Span forecast_span(const Forecast *forecast, int32_t curves)
{
    Span span = {forecast->bankroll - DOLLAR, forecast->bankroll + DOLLAR};
    for (int32_t i = 0; i < forecast->count; i++)
        for (int32_t curve = 0; curve < min32(curves, forecast->curve_count); curve++)
            for (int32_t point = 0; point < CURVE_POINTS; point++) {
                const Money chips = forecast->at[i].curves[curve][point];
                span = (Span){min64(span.low, chips), max64(span.high, chips)};
            }
    return span;
}

Phrase dollars_text(double cents, bool with_sign)
{
    if (!(fabs(cents) < (double)INT64_MAX / 2))
        return phrase("-");
    const Money rounded =
        fabs(cents) >= 1000 * DOLLAR ? llround(cents / DOLLAR) * DOLLAR : llround(cents);
    return with_sign ? money_signed(rounded) : money_text(rounded);
}
