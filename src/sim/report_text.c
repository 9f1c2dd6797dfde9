/* The readable report. With --plain it is sentences, and has no columns or drawing. */
#include "findings.h"

#include "felt/base/columns.h"
#include "felt/base/text.h"

#include <math.h>

void report_paragraph(const Run *run, const char *text, Buffer *out)
{
    if (run->options->plain && text[0] != '\0')
        buffer_add(out, "%s\n", text);
    else
        buffer_add_wrapped(out, text);
}

void report_about(const Findings *findings, int32_t system, const char *text, Buffer *out)
{
    const Script *const script = findings->at[system].script;
    report_paragraph(
        findings->run,
        script != NULL ? phrase("%s%s%s", script->name, C_("after a name", ": "), text).text : text,
        out);
}

static Phrase rounds_text(RoundUnit unit, int64_t count)
{
    return phrase(unit == UNIT_GAME   ? PLURAL("%s game", "%s games", count)
                  : unit == UNIT_ROLL ? PLURAL("%s roll", "%s rolls", count)
                                      : PLURAL("%s round", "%s rounds", count),
                  grouped(count).text);
}

static Phrase title_of(const Findings *findings)
{
    const Game *const game = findings->run->game;
    const RoundUnit unit = game->simulation->unit;
    Phrase size = rounds_text(unit, (int64_t)findings->at[0].sums.moments.rounds);
    if (findings->planned_trips > 0)
        /* TRANSLATORS: %2$s is "200 rolls" or "200 rounds". */
        size =
            phrase(PLURAL("%1$s trip of up to %2$s", "%1$s trips of up to %2$s", findings->trips),
                   grouped(findings->trips).text, rounds_text(unit, findings->length).text);
    return phrase(findings->interrupted ? _("%1$s: %2$s, seed %3$s (stopped early)")
                                        : _("%1$s: %2$s, seed %3$s"),
                  _(game->title), size.text, phrase("%" PRIu64, findings->setup.seed).text);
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
    return phrase(unit == UNIT_ROUND ? _("Net gain a round, in bets of %s:")
                  : compares_on_same_dice(findings)
                      ? _("Net gain a roll, in bets of %s, on the same dice:")
                      : _("Net gain a roll, in bets of %s:"),
                  money_text(run->options->plan.bet).text);
}

static Phrase figure(double value, const char *sign)
{
    return isnan(value) ? phrase("-") : phrase("%s%.6f", value > 0 ? sign : "", value);
}

static Phrase spoken_mean(const Findings *findings, Estimate mean, double exact, const char *sign)
{
    Phrase text = isnan(exact)
                      ? phrase_empty()
                      : phrase(findings->planned_trips > 0 ? _("In the long run it is exactly %s.")
                                                           : _("Exactly, it is %s."),
                               figure(exact, sign).text);
    phrase_then(&text,
                isnan(mean.value) ? _("Nothing was played.")
                : isnan(mean.error)
                    ? phrase(_("This sample gave %s, and is too small to have a standard error."),
                             figure(mean.value, sign).text)
                          .text
                    : phrase(_("This sample gave %1$s, with a standard error of %2$s."),
                             figure(mean.value, sign).text, figure(mean.error, "").text)
                          .text);
    return text;
}

static void note_slow_start(const Findings *findings, int32_t system, Buffer *out)
{
    enum { UNLIKELY_ERRORS = 5 };
    const Finding *const finding = &findings->at[system];
    const Estimate mean = findings_mean(findings, &finding->sums, &finding->sums.moments);
    if (finding->script != NULL && findings->planned_trips == 0 &&
        fabs(mean.value - findings->run->at[system].exact) > UNLIKELY_ERRORS * mean.error)
        report_paragraph(
            findings->run,
            phrase(_("%1$s is far from its exact figure: it takes long to settle, or has rare "
                     "large results. The run starts it afresh every %2$s rolls."),
                   finding->script->name,
                   grouped(findings->run->game->simulation->block_rounds).text)
                .text,
            out);
}

