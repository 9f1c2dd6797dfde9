/* The readable report. With --plain it is sentences, and has no columns or drawing. */
#include "findings.h"

#include "felt/base/columns.h"
#include "felt/base/text.h"

#include <math.h>

enum { RULE_COLUMNS = 52 };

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
                  : run->count > 1   ? _("Net gain a roll, in bets of %s, on the same dice:")
                                     : _("Net gain a roll, in bets of %s:"),
                  money_text(run->options->plan.bet).text);
}

static Phrase figure(double value, const char *sign)
{
    return isnan(value) ? phrase("-") : phrase("%s%.6f", value > 0 ? sign : "", value);
}

static void speak_mean(const char *name, Estimate mean, double exact, const char *sign, Buffer *out)
{
    Phrase text = isnan(mean.value) ? phrase(_("%s: nothing was played."), name)
                  : isnan(mean.error)
                      ? phrase(_("%1$s: %2$s."), name, figure(mean.value, sign).text)
                      : phrase(_("%1$s: %2$s, with a standard error of %3$s."), name,
                               figure(mean.value, sign).text, figure(mean.error, "").text);
    if (!isnan(exact))
        phrase_then(&text, phrase(_("Exactly, it is %s."), figure(exact, sign).text).text);
    buffer_add(out, "%s\n", text.text);
}

static void note_slow_start(const Findings *findings, int32_t system, Buffer *out)
{
    enum { UNLIKELY_ERRORS = 5 };
    const Finding *const finding = &findings->at[system];
    const Estimate mean = findings_mean(findings, &finding->sums.moments);
    if (finding->script != NULL && findings->planned_trips == 0 &&
        fabs(mean.value - findings->run->at[system].exact) > UNLIKELY_ERRORS * mean.error)
        buffer_add_wrapped(
            out, phrase(_("%1$s is far from its exact figure: it takes long to settle, or has rare "
                          "large results. The run starts it afresh every %2$s rolls."),
                        finding->script->name,
                        grouped(findings->run->game->simulation->block_rounds).text)
                     .text);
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
        const Estimate mean = findings_mean(findings, &finding->sums.settled);
        if (run->options->plain)
            speak_mean(name, mean, findings->planned_trips > 0 ? (double)NAN : run->at[i].exact,
                       sign, out);
        else
            buffer_add(&table.rows, "%s\t%s\t%s\t%s\n", name, figure(mean.value, sign).text,
                       figure(mean.error, "").text, figure(run->at[i].exact, sign).text);
    }
    columns_finish(&table, out);
    for (int32_t i = 0; i < run->count; i++)
        buffer_add_wrapped(out, run->at[i].why_not_exact.text);
    for (int32_t i = 0; i < run->count; i++)
        note_slow_start(findings, i, out);
    if (isnan(run->at[0].exact) && !isnan(run->at[0].off_full_shoe))
        buffer_add_wrapped(
            out, phrase(_("With flat bets and a shuffle every round it is exactly %1$+.6f. %2$s"),
                        run->at[0].off_full_shoe, describe_edge(run->at[0].off_full_shoe).text)
                     .text);
}

/* So that a rule which is very rare is not shown as never. */
static Phrase rate_text(int64_t times, double rolls, bool is_spoken)
{
    const double rate = 100 * (double)times / fmax(rolls, 1);
    return times == 0    ? phrase("0")
           : rate < 0.01 ? phrase("%s", is_spoken ? _("under 0.01") : "<0.01")
                         : phrase("%.2f", rate);
}

static void add_rules(const Findings *findings, int32_t system, Buffer *out)
{
    const Run *const run = findings->run;
    const Finding *const finding = &findings->at[system];
    RuleUse uses[MOST_RULES];
    const int32_t count =
        run->game->simulation->rule_uses(run->at[system].prepared, finding->counters, uses);
    Columns table = {.widths = {6, 8, 5, -1}};
    buffer_add(out, "\n%s\n", _("Its rules, in 100 rolls:"));
    if (!run->options->plain)
        buffer_add(&table.rows, "%s\t%s\t%s\n", C_("column", "fired"), C_("column", "refused"),
                   C_("column", "line"));
    for (const RuleUse *use = uses; use < uses + count; use++) {
        const Phrase fired =
            rate_text(use->fired, finding->sums.moments.rounds, run->options->plain);
        const Phrase refusals =
            rate_text(use->refused, finding->sums.moments.rounds, run->options->plain);
        if (run->options->plain)
            buffer_add(out, "%s\n",
                       phrase(_("Line %1$d fires %2$s times, and has %3$s calls refused."),
                              use->line, fired.text, refusals.text)
                           .text);
        else
            buffer_add(
                &table.rows, "%s\t%s\t%d\t %s\n", fired.text, refusals.text, use->line,
                text_clipped(script_line(finding->script, use->line).text, RULE_COLUMNS).text);
    }
    columns_finish(&table, out);
}

