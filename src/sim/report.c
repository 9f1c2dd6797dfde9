/* The report of a simulation. People get the forecast of a visit, and JSON the sample as it fell.
 */
#include "findings.h"

#include "felt/base/text.h"
#include "felt/report/report.h"

#include <math.h>

enum { RULE_COLUMNS = 52 };

/* After the system's name, where there is one. */
static Phrase about(const Finding *finding, const char *text)
{
    return finding->script != NULL
               ? phrase("%s%s%s", finding->script->name, C_("after a name", ": "), text)
               : phrase("%s", text);
}

const char *ending_token(Ending ending)
{
    static const char *const tokens[ENDING_COUNT] = {"out_of_time", "broke", "win_goal",
                                                     "loss_limit",  "quit",  "fault"};
    return tokens[ending];
}

Phrase rounds_text(RoundUnit unit, int64_t count)
{
    return phrase(unit == UNIT_GAME   ? PLURAL("%s game", "%s games", count)
                  : unit == UNIT_ROLL ? PLURAL("%s roll", "%s rolls", count)
                                      : PLURAL("%s round", "%s rounds", count),
                  grouped(count).text);
}

/* "200 rolls", or "3 shooters". */
static Phrase trip_length_text(const Run *run, int64_t length)
{
    const int32_t shooters = run->options->plan.shooters;
    const Phrase rounds = rounds_text(run->game->simulation->unit, length);
    const Phrase hands =
        phrase(PLURAL("%s shooter", "%s shooters", shooters), grouped(shooters).text);
    return shooters == 0            ? rounds
           : length == ENDLESS_TRIP ? hands
                                    : phrase(_("%1$s or %2$s"), hands.text, rounds.text);
}

static Phrase size_text(const Findings *findings)
{
    const RoundUnit unit = findings->run->game->simulation->unit;
    if (findings->planned_trips == 0)
        return rounds_text(unit, (int64_t)findings->at[0].sums.moments.rounds);
    /* TRANSLATORS: %2$s is "200 rolls" or "200 rounds". */
    return phrase(PLURAL("%1$s trip of up to %2$s", "%1$s trips of up to %2$s", findings->trips),
                  grouped(findings->trips).text,
                  trip_length_text(findings->run, findings->length).text);
}

void report_title(Report *report, const Game *game, uint64_t seed, const char *size,
                  const char *conditions, bool is_interrupted)
{
    const Phrase digits = phrase("%" PRIu64, seed);
    report_text(report, KEY("game"), game->id);
    report_text(report, KEY("seed"), digits.text);
    report_flag(report, KEY("interrupted"), is_interrupted);
    report->is_background = true;
    report_gap(report);
    report_line(report,
                is_interrupted ? _("%1$s: %2$s, seed %3$s (stopped early)")
                               : _("%1$s: %2$s, seed %3$s"),
                _(game->title), size, digits.text);
    report_paragraph(report, "%s", conditions);
    report->is_background = false;
}

void report_strategy(Report *report, const Findings *findings, int32_t system)
{
    const Sweep *const sweep = &findings->run->options->plan.sweep;
    if (findings->at[system].script != NULL)
        report_text(report, KEY("strategy"), findings->at[system].script->source);
    if (sweep->count > 0)
        report_count(report, KEY("value"), sweep->values[system]);
}

static void add_title(Report *report, const Findings *findings)
{
    const Simulation *const simulation = findings->run->game->simulation;
    const Batch played = {&findings->setup, findings->run->at[0].prepared,
                          .bet = findings->run->options->plan.bet};
    report_title(report, findings->run->game, findings->setup.seed, size_text(findings).text,
                 simulation->conditions != NULL ? simulation->conditions(&played).text : "",
                 findings->interrupted);
    report_gap(report);
}

/* The headline at a table with no chips. */
static Phrase contest_text(const Findings *findings)
{
    const Seat *const seats = findings->setup.seats.at;
    Estimate lead = findings_best_mean(findings, 0);
    const Conclusion shown = estimate_conclusion(lead);
    if (findings->run->game->simulation->unit == UNIT_GAME)
        return phrase(_("The exact chance of winning a game is %.2f%%."), 100 * lead.value);
    if (!isnan(findings->run->at[0].exact))
        return phrase("%s", _("The two play alike, so neither is the stronger."));
    if (shown == SHOWS_NEITHER)
        return phrase("%s", _("This sample is too small to say which is the stronger."));
    lead.value = fabs(lead.value);
    return phrase(_("%1$s is the stronger, by %2$s points a round."),
                  seats[shown == SHOWS_GAIN ? 0 : 1].name, figure_words(lead, "%.3f").text);
}