static void add_means(const Findings *findings, Buffer *out)
{
    const Run *const run = findings->run;
    const char *const sign = run->game->simulation->unit == UNIT_GAME ? "" : "+";
    Columns table = {.widths = {-18, 10, 15, 10}};
    buffer_add(out, "%s\n", meaning_of_mean(findings).text);
    if (!run->options->plain)
        buffer_add(&table.rows, "\t%s\t%s\t%s\n", C_("column", "mean"),
                   C_("column", "standard error"),
                   findings->planned_trips > 0 ? C_("column", "long run") : C_("column", "exact"));
    for (int32_t i = 0; i < run->count; i++) {
        const Finding *const finding = &findings->at[i];
        const char *const name = finding->script != NULL ? finding->script->name : _("simulated");
        const Estimate mean = findings_mean(findings, &finding->sums, &finding->sums.settled);
        if (run->options->plain)
            report_about(findings, i, spoken_mean(findings, mean, run->at[i].exact, sign).text,
                         out);
        else
            buffer_add(&table.rows, "%s\t%s\t%s\t%s\n", name, figure(mean.value, sign).text,
                       figure(mean.error, "").text, figure(run->at[i].exact, sign).text);
    }
    columns_finish(&table, out);
    for (int32_t i = 0; i < run->count; i++)
        report_paragraph(run, run->at[i].why_not_exact.text, out);
    for (int32_t i = 0; i < run->count; i++)
        note_slow_start(findings, i, out);
    if (isnan(run->at[0].exact) && !isnan(run->at[0].off_full_shoe))
        report_paragraph(run,
                         phrase(_("With flat bets and a shuffle every round it is exactly %+.6f."),
                                run->at[0].off_full_shoe)
                             .text,
                         out);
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
               rounds_text(simulation->unit, simulation->rounds_an_hour).text,
               rounds_text(simulation->unit, forecast->length).text,
               money_text(forecast->bankroll).text, money_text(run->options->plan.bet).text);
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
    const double bets = (double)findings->run->options->plan.bet * sums->moments.rounds;
    const double wagered = findings->at[system].script != NULL ? sums->wagered.sum : bets;
    if (!isnan(known->exact) && !isnan(known->exact_edge))
        return edge_claim((Estimate){.value = known->exact_edge});
    return wagered > 0
               ? edge_claim(estimate_scaled(findings_best_mean(findings, system), bets / wagered))
               : phrase("%s", _("No bet was decided."));
}

static void add_edges(const Findings *findings, Buffer *out)
{
    const Run *const run = findings->run;
    const Counting *const counting = &run->options->plan.counting;
    if (counting->ramp_length > 0 || counting->indexes)
        return;
    buffer_add(out, "\n");
    if (isnan(run->at[0].exact) && !isnan(run->at[0].off_full_shoe)) {
        report_paragraph(run,
                         phrase(_("With a shuffle every round, exactly: %s"),
                                edge_claim((Estimate){.value = run->at[0].off_full_shoe}).text)
                             .text,
                         out);
        report_paragraph(
            run, phrase(_("As this shoe is dealt: %s"), edge_text(findings, 0).text).text, out);
        return;
    }
    for (int32_t i = 0; i < run->count; i++)
        report_about(findings, i, edge_text(findings, i).text, out);
}

static void add_title(const Findings *findings, bool is_spoken, Buffer *out)
{
    const Simulation *const simulation = findings->run->game->simulation;
    const Phrase title = title_of(findings);
    buffer_add(out, is_spoken ? "\n%s\n" : "%s\n",
               is_spoken ? as_sentence(title.text).text : title.text);
    const SimPlan *const plan = &findings->run->options->plan;
    const Batch played = {&findings->setup, .bet = plan->bet, .counting = &plan->counting};
    if (simulation->conditions != NULL)
        report_paragraph(findings->run, simulation->conditions(&played, is_spoken).text, out);
    buffer_add(out, "%s", is_spoken ? "" : "\n");
}

/* A listener hears the result first, and what was run last. */
void report_text(const Findings *findings, const Forecast *forecast, Buffer *out)
{
    const Run *const run = findings->run;
    const bool is_spoken = run->options->plain;
    if (!is_spoken)
        add_title(findings, false, out);
    if (!game_has(run->game, TRAIT_CHIPS)) {
        report_paragraph(run, contest_text(findings).text, out);
        buffer_add(out, "\n");
    } else if (forecast != NULL) {
        report_flaws(findings, out);
        report_dollars(forecast, is_spoken, out);
        report_paragraph(run, visit_text(findings, forecast).text, out);
        add_edges(findings, out);
        const Summary summary = findings_summary(findings);
        if (run->game->simulation->more_text != NULL)
            run->game->simulation->more_text(&summary, out);
        buffer_add(out, "\n");
    }
    add_means(findings, out);
    for (int32_t i = 0; forecast != NULL && i < run->count; i++) {
        report_visit(run, forecast, &forecast->at[i], out);
        if (findings->at[i].script != NULL)
            report_rules(findings, i, out);
    }
    if (is_spoken)
        add_title(findings, true, out);
}
