/* The report of recorded rolls: what each system made of them, and whether they look like fair
 * dice. */
#include "felt/base/rng.h"
#include "felt/report/report.h"
#include "findings.h"

#include <math.h>
#include <stdlib.h>

/* A result is unusual if chance gives one so far out, to either side, this seldom. */
static const double UNUSUAL = 0.05;
static const double UNFAIR = 0.01;

static double expected_times(int64_t rolls, int32_t total)
{
    return (double)rolls * dice_ways(total) / DICE_OUTCOMES;
}

static double chi_square(const RollCounts *counts)
{
    double sum = 0;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        sum += pow((double)counts->of_total[total] - expected_times(counts->rolls, total), 2) /
               expected_times(counts->rolls, total);
    return sum;
}

/* How often fair dice are as far from their due. With few rolls the formula, which is for ten
 * degrees of freedom, does not hold, and so they are rolled. */
static double chance_of_misfit(const RollCounts *counts)
{
    enum { FEW_ROLLS = 1000, TRIALS = 10000, TERMS = 5 };
    const double misfit = chi_square(counts);
    double sum = 0;
    if (counts->rolls > FEW_ROLLS) {
        double term = exp(-misfit / 2);
        for (int32_t i = 1; i <= TERMS; term *= misfit / 2 / i++)
            sum += term;
        return sum;
    }
    Rng rng = rng_seeded(0); /* The same rolls always get the same verdict. */
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        RollCounts fair = {.rolls = counts->rolls};
        for (int64_t roll = 0; roll < counts->rolls; roll++)
            fair.of_total[dice_total(dice_outcome((int32_t)rng_below(&rng, DICE_OUTCOMES)))]++;
        sum += chi_square(&fair) >= misfit - 1e-9;
    }
    return (sum + 1) / (TRIALS + 1);
}

static Phrase fairness_text(double chance, int64_t rolls)
{
    enum { ROLLS_TO_SHOW_A_SMALL_BIAS = 10000 };
    if (chance < UNFAIR)
        return phrase(
            "%s", _("These totals do not look like fair dice, which stray so far from their due "
                    "less than once in 100 records. Check that every roll was written down."));
    return sentences(
        phrase(_("These totals look like fair dice, which stray as far from their due in %.0f%% of "
                 "records."),
               100 * chance)
            .text,
        rolls < ROLLS_TO_SHOW_A_SMALL_BIAS ? _("So few rolls could not show a small bias.") : "");
}

static void add_fairness(Report *report, const RollCounts *counts)
{
    const double chance = chance_of_misfit(counts);
    report_gap(report);
    report_paragraph(report, "%s", fairness_text(chance, counts->rolls).text);
    report_object(report, "fairness");
    report_real(report, KEY("chi_square"), chi_square(counts));
    report_real(report, KEY("p_value"), chance);
    report_flag(report, KEY("looks_fair"), chance >= UNFAIR);
    report_array(report, "totals");
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        report_row(report, _("A total of %1$s came %2$s times, where %3$s were due."));
        report_count(report, COLUMN("total", C_("column", "total"), 6), total);
        report_count(report, COLUMN("count", C_("column", "came"), 8), counts->of_total[total]);
        report_real(report, COLUMN("expected", C_("column", "due"), 10, "%.1f"),
                    expected_times(counts->rolls, total));
    }
    report_end(report);
    report_end(report);
}

/* What one system made of the rolls. The shares are of the trips with fair dice. */
typedef struct BacktestResult {
    const Script *script;
    const Sums *sums;
    Money gain;
    Ending ending;
    double worse;
    double better;
} BacktestResult;

static BacktestResult result_of(const Findings *recorded, const Findings *fair, int32_t system)
{
    const Finding *const finding = &recorded->at[system];
    const Money chips = finding->finals[0];
    BacktestResult result = {finding->script,
                             &finding->sums,
                             chips - recorded->setup.bankroll,
                             ENDS_ON_TIME,
                             1 - finals_share_from(fair->at[system].finals, fair->trips, chips),
                             finals_share_from(fair->at[system].finals, fair->trips, chips + 1)};
    while (finding->sums.endings[result.ending] == 0)
        result.ending++;
    return result;
}

static void add_figures(Report *report, const Findings *recorded, const BacktestResult *result,
                        int32_t system)
{
    report_strategy(report, recorded, system);
    report_money(report, KEY("gain"), result->gain);
    report_count(report, KEY("rolls_played"), (int64_t)result->sums->moments.rounds);
    report_text(report, KEY("ending"), ending_token(result->ending));
    report_money(report, KEY("total_wagered"), (Money)result->sums->wagered.sum);
    report_money(report, KEY("worst_fall"), result->sums->worst_drawdown);
    report_share(report, KEY("share_worse"), result->worse);
    report_share(report, KEY("share_better"), result->better);
}