static void add_flaws(Report *report, const Findings *findings)
{
    for (int32_t system = 0; system < findings->run->count; system++) {
        const RuleUses uses = findings_rule_uses(findings, system);
        for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++)
            if (rule_flaw(use).token != NULL)
                report_paragraph(report, "%s",
                                 about(&findings->at[system], rule_flaw(use).text.text).text);
    }
}

static void add_dollars(Report *report, const SystemForecast *figures)
{
    const char *const name = figures->script != NULL ? figures->script->name : _("the player");
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, "", -10), name);
    report_estimate(report, COLUMN(NULL, C_("column", "an hour"), 8), figures->hour);
    report_estimate(report, COLUMN(NULL, C_("column", "a visit"), 8), figures->visit);
    report_money(report, COLUMN(NULL, C_("column", "wagered"), 8),
                 llround(figures->wagered.value / DOLLAR) * DOLLAR);
    report_share(report, COLUMN(NULL, C_("column", "ahead"), 6, "%.1f%%"), figures->ahead);
    report_text(report, COLUMN(NULL, C_("column", "worst fall"), 10),
                dollars_text((double)figures->worst_drawdown, false).text);
    report_say(report, "%s", hour_claim(figures->hour, name).text);
    report_say(report, "%s",
               sentences(visit_claim(figures->visit, name).text,
                         phrase(_("A visit wagers %s."), dollars_words(figures->wagered).text).text)
                   .text);
}

/* Where the hour comes from, if that is not the visits. */
static const char *hour_source(const Findings *findings)
{
    const Run *const run = findings->run;
    int32_t long_runs = 0;
    for (const Preparation *at = run->at; at < run->at + run->count; at++)
        long_runs += findings->planned_trips > 0 ? !isnan(at->exact) : !at->needs_visits;
    return long_runs == 0            ? NULL
           : long_runs == run->count ? _("The hour is the long run's, with no end to the money.")
           : findings->planned_trips > 0
               ? _("An hour with no margin is the long run's, with no end to the money.")
               : _("For a system that has a long run, the hour is that, with no end to the money.");
}

static Phrase visit_text(const Findings *findings, const Forecast *forecast)
{
    const Run *const run = findings->run;
    const Simulation *const simulation = run->game->simulation;
    /* TRANSLATORS: %1$s and %2$s are such as "100 rolls". */
    Phrase text =
        phrase(_("An hour is %1$s. A visit is up to %2$s with %3$s, at a base bet of %4$s."),
               rounds_text(simulation->unit, run->options->plan.rounds_an_hour).text,
               trip_length_text(run, forecast->length).text, money_text(forecast->bankroll).text,
               money_text(run->options->plan.bet).text);
    if (hour_source(findings) != NULL)
        phrase_then(&text, hour_source(findings));
    if (findings->planned_trips == 0)
        phrase_then(&text, phrase(_("The figures for a visit come from %s of them."),
                                  grouped(forecast->visits).text)
                               .text);
    if (simulation->unit == UNIT_ROLL)
        phrase_then(&text, _("Bets that are up at the end count at their true worth."));
    phrase_then(&text,
                _("A margin is three standard errors, so the true figure is seldom outside it."));
    return text;
}

/* Blackjack's edge is a share of the opening bet, and that of craps a share of all that is wagered.
 */
static Phrase edge_text(const Findings *findings, int32_t system)
{
    const Preparation *const known = &findings->run->at[system];
    const Sums *const sums = &findings->at[system].sums;
    const double base_bets = (double)findings->run->options->plan.bet * sums->moments.rounds;
    if (!isnan(known->exact) && !isnan(known->exact_edge))
        return edge_claim((Estimate){.value = known->exact_edge});
    return sums->bets > 0 ? edge_claim(estimate_scaled(findings_best_mean(findings, system),
                                                       base_bets / sums->bets))
                          : phrase("%s", _("No bet was decided."));
}

