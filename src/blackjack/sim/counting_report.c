/* The report of a counter's simulation: the ramp, what it is worth, and the edge at each count. */
#include "felt/report/report.h"
#include "plan.h"

#include <math.h>

/* The counts that are shown, in Hi-Lo's points. */
enum { POOREST_SHOWN = -5, RICHEST_SHOWN = 8, HALF_CHART = 17 };

static void add_range(Report *report, const char *key, double low, double high)
{
    report_array(report, key);
    report_real(report, KEY(""), low);
    report_real(report, KEY(""), high);
    report_end(report);
}

static void add_worth(Report *report, const Worth *worth)
{
    report_real(report, KEY("deviation"), worth->deviation.value);
    report_real(report, KEY("average_bet"), worth->average_bet.value);
    report_real(report, KEY("n0"), worth->likely.n0);
    report_real(report, KEY("score"), worth->likely.score);
    report_share(report, KEY("risk_of_ruin"), worth->likely.risk_of_ruin);
    add_range(report, "n0_range", worth->best.n0, worth->worst.n0);
    add_range(report, "score_range", worth->worst.score, worth->best.score);
    add_range(report, "risk_of_ruin_range", worth->best.risk_of_ruin, worth->worst.risk_of_ruin);
}

static void add_cents(Report *report, const char *key, double cents)
{
    if (cents < (double)INT64_MAX / 2)
        report_money(report, KEY(key), llround(ceil(cents)));
    else
        report_real(report, KEY(key), NAN);
}

static void add_bankroll(Report *report, const Worth *worth)
{
    add_cents(report, "bankroll_needed", worth->likely.bankroll_needed);
    report_array(report, "bankroll_needed_range");
    add_cents(report, "", worth->best.bankroll_needed);
    add_cents(report, "", worth->worst.bankroll_needed);
    report_end(report);
}

static void add_ramp(Report *report, const PlayPlan *plan)
{
    const Bettor *const bettor = &plan->bettor;
    const Ramp *const ramp = &bettor->ramp;
    const Phrase count_name = betting_count_name(&plan->fresh.rules.counting);
    bool passes_maximum = false;
    report_heading(report, phrase(plan->counting.spread.most > 0
                                      ? _("The best ramp for this spread, by the %s:")
                                      : _("The ramp, by the %s:"),
                                  count_name.text)
                               .text);
    report_array(report, "ramp");
    for (int32_t step = 0; step < ramp->length; step++) {
        const Money bet = bettor_bet(bettor, ramp->counts[step]);
        const Phrase counts = ramp_step_text(ramp, step);
        passes_maximum |= bet < ramp_step_bet(ramp, step, bettor->base);
        report_row(report, NULL);
        report_count(report, KEY("count"), ramp->counts[step]);
        report_real(report, KEY("bets"), (double)bet / (double)bettor->base);
        report_money(report, KEY("bet"), bet);
        report_text(report, COLUMN(NULL, "", -12), counts.text);
        report_text(report, COLUMN(NULL, "", 8), bet > 0 ? money_text(bet).text : _("sit out"));
        report_say(report, bet > 0 ? _("At %1$s, bet %2$s.") : _("At %1$s, sit out."), counts.text,
                   money_text(bet).text);
    }
    report_end(report);
    report_flag(report, KEY("passes_maximum"), passes_maximum);
    if (passes_maximum)
        report_paragraph(report,
                         _("The ramp passes the table's maximum of %s, so those bets are held to "
                           "that. To bet more, raise --max."),
                         money_text(bettor->maximum).text);
    if (plan->counting.spread.most > 0 && ramp->length > 1)
        report_paragraph(report, _("To play it again, give --ramp %s"), ramp_write(ramp).text);
}

