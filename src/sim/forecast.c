#include "findings.h"

#include <math.h>
#include <string.h>

static void count_percentiles(SystemForecast *figures, const Money *finals, int64_t count)
{
    for (int32_t i = 0; i < PERCENTILE_COUNT; i++) {
        const double error = finals_percentile_error(finals, count, PERCENTILES[i]);
        figures->percentiles[i] = finals_percentile(finals, count, PERCENTILES[i]);
        if (isnan(error) || error > figures->percentile_error)
            figures->percentile_error = error;
    }
}

static void count_visits(Forecast *forecast, SystemForecast *figures, const Finding *finding)
{
    const double visits = (double)forecast->visits;
    figures->script = finding->script;
    figures->wagered = estimate_of_mean(finding->sums.wagered);
    figures->ahead = (double)finding->sums.settled_ahead / visits;
    figures->mean_drawdown = estimate_of_mean(finding->sums.drawdowns);
    figures->worst_drawdown = finding->sums.worst_drawdown;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        figures->endings[ending] = (double)finding->sums.endings[ending] / visits;
    count_percentiles(figures, finding->settled_finals, forecast->visits);
    for (int32_t bin = 0; bin < forecast->bins.count; bin++) {
        figures->shares[bin] =
            bin_share(finding->settled_finals, forecast->visits, forecast->bins, bin);
        forecast->tallest_bin = fmax(forecast->tallest_bin, figures->shares[bin]);
    }
    memcpy(figures->curves, finding->curves,
           (size_t)forecast->curve_count * sizeof figures->curves[0]);
}

static Phrase first_flaw(const Findings *findings, int32_t system)
{
    const RuleUses uses = findings_rule_uses(findings, system);
    for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++)
        if (rule_flaw(use).token != NULL)
            return rule_flaw(use).text;
    return phrase_empty();
}

void forecast_make(Forecast *forecast, const Findings *findings, const Findings *visits)
{
    *forecast = (Forecast){.count = findings->run->count,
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
    const double bets_an_hour =
        (double)findings->run->options->plan.bet * findings->run->options->plan.rounds_an_hour;
    for (int32_t i = 0; i < forecast->count; i++) {
        forecast->at[i].flaw = first_flaw(findings, i);
        forecast->at[i].hour = estimate_scaled(findings_best_mean(findings, i), bets_an_hour);
        forecast->at[i].visit = findings_visit_gain(visits, i);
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

int32_t span_level(Span span, Money chips, int32_t levels)
{
    return (int32_t)lround((double)(span.high - chips) / (double)(span.high - span.low) *
                           (levels - 1));
}