static void add_edges(Report *report, const Findings *findings)
{
    const Run *const run = findings->run;
    if (simulation_has_own_figures(run->game->simulation, &findings->setup,
                                   &run->options->plan.systems))
        return;
    if (isnan(run->at[0].exact) && !isnan(run->at[0].off_full_shoe) &&
        findings->at[0].script == NULL) {
        report_paragraph(report, _("With a shuffle every round, exactly: %s"),
                         edge_claim((Estimate){.value = run->at[0].off_full_shoe}).text);
        report_paragraph(report, _("As this shoe is dealt: %s"), edge_text(findings, 0).text);
        return;
    }
    for (int32_t i = 0; i < run->count; i++)
        report_paragraph(report, "%s", about(&findings->at[i], edge_text(findings, i).text).text);
}

static void add_goal_chance(Report *report, const Findings *findings, int32_t system)
{
    const Preparation *const known = &findings->run->at[system];
    const Money bankroll = findings->setup.bankroll;
    if (!known->has_goal_chance)
        return;
    report_paragraph(report, "%s",
                     isnan(known->goal_chance)
                         ? known->why_no_goal_chance.text
                         : phrase(_("With no limit on the rolls, %1$s turns %2$s into %3$s exactly "
                                    "%4$.4g%% of the time."),
                                  findings->at[system].script->name, money_text(bankroll).text,
                                  money_text(bankroll + findings->run->options->plan.win_goal).text,
                                  100 * known->goal_chance)
                               .text);
}

static void add_forecast(Report *report, const Findings *findings, const Forecast *forecast)
{
    add_flaws(report, findings);
    report_gap(report);
    for (int32_t i = 0; i < forecast->count; i++)
        add_dollars(report, &forecast->at[i]);
    report_gap(report);
    report_paragraph(report, "%s", visit_text(findings, forecast).text);
    report_gap(report);
    add_edges(report, findings);
    report_gap(report);
    for (int32_t i = 0; i < forecast->count; i++)
        add_goal_chance(report, findings, i);
}

/* A long run that is played as visits has other dice than one that is not. */
static bool compares_on_same_dice(const Findings *findings)
{
    const Run *const run = findings->run;
    for (int32_t i = 1; i < run->count && findings->planned_trips == 0; i++)
        if (run->at[i].needs_visits != run->at[0].needs_visits)
            return false;
    return run->count > 1;
}

static Phrase meaning_of_mean(const Findings *findings)
{
    const Run *const run = findings->run;
    const Seat *const seats = findings->setup.seats.at;
    const RoundUnit unit = run->game->simulation->unit;
    if (unit == UNIT_GAME)
        return phrase("%s", _("The share of games won:"));
    if (!game_has(run->game, TRAIT_CHIPS))
        return phrase(_("The points of %1$s less those of %2$s, a round:"), seats[0].name,
                      seats[1].name);
    const Phrase bet = money_text(run->options->plan.bet);
    if (compares_on_same_dice(findings))
        return phrase(unit == UNIT_ROUND ? _("Net gain a round, in bets of %s, on the same cards:")
                                         : _("Net gain a roll, in bets of %s, on the same dice:"),
                      bet.text);
    return phrase(unit == UNIT_ROUND ? _("Net gain a round, in bets of %s:")
                                     : _("Net gain a roll, in bets of %s:"),
                  bet.text);
}

/* A gain has its sign, but not a share of games, nor nothing. */
static const char *form_of_mean(const Findings *findings, double mean)
{
    return mean > 0 && findings->run->game->simulation->unit != UNIT_GAME ? "%+.6f" : "%.6f";
}

static Phrase spoken_mean(const Findings *findings, Estimate mean, double exact)
{
    Phrase text = phrase_empty();
    if (!isnan(exact))
        text = phrase(findings->planned_trips > 0 ? _("In the long run it is exactly %s.")
                                                  : _("Exactly, it is %s."),
                      phrase(form_of_mean(findings, exact), exact).text);
    const Phrase sample = phrase(
        isnan(mean.error) ? _("This sample gave %s, and is too small to have a standard error.")
                          : _("This sample gave %1$s, with a standard error of %2$s."),
        phrase(form_of_mean(findings, mean.value), mean.value).text,
        phrase("%.6f", mean.error).text);
    return sentences(text.text, isnan(mean.value) ? _("Nothing was played.") : sample.text);
}