/* JSON has every count. */
static void add_count_records(Report *report, CountSums sums, const Worth *worth)
{
    report->main_table = "by_count";
    report_array(report, "by_count");
    for (int32_t count = sums.bounds.lowest; count <= sums.bounds.highest; count++) {
        const Sample sample = count_sample(sums, count, count);
        const Estimate edge = estimate_of_mean(sample);
        const Money bet = bettor_bet(&worth->bettor, count);
        if (sample.count == 0)
            continue;
        report_record(report);
        report_count(report, KEY("count"), count);
        report_share(report, KEY("share"), sample.count / worth->rounds);
        report_money(report, KEY("bet"), bet);
        report_real(report, KEY("mean"),
                    edge.value * (double)bet / (double)worth->bettor.base + 0.0);
        report_share(report, KEY("edge"), edge.value);
        report_share(report, KEY("edge_stderr"), edge.error);
    }
    report_end(report);
}

enum { MOST_BANDS = MOST_RAMP_STEPS + 2 * (RICHEST_SHOWN - POOREST_SHOWN) };

/* People get about a dozen bands of counts. A step of the ramp always starts one, so each has one
 * bet. They are kept as a ramp's are: the first also has all the counts below it. */
typedef struct CountBands {
    int32_t starts[MOST_BANDS + 1];
    int32_t count;
} CountBands;

static CountBands bands_of(const PlayPlan *plan)
{
    const HouseRules *const rules = &plan->fresh.rules;
    const double level = counting_level(&rules->counting);
    const int32_t low = (int32_t)lround(count_at_richness(rules, POOREST_SHOWN * level));
    const int32_t high = (int32_t)lround(count_at_richness(rules, RICHEST_SHOWN * level));
    const int32_t width = (high - low - 1) / (RICHEST_SHOWN - POOREST_SHOWN) + 1;
    CountBands bands = {{INT32_MIN}, 1};
    for (int32_t count = plan->bounds.lowest + 1; count <= plan->bounds.highest; count++)
        if ((count > low && count <= high && count % width == 0) ||
            bettor_bet(&plan->bettor, count) != bettor_bet(&plan->bettor, count - 1))
            bands.starts[bands.count++] = count;
    bands.starts[bands.count] = INT32_MAX;
    return bands;
}

/* An edge that may be of either sign has no bar. */
static double bar_of(Sample band)
{
    const Estimate edge = estimate_of_mean(band);
    return estimate_conclusion(edge) == SHOWS_NEITHER ? 0 : edge.value;
}

static void add_band(Report *report, CountSums sums, const Worth *worth, const int32_t *start,
                     double widest)
{
    const Sample band = count_sample(sums, start[0], start[1] - 1);
    if (band.count == 0)
        return;
    const Estimate edge = estimate_of_mean(band);
    const Estimate share = estimate_of_share(band.count / worth->rounds, worth->shoes);
    const Phrase counts = counts_text(start[0], start[1]);
    const Money bet = bettor_bet(&worth->bettor, start[0]);
    const int32_t length = (int32_t)lround(fabs(bar_of(band)) / widest * HALF_CHART);
    const int32_t left = edge.value < 0 ? length : 0;
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, "", -10), counts.text);
    report_share(report, COLUMN(NULL, "", 6, "%.1f%%"), share.value);
    report_money(report, COLUMN(NULL, "", 6), bet);
    report_share(report, COLUMN(NULL, "", 7, "%+.2f"), edge.value);
    report_text(report, COLUMN(NULL, "", -7),
                margin_cell(estimate_scaled(edge, 100 * DOLLAR)).text);
    report_text(
        report, COLUMN(NULL, "", -1),
        phrase("%*s%s│%s", HALF_CHART - left, "", bar_text(left).text, bar_text(length - left).text)
            .text);
    const Phrase betting = phrase(_("At %1$s, in %2$s of rounds, the bet is %3$s."), counts.text,
                                  share_words(share).text, money_text(bet).text);
    report_say(report, "%s", sentences(betting.text, edge_claim(edge).text).text);
}

static void add_bands(Report *report, const PlayPlan *plan, CountSums sums, const Worth *worth)
{
    const CountBands bands = bands_of(plan);
    double widest = 1e-9;
    for (const int32_t *start = bands.starts; start < bands.starts + bands.count; start++)
        widest = fmax(widest, fabs(bar_of(count_sample(sums, start[0], start[1] - 1))));
    report_gap(report);
    report_show(report, "%s",
                _("At each count: the share of rounds, the bet, and the gain in every $100."));
    report_say(report, _("These are by the %s."),
               betting_count_name(&plan->fresh.rules.counting).text);
    for (const int32_t *start = bands.starts; start < bands.starts + bands.count; start++)
        add_band(report, sums, worth, start, widest);
}

