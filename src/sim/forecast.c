#include "findings.h"

#include "felt/base/console.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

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
    for (int32_t curve = 0; curve < forecast->curve_count; curve++)
        for (int32_t point = 0; point < CURVE_POINTS; point++)
            figures->curves[curve][point] = finding->curves[curve][point];
}

static Phrase first_flaw(const Findings *findings, int32_t system)
{
    const RuleUses uses = findings_rule_uses(findings, system);
    for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++)
        if (rule_flaw(use) != NULL)
            return phrase(_(rule_flaw(use)->form), use->line);
    return phrase_empty();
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
    const double bets_an_hour =
        (double)main->run->options->plan.bet * main->run->game->simulation->rounds_an_hour;
    for (int32_t i = 0; i < forecast->count; i++) {
        forecast->at[i].flaw = first_flaw(main, i);
        forecast->at[i].hour = estimate_scaled(findings_best_mean(main, i), bets_an_hour);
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

enum { SHORTEST_PAUSE_MS = 80 };

struct Study {
    const Game *game;
    Options options;
    atomic_bool stop;
    pthread_t thread;
    Forecast draft;
    pthread_mutex_t lock; /* Over what follows. */
    StudyStage stage;
    Forecast forecast;
    Phrase error;
};

static void publish(Study *study, Findings *findings, bool is_done)
{
    Phrase error = phrase_empty();
    const bool is_sound = findings_are_sound(findings, &error);
    if (is_sound) {
        findings_sort(findings);
        forecast_make(&study->draft, findings, findings);
    }
    pthread_mutex_lock(&study->lock);
    study->stage = !is_sound ? STUDY_HAS_FAILED : is_done ? STUDY_IS_DONE : STUDY_GROWS;
    study->forecast = study->draft;
    study->error = error;
    pthread_mutex_unlock(&study->lock);
}

static void *work_alone(void *argument)
{
    Study *const study = argument;
    Run run;
    run_open(&run, study->game, &study->options, &study->stop);
    Findings *const findings =
        findings_open(&run, study->options.plan.trips, study->options.plan.rounds);
    const Work work = findings_work(findings);
    void *const result = allocate(work.result_size);
    int64_t due = 0;
    bool goes_on = true;
    for (int64_t block = 0; goes_on && !atomic_load(&study->stop); block++) {
        work.run(findings, block, result);
        goes_on = work.merge(findings, result) && block + 1 < work.block_count;
        if (!atomic_load(&study->stop) && (!goes_on || clock_ms() >= due)) {
            publish(study, findings, !goes_on);
            due = clock_ms() + SHORTEST_PAUSE_MS;
        }
    }
    free(result);
    findings_close(findings);
    run_close(&run);
    return NULL;
}

Study *study_start(const Game *game, const Options *options)
{
    Study *const study = allocate(sizeof *study);
    study->game = game;
    study->options = *options;
    pthread_mutex_init(&study->lock, NULL);
    study->thread = thread_start(work_alone, study);
    return study;
}

StudyStage study_look(Study *study, Forecast *forecast, Phrase *error)
{
    pthread_mutex_lock(&study->lock);
    const StudyStage stage = study->stage;
    *forecast = study->forecast;
    *error = study->error;
    pthread_mutex_unlock(&study->lock);
    return stage;
}

void study_stop(Study *study)
{
    if (study == NULL)
        return;
    atomic_store(&study->stop, true);
    pthread_join(study->thread, NULL);
    pthread_mutex_destroy(&study->lock);
    free(study);
}
