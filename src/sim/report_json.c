#include "findings.h"

#include <math.h>

static void write_percentiles(const Money *finals, int64_t count, Json *json)
{
    json_object(json, "percentiles");
    for (int32_t i = 0; i < PERCENTILE_COUNT; i++)
        json_integer(json, phrase("%d", PERCENTILES[i]).text,
                     finals_percentile(finals, count, PERCENTILES[i]));
    json_object_end(json);
}

static void write_mean(const Findings *findings, const Sums *sums, const Moments *moments,
                       Json *json)
{
    const Estimate mean = findings_mean(findings, sums, moments);
    json_real(json, "mean", mean.value);
    json_real(json, "stderr", mean.error);
}

static void write_trips(const Findings *findings, const Finding *finding, Json *json)
{
    static const char *const endings[ENDS_IN_FAULT] = {"out_of_time", "broke", "win_goal",
                                                       "loss_limit", "quit"};
    const int64_t trips = findings->trips;
    const Sums *const sums = &finding->sums;
    json_integer(json, "trips", trips);
    for (Ending ending = ENDS_ON_TIME; ending < ENDS_IN_FAULT; ending++)
        json_real(json, endings[ending], (double)sums->endings[ending] / (double)trips);
    json_real(json, "ahead",
              finals_share_from(finding->finals, trips, findings->setup.bankroll + 1));
    write_percentiles(finding->finals, trips, json);
    const Bins bins =
        bins_between(finding->finals[0], finals_percentile(finding->finals, trips, 99));
    json_array(json, "histogram");
    for (int32_t i = 0; i < bins.count; i++) {
        json_object(json, NULL);
        json_integer(json, "from", bins.from + i * bins.width);
        json_real(json, "share", bin_share(finding->finals, trips, bins, i));
        json_object_end(json);
    }
    json_array_end(json);
    json_object(json, "settled");
    write_mean(findings, sums, &sums->settled, json);
    json_real(json, "ahead", (double)sums->settled_ahead / (double)trips);
    write_percentiles(finding->settled_finals, trips, json);
    json_object_end(json);
    json_object(json, "drawdown");
    json_real(json, "mean", sums->drawdowns.sum / (double)trips);
    json_integer(json, "worst", sums->worst_drawdown);
    json_object_end(json);
}

static void write_finding(const Findings *findings, int32_t system, Json *json)
{
    const Game *const game = findings->run->game;
    const Finding *const finding = &findings->at[system];
    const Preparation *const known = &findings->run->at[system];
    const Moments *const moments =
        known->needs_visits ? &finding->sums.settled : &finding->sums.moments;
    if (finding->script != NULL)
        json_string(json, "strategy", finding->script->source);
    json_integer(json, game->simulation->unit == UNIT_ROLL ? "rolls" : "rounds",
                 (int64_t)moments->rounds);
    write_mean(findings, &finding->sums, moments, json);
    /* Trips that stop short are another game. */
    json_real(json, "exact", findings->planned_trips > 0 ? (double)NAN : known->exact);
    if (!phrase_is_empty(&known->why_not_exact))
        json_string(json, "why_not_exact", known->why_not_exact.text);
    if (game_has(game, TRAIT_CHIPS)) {
        json_real(json, "exact_long_run", known->exact);
        json_real(json, "exact_edge", isnan(known->exact) ? (double)NAN : known->exact_edge);
        json_bool(json, "from_visits", findings->planned_trips > 0 || known->needs_visits);
        json_real(json, "wagered", finding->sums.wagered.sum / moments->rounds);
    }
    if (findings->trips > 0)
        write_trips(findings, finding, json);
    if (finding->script != NULL)
        report_rules_json(findings, system, json);
}

void report_json(const Findings *findings, Buffer *out)
{
    const Run *const run = findings->run;
    Json json = {.out = out};
    json_object(&json, NULL);
    json_string(&json, "game", run->game->id);
    json_string(&json, "seed", phrase("%" PRIu64, findings->setup.seed).text);
    json_bool(&json, "interrupted", findings->interrupted);
    write_finding(findings, 0, &json);
    if (!isnan(run->at[0].off_full_shoe))
        json_real(&json, "exact_off_full_shoe", run->at[0].off_full_shoe);
    const Summary summary = findings_summary(findings);
    if (run->game->simulation->more_json != NULL)
        run->game->simulation->more_json(&summary, &json);
    if (findings->at[0].script != NULL) {
        json_array(&json, "strategies");
        for (int32_t i = 0; i < run->count; i++) {
            json_object(&json, NULL);
            write_finding(findings, i, &json);
            json_object_end(&json);
        }
        json_array_end(&json);
    }
    json_line_end(&json);
}