static void add_mean(Report *report, const Findings *findings, int32_t system)
{
    const Finding *const finding = &findings->at[system];
    const Estimate mean = findings_mean(findings, system, &finding->sums.settled);
    const double exact = findings->run->at[system].exact;
    const char *const known =
        findings->planned_trips > 0 ? C_("column", "long run") : C_("column", "exact");
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, "", -18),
                finding->script != NULL ? finding->script->name : _("simulated"));
    report_real(report, COLUMN(NULL, C_("column", "mean"), 10, form_of_mean(findings, mean.value)),
                mean.value);
    report_real(report, COLUMN(NULL, C_("column", "standard error"), 15, "%.6f"), mean.error);
    report_real(report, COLUMN(NULL, known, 10, form_of_mean(findings, exact)), exact);
    report_say(report, "%s", about(finding, spoken_mean(findings, mean, exact).text).text);
}

static void note_slow_start(Report *report, const Findings *findings, int32_t system)
{
    enum { UNLIKELY_ERRORS = 5 };
    const Finding *const finding = &findings->at[system];
    const Estimate mean = findings_mean(findings, system, &finding->sums.moments);
    if (finding->script != NULL && findings->planned_trips == 0 &&
        fabs(mean.value - findings->run->at[system].exact) > UNLIKELY_ERRORS * mean.error)
        report_paragraph(
            report,
            _("%1$s is far from its exact figure: it takes long to settle, or has rare "
              "large results. The run starts it afresh every %2$s rolls."),
            finding->script->name, grouped(findings->run->game->simulation->block_rounds).text);
}

static void add_means(Report *report, const Findings *findings)
{
    const Run *const run = findings->run;
    report_heading(report, meaning_of_mean(findings).text);
    for (int32_t i = 0; i < run->count; i++)
        add_mean(report, findings, i);
    for (int32_t i = 0; i < run->count; i++)
        report_paragraph(report, "%s", run->at[i].why_not_exact.text);
    for (int32_t i = 0; i < run->count; i++)
        note_slow_start(report, findings, i);
    if (isnan(run->at[0].exact) && !isnan(run->at[0].off_full_shoe))
        report_paragraph(report, _("With flat bets and a shuffle every round it is exactly %+.6f."),
                         run->at[0].off_full_shoe);
}

static Phrase share_sentence(const Forecast *forecast, const char *form, double share)
{
    return phrase(form, share_words(estimate_of_share(share, (double)forecast->visits)).text);
}

static Phrase time_out_text(const Run *run, const Forecast *forecast, double share)
{
    enum { LONGER = 10 };
    const bool rolls = run->game->simulation->unit == UNIT_ROLL;
    const Phrase options =
        phrase("%s%s %" PRId64, run->options->plan.trips > 0 ? "" : "--trips 10000 ",
               rolls ? "--rolls" : "--rounds", LONGER * forecast->length);
    return sentences(share_sentence(forecast,
                                    rolls ? _("%s ran out of rolls.") : _("%s ran out of rounds."),
                                    share)
                         .text,
                     phrase(_("To allow more, give %s."), options.text).text);
}

/* An ending that was asked for is told even if it never came, and so are the visits cut short. */
static Phrase endings_text(const Run *run, const Forecast *forecast, const SystemForecast *figures)
{
    static const char *const forms[ENDS_IN_FAULT] = {
        [ENDS_SHORT] = N_("%s could not make the next bet."),
        [ENDS_AT_GOAL] = N_("%s reach the win goal."),
        [ENDS_AT_LIMIT] = N_("%s reach the loss limit."),
        [ENDS_BY_QUITTING] = N_("%s quit.")};
    const double *const shares = figures->endings;
    const bool is_asked[ENDS_IN_FAULT] = {[ENDS_AT_GOAL] = run->options->plan.win_goal > 0,
                                          [ENDS_AT_LIMIT] = run->options->plan.loss_limit > 0};
    Phrase text = share_sentence(forecast, _("%s of visits leave ahead."), figures->ahead);
    for (Ending ending = ENDS_SHORT; ending < ENDS_IN_FAULT; ending++)
        if (shares[ending] > 0 || is_asked[ending])
            phrase_then(&text, share_sentence(forecast, _(forms[ending]), shares[ending]).text);
    if (shares[ENDS_ON_TIME] > 0 && run->options->plan.shooters == 0 &&
        (is_asked[ENDS_AT_GOAL] || is_asked[ENDS_AT_LIMIT] || shares[ENDS_BY_QUITTING] > 0))
        phrase_then(&text, time_out_text(run, forecast, shares[ENDS_ON_TIME]).text);
    return text;
}