static Phrase course_text(const BacktestResult *result, const Findings *fair)
{
    static const char *const endings[ENDING_COUNT] = {
        [ENDS_SHORT] = N_("After %s it could not make the next bet."),
        [ENDS_AT_GOAL] = N_("After %s it reached the win goal."),
        [ENDS_AT_LIMIT] = N_("After %s it reached the loss limit."),
        [ENDS_BY_QUITTING] = N_("After %s it had quit.")};
    Phrase text = phrase(result->gain > 0   ? _("%1$s wins %2$s on these rolls.")
                         : result->gain < 0 ? _("%1$s loses %2$s on these rolls.")
                                            : _("%1$s ends level on these rolls."),
                         result->script->name, money_text(abs64(result->gain)).text);
    if (endings[result->ending] != NULL)
        phrase_then(&text,
                    phrase(_(endings[result->ending]),
                           rounds_text(UNIT_ROLL, (int64_t)result->sums->moments.rounds).text)
                        .text);
    if (fair->trips == 0)
        return text;
    const Estimate worse = estimate_of_share(result->worse, (double)fair->trips);
    const Estimate better = estimate_of_share(result->better, (double)fair->trips);
    const double farthest =
        fmax(worse.value - estimate_margin(worse), better.value - estimate_margin(better));
    phrase_then(&text, phrase(_("With fair dice, %1$s of such trips do worse, and %2$s do better."),
                              share_words(worse).text, share_words(better).text)
                           .text);
    if (farthest > 1 - UNUSUAL / 2)
        phrase_then(
            &text,
            result->worse > result->better
                ? _("So this was unusually good luck, and does not show that the system wins.")
                : _("So this was unusually bad luck."));
    else if (fmax(result->worse, result->better) < 1 - UNUSUAL / 2)
        phrase_then(&text, _("So this is nothing unusual."));
    return text;
}

static void add_table(Report *report, const Findings *recorded, const Findings *fair)
{
    for (int32_t i = 0; i < recorded->run->count; i++) {
        const BacktestResult result = result_of(recorded, fair, i);
        report_row(report, NULL);
        report_text(report, COLUMN(NULL, "", -10), result.script->name);
        report_money(report, COLUMN(NULL, C_("column", "gain"), 10, .is_signed = true),
                     result.gain);
        report_money(report, COLUMN(NULL, C_("column", "wagered"), 10),
                     (Money)result.sums->wagered.sum);
        report_money(report, COLUMN(NULL, C_("column", "worst fall"), 10),
                     result.sums->worst_drawdown);
    }
    report_gap(report);
    report_paragraph(report,
                     _("Each system starts from %1$s, at a base bet of %2$s. Bets that are up at "
                       "the end count at their face value."),
                     money_text(recorded->setup.bankroll).text,
                     money_text(recorded->run->options->plan.bet).text);
}

static void add_courses(Report *report, const Findings *recorded, const Findings *fair)
{
    Forecast *const curves = allocate(sizeof *curves);
    forecast_make(curves, recorded, recorded);
    report->main_table = "strategies";
    report_array(report, "strategies");
    for (int32_t i = 0; i < recorded->run->count; i++) {
        const BacktestResult result = result_of(recorded, fair, i);
        report_record(report);
        add_figures(report, recorded, &result, i);
        report_array(report, "course");
        for (int32_t point = 0; point < CURVE_POINTS; point++)
            if (point == 0 || recorded->length * point / (CURVE_POINTS - 1) >
                                  recorded->length * (point - 1) / (CURVE_POINTS - 1))
                report_money(report, KEY(""), recorded->at[i].curves[0][point]);
        report_end(report);
        report_gap(report);
        report_paragraph(report, "%s", course_text(&result, fair).text);
        report_curves(report, curves, &curves->at[i]);
    }
    report_end(report);
    free(curves);
}

void backtest_report(const Findings *recorded, const Findings *fair, Report *report)
{
    const Run *const run = recorded->run;
    const RollCounts counts = roll_file_counts(recorded->rolls);
    const BacktestResult first = result_of(recorded, fair, 0);
    const Phrase size = phrase(PLURAL("%s recorded roll", "%s recorded rolls", counts.rolls),
                               grouped(counts.rolls).text);
    const Phrase conditions =
        run->game->simulation->conditions(&(Batch){.setup = &recorded->setup});
    report_title(report, run->game, recorded->setup.seed, size.text, conditions.text,
                 fair->interrupted);
    report_count(report, KEY("rolls"), counts.rolls);
    report_flag(report, KEY("faces_drawn"), !counts.has_faces);
    report_count(report, KEY("fair_trips"), fair->trips);
    add_figures(report, recorded, &first, 0);
    if (!counts.has_faces)
        report_paragraph(report, "%s", drawn_faces_text());
    report_gap(report);
    add_table(report, recorded, fair);
    add_courses(report, recorded, fair);
    add_fairness(report, &counts);
}