static Phrase rough(double number)
{
    return grouped(roughly(number));
}

static Phrase long_run_text(const Summary *summary, const Worth *worth)
{
    const LongRun best = worth->best;
    const LongRun worst = worth->worst;
    const double pace = summary->rounds_an_hour;
    switch (estimate_conclusion(worth->mean)) {
    case SHOWS_LOSS:
        return phrase(
            "%s", _("This still loses, so it has no N0 or SCORE, and ruin is certain in the end."));
    case SHOWS_NEITHER:
        return phrase(
            "%s",
            _("N0, SCORE and the risk of ruin need a sample that shows a gain: play more rounds."));
    default:
        return phrase(
            _("It takes %1$s to %2$s rounds (N0), or %3$s to %4$s hours, for the win to equal one "
              "deviation. SCORE is between %5$.1f and %6$.1f. With %7$s, the risk of ruin is "
              "between "
              "%8$.1f%% and %9$.1f%%."),
            rough(best.n0).text, rough(worst.n0).text, rough(best.n0 / pace).text,
            rough(worst.n0 / pace).text, floor(10 * worst.score) / 10, ceil(10 * best.score) / 10,
            money_text(summary->bankroll).text, floor(1000 * best.risk_of_ruin) / 10,
            fmax(ceil(1000 * worst.risk_of_ruin), 1) / 10);
    }
}

static Phrase rough_dollars(double cents)
{
    return money_text(roughly(cents));
}

static Phrase worth_text(const Summary *summary, const Worth *worth)
{
    const PlayPlan *const plan = summary->prepared;
    const double bet = (double)summary->bet;
    Phrase text = phrase(
        plan->counting.indexes ? _("Counting, and playing the indexes: %s") : _("Counting: %s"),
        edge_claim(estimate_scaled(worth->mean, 1 / worth->average_bet.value)).text);
    phrase_then(
        &text,
        phrase(_("The average bet is %1$s. The deviation is %2$s base bets a round, or "
                 "%3$s an hour."),
               dollars_words(estimate_scaled(worth->average_bet, bet)).text,
               figure_words(worth->deviation, "%.3f").text,
               dollars_words(estimate_scaled(worth->deviation, sqrt(summary->rounds_an_hour) * bet))
                   .text)
            .text);
    phrase_then(&text, long_run_text(summary, worth).text);
    if (plan->counting.risk > 0 && estimate_conclusion(worth->mean) == SHOWS_GAIN)
        phrase_then(
            &text,
            phrase(_("A risk of %1$g%% takes a bankroll of about %2$s: between %3$s and %4$s."),
                   100 * plan->counting.risk, rough_dollars(worth->likely.bankroll_needed).text,
                   rough_dollars(worth->best.bankroll_needed).text,
                   rough_dollars(worth->worst.bankroll_needed).text)
                .text);
    return text;
}

void counting_report(const Summary *summary, Report *report)
{
    const PlayPlan *const plan = summary->prepared;
    if (plan->bets == NULL)
        return;
    const CountSums sums = {summary->counters, plan->bounds};
    const Worth worth = worth_of(summary, &plan->bettor);
    report_text(report, KEY("counting"), counting_write(&plan->fresh.rules.counting).text);
    add_worth(report, &worth);
    if (plan->counting.risk > 0)
        add_bankroll(report, &worth);
    if (worth.rounds > 1) {
        report_gap(report);
        report_paragraph(report, "%s", worth_text(summary, &worth).text);
    }
    add_ramp(report, plan);
    add_count_records(report, sums, &worth);
    if (worth.rounds > 1 && isnan(summary->exact)) /* Else every round is dealt at one count. */
        add_bands(report, plan, sums, &worth);
}