static Phrase spread_text(const SystemForecast *figures)
{
    Phrase at[PERCENTILE_COUNT];
    for (int32_t i = 0; i < PERCENTILE_COUNT; i++)
        at[i] = money_text(whole_dollars(figures->percentiles[i] + DOLLAR / 2));
    return sentences(
        /* TRANSLATORS: %6$s is such as "give or take $5". */
        phrase(_("The middle visit ends with %1$s, half end with %2$s to %3$s, and nine in ten "
                 "with %4$s to %5$s, each %6$s."),
               at[2].text, at[1].text, at[3].text, at[0].text, at[4].text,
               margin_words((Estimate){.error = figures->percentile_error}).text)
            .text,
        phrase(_("A visit's longest fall from a peak is %1$s on average. The worst in this sample "
                 "was %2$s."),
               dollars_words(figures->mean_drawdown).text,
               dollars_text((double)figures->worst_drawdown, false).text)
            .text);
}

static void add_visit(Report *report, const Run *run, const Forecast *forecast, int32_t system)
{
    const SystemForecast *const figures = &forecast->at[system];
    report_gap(report);
    if (figures->script != NULL) {
        report_show(report, "── %s ──", figures->script->name);
        report_say(report, "%s", figures->script->name);
    }
    report_paragraph(report, "%s", endings_text(run, forecast, figures).text);
    report_paragraph(report, "%s", spread_text(figures).text);
    report_histogram(report, forecast, figures);
    report_heading(report, _("The chips through the first visits:"));
    report_curves(report, forecast, figures);
}

/* So that a rule which is very rare is not shown as never. */
static Phrase rate_text(const Finding *finding, int64_t times, const char *if_rare)
{
    const double rate = 100 * (double)times / fmax(finding->sums.moments.rounds, 1);
    return times == 0 ? phrase("0") : rate < 0.01 ? phrase("%s", if_rare) : phrase("%.2f", rate);
}

static void add_rule(Report *report, const Finding *finding, const RuleUse *use)
{
    report_text(report, COLUMN(NULL, C_("column", "fired"), 6),
                rate_text(finding, use->fired, "<0.01").text);
    report_text(report, COLUMN(NULL, C_("column", "refused"), 8),
                rate_text(finding, use->refused, "<0.01").text);
    report_count(report, COLUMN("line", C_("column", "line"), 5), use->line);
    report_text(report, COLUMN(NULL, "", -1),
                text_clipped(script_line(finding->script, use->line).text, RULE_COLUMNS).text);
    report_count(report, KEY("fired"), use->fired);
    report_count(report, KEY("refused"), use->refused);
    report_count(report, KEY("added"), use->added);
    if (rule_flaw(use).token != NULL)
        report_text(report, KEY("flaw"), rule_flaw(use).token);
}

static void add_rules(Report *report, const Findings *findings, int32_t system, bool for_people)
{
    const Finding *const finding = &findings->at[system];
    const RuleUses uses = findings_rule_uses(findings, system);
    report_array(report, "rules");
    if (for_people)
        report_heading(report, findings->run->game->simulation->unit == UNIT_ROLL
                                   ? _("Its rules, in every 100 rolls of this run:")
                                   : _("Its rules, in every 100 rounds of this run:"));
    for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++) {
        report_row_if(report, for_people, NULL);
        add_rule(report, finding, use);
        if (for_people)
            report_say(report, _("Line %1$d fired %2$s times, and had %3$s calls refused."),
                       use->line, rate_text(finding, use->fired, _("under 0.01")).text,
                       rate_text(finding, use->refused, _("under 0.01")).text);
    }
    report_end(report);
}

static void add_percentiles(Report *report, const Money *finals, int64_t count)
{
    report_object(report, "percentiles");
    for (int32_t i = 0; i < PERCENTILE_COUNT; i++)
        report_money(report, KEY(phrase("%d", PERCENTILES[i]).text),
                     finals_percentile(finals, count, PERCENTILES[i]));
    report_end(report);
}

static void add_sample_mean(Report *report, const Findings *findings, int32_t system,
                            const Moments *moments)
{
    const Estimate mean = findings_mean(findings, system, moments);
    report_real(report, KEY("mean"), mean.value);
    report_real(report, KEY("stderr"), mean.error);
}