static Phrase visit_text(const Findings *findings, const Forecast *forecast)
{
    const Simulation *const simulation = findings->run->game->simulation;
    /* TRANSLATORS: %1$s and %2$s are such as "100 rolls". */
    Phrase text = phrase(_("An hour is %1$s. A visit is %2$s with %3$s, at a base bet of %4$s."),
                         rounds_text(simulation->unit, simulation->rounds_an_hour).text,
                         rounds_text(simulation->unit, forecast->length).text,
                         money_text(forecast->bankroll).text,
                         money_text(findings->run->options->plan.bet).text);
    if (findings->planned_trips == 0)
        phrase_then(&text,
                    phrase(_("The hour is the long run's, with no end to the money; the rest is "
                             "from %s visits."),
                           grouped(forecast->visits).text)
                        .text);
    else if (simulation->unit == UNIT_ROLL)
        phrase_then(&text, _("Bets that are up at the end count at their true worth."));
    return text;
}

/* Blackjack's edge is a share of the opening bet, and that of craps a share of all that is wagered.
 */
static void add_edges(const Findings *findings, Buffer *out)
{
    const Run *const run = findings->run;
    const Counting *const counting = &run->options->plan.counting;
    for (int32_t i = 0; i < run->count && counting->ramp_length == 0 && !counting->indexes; i++) {
        const Finding *const finding = &findings->at[i];
        const Moments *const moments = &finding->sums.settled;
        const double bets = (double)run->options->plan.bet * moments->rounds;
        const double gain = findings->trips == 0 && !isnan(run->at[i].exact)
                                ? run->at[i].exact * bets
                                : moments->gain;
        const double wagered = finding->script != NULL ? finding->sums.wagered : bets;
        if (wagered > 0)
            buffer_add(out, "%s%s%s%s\n", i == 0 ? "\n" : "",
                       finding->script != NULL ? finding->script->name : "",
                       finding->script != NULL ? C_("after a name", ": ") : "",
                       describe_edge(gain / wagered).text);
    }
}

static void add_title(const Findings *findings, bool is_spoken, Buffer *out)
{
    const Simulation *const simulation = findings->run->game->simulation;
    const Phrase title = title_of(findings);
    buffer_add(out, is_spoken ? "\n%s\n" : "%s\n",
               is_spoken ? as_sentence(title.text).text : title.text);
    if (simulation->conditions != NULL)
        buffer_add_wrapped(out, simulation->conditions(&findings->setup, is_spoken).text);
    buffer_add(out, "%s", is_spoken ? "" : "\n");
}

/* A listener hears the result first, and what was run last. */
void report_text(const Findings *findings, const Forecast *forecast, Buffer *out)
{
    const Run *const run = findings->run;
    const bool is_spoken = run->options->plain;
    if (!is_spoken)
        add_title(findings, false, out);
    if (forecast != NULL) {
        report_dollars(forecast, is_spoken, out);
        buffer_add_wrapped(out, visit_text(findings, forecast).text);
        add_edges(findings, out);
        const Summary summary = findings_summary(findings);
        if (run->game->simulation->more_text != NULL)
            run->game->simulation->more_text(&summary, out);
        buffer_add(out, "\n");
    }
    add_means(findings, out);
    for (int32_t i = 0; forecast != NULL && i < run->count; i++) {
        report_visit(forecast, &forecast->at[i], is_spoken, out);
        if (findings->at[i].script != NULL)
            add_rules(findings, i, out);
    }
    if (is_spoken)
        add_title(findings, true, out);
}