static void add_trips(Report *report, const Findings *findings, int32_t system)
{
    const Finding *const finding = &findings->at[system];
    const int64_t trips = findings->trips;
    const Sums *const sums = &finding->sums;
    report_count(report, KEY("trips"), trips);
    for (Ending ending = ENDS_ON_TIME; ending < ENDS_IN_FAULT; ending++)
        report_share(report, KEY(ending_token(ending)),
                     (double)sums->endings[ending] / (double)trips);
    report_share(report, KEY("ahead"),
                 finals_share_from(finding->finals, trips, findings->setup.bankroll + 1));
    add_percentiles(report, finding->finals, trips);
    const Bins bins =
        bins_between(finding->finals[0], finals_percentile(finding->finals, trips, 99));
    report_array(report, "histogram");
    for (int32_t i = 0; i < bins.count; i++) {
        report_record(report);
        report_money(report, KEY("from"), bins.from + i * bins.width);
        report_share(report, KEY("share"), bin_share(finding->finals, trips, bins, i));
    }
    report_end(report);
    report_object(report, "settled");
    add_sample_mean(report, findings, system, &sums->settled);
    report_share(report, KEY("ahead"), (double)sums->settled_ahead / (double)trips);
    add_percentiles(report, finding->settled_finals, trips);
    report_end(report);
    report_object(report, "drawdown");
    report_real(report, KEY("mean"), sums->drawdowns.sum / (double)trips);
    report_money(report, KEY("worst"), sums->worst_drawdown);
    report_end(report);
}

static void add_finding(Report *report, const Findings *findings, int32_t system)
{
    const Game *const game = findings->run->game;
    const Finding *const finding = &findings->at[system];
    const Preparation *const known = &findings->run->at[system];
    const Moments *const moments =
        known->needs_visits ? &finding->sums.settled : &finding->sums.moments;
    report_strategy(report, findings, system);
    if (known->has_goal_chance)
        report_real(report, KEY("exact_win_goal"), known->goal_chance);
    if (!phrase_is_empty(&known->why_no_goal_chance))
        report_text(report, KEY("why_no_exact_win_goal"), known->why_no_goal_chance.text);
    report_count(report, KEY(game->simulation->unit == UNIT_ROLL ? "rolls" : "rounds"),
                 (int64_t)moments->rounds);
    add_sample_mean(report, findings, system, moments);
    /* Trips that stop short are another game. */
    report_real(report, KEY("exact"), findings->planned_trips > 0 ? (double)NAN : known->exact);
    if (!phrase_is_empty(&known->why_not_exact))
        report_text(report, KEY("why_not_exact"), known->why_not_exact.text);
    if (game_has(game, TRAIT_CHIPS)) {
        report_real(report, KEY("exact_long_run"), known->exact);
        report_real(report, KEY("exact_edge"),
                    isnan(known->exact) ? (double)NAN : known->exact_edge);
        report_flag(report, KEY("from_visits"), findings->planned_trips > 0 || known->needs_visits);
        report_count(report, KEY("hourly"), findings->run->options->plan.rounds_an_hour);
        report_real(report, KEY("wagered"), finding->sums.wagered.sum / moments->rounds);
    }
    if (findings->trips > 0 && finding->finals != NULL)
        add_trips(report, findings, system);
}

/* A forecast's rows would be objects of the array too, but JSON has no forecast. */
static void add_systems(Report *report, const Findings *findings, const Forecast *forecast)
{
    report->main_table = "strategies";
    report_array(report, "strategies");
    for (int32_t i = 0; i < findings->run->count; i++) {
        report_record(report);
        add_finding(report, findings, i);
        if (forecast != NULL)
            add_visit(report, findings->run, forecast, i);
        add_rules(report, findings, i, forecast != NULL);
    }
    report_end(report);
}

void findings_report(const Findings *findings, const Forecast *forecast, Report *report)
{
    const Run *const run = findings->run;
    const bool has_systems = findings->at[0].script != NULL;
    add_title(report, findings);
    add_finding(report, findings, 0); /* JSON has the first system at its top level too. */
    if (has_systems)
        add_rules(report, findings, 0, false);
    if (!isnan(run->at[0].off_full_shoe))
        report_real(report, KEY("exact_off_full_shoe"), run->at[0].off_full_shoe);
    if (!game_has(run->game, TRAIT_CHIPS))
        report_paragraph(report, "%s", contest_text(findings).text);
    if (forecast != NULL)
        add_forecast(report, findings, forecast);
    const Summary summary = findings_summary(findings);
    if (run->game->simulation->add_figures != NULL)
        run->game->simulation->add_figures(&summary, report);
    add_means(report, findings);
    if (has_systems)
        add_systems(report, findings, forecast);
    else if (forecast != NULL)
        add_visit(report, run, forecast, 0);
}
