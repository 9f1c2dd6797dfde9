/* What counting is worth, from the sums at each true count. */
#include "felt/report/report.h"
#include "plan.h"

#include <math.h>

enum { LOWEST_SHOWN = -5, HIGHEST_SHOWN = 8, HALF_CHART = 17, ROUNDS_A_DECK = 10 };

/* Over some true counts. Gains are in base bets. */
typedef struct Band {
    double rounds;
    double bets;
    double bets_squared;
    double bets_to_the_fourth;
    double gain;
    double squares;
} Band;

static Band band_of(const Summary *summary, int32_t low, int32_t high)
{
    const PlayPlan *const plan = summary->prepared;
    Band band = {0};
    for (int32_t count = low; count <= high; count++) {
        const int64_t *const sums = summary->counters + counter_of(count);
        const double bet = (double)ramp_at(&plan->counting, count);
        band.rounds += (double)sums[SUM_OF_ROUNDS];
        band.bets += bet * (double)sums[SUM_OF_ROUNDS];
        band.bets_squared += pow(bet, 2) * (double)sums[SUM_OF_ROUNDS];
        band.bets_to_the_fourth += pow(bet, 4) * (double)sums[SUM_OF_ROUNDS];
        band.gain += bet * (double)sums[SUM_OF_GAINS] / 10;
        band.squares += bet * bet * (double)sums[SUM_OF_SQUARES] / 100;
    }
    return band;
}

static Estimate edge_of(Band band)
{
    return estimate_scaled(estimate_of_mean((Sample){band.rounds, band.gain, band.squares}),
                           band.rounds / band.bets);
}

/* What follows from one value of the mean. */
typedef struct LongRun {
    double n0; /* These two are NaN for a game that loses. */
    double score;
    double risk_of_ruin;
} LongRun;

typedef struct Worth {
    double rounds;
    double shoes; /* At the least. A shoe's rounds have like counts, and so are one sample. */
    Estimate mean;
    Estimate deviation;
    Estimate average_bet;
    LongRun likely, worst, best; /* At the mean, and at each end of its margin. */
} Worth;

static LongRun long_run_at(const Summary *summary, double mean, double variance)
{
    const double n0 = mean > 0 ? variance / (mean * mean) : (double)NAN;
    const double bets = (double)summary->bankroll / (double)summary->bet;
    return (LongRun){n0, 1e6 / n0, mean <= 0 ? 1 : exp(-2 * mean * bets / variance)};
}

/* The standard error of the mean of some power of the bet, from the sums of it and of its square.
 */
static double ramp_error(const Worth *worth, double sum, double squares)
{
    return sqrt(fmax(squares / worth->rounds - pow(sum / worth->rounds, 2), 0) / worth->shoes);
}

/* The variance errs by how often the large bets came, and by how their hands fell. */
static Estimate deviation_of(const Worth *worth, Band all, double variance)
{
    enum { KURTOSIS_OF_A_ROUND = 4 };
    const double error =
        hypot(ramp_error(worth, all.bets_squared, all.bets_to_the_fourth) * all.rounds,
              sqrt((KURTOSIS_OF_A_ROUND - 1) * all.bets_to_the_fourth)) /
        all.bets_squared;
    return estimate_from((Estimate){sqrt(variance), .error = sqrt(variance) * error / 2},
                         worth->shoes);
}

static Worth worth_of(const Summary *summary)
{
    const PlayPlan *const plan = summary->prepared;
    const Band all = band_of(summary, -DECK_SIZE, DECK_SIZE);
    const Estimate sampled = estimate_of_mean((Sample){all.rounds, all.gain, all.squares});
    const double variance = all.squares / all.rounds - sampled.value * sampled.value;
    Worth worth = {all.rounds, all.rounds / (ROUNDS_A_DECK * plan->fresh.rules.decks),
                   .mean = isnan(summary->exact) ? sampled : (Estimate){.value = summary->exact}};
    worth.deviation = deviation_of(&worth, all, variance);
    worth.average_bet = estimate_from(
        (Estimate){all.bets / all.rounds, .error = ramp_error(&worth, all.bets, all.bets_squared)},
        worth.shoes);
    const double margin = estimate_margin(worth.mean);
    worth.likely = long_run_at(summary, worth.mean.value, variance);
    worth.worst = long_run_at(summary, worth.mean.value - margin, variance);
    worth.best = long_run_at(summary, worth.mean.value + margin, variance);
    return worth;
}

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

/* JSON has every count. People get the far ones in two bands. */
static void add_count_records(Report *report, const Summary *summary, const Worth *worth)
{
    report->main_table = "by_count";
    report_array(report, "by_count");
    for (int32_t count = -DECK_SIZE; count <= DECK_SIZE; count++) {
        const Band band = band_of(summary, count, count);
        if (band.rounds == 0)
            continue;
        report_record(report);
        report_count(report, KEY("count"), count);
        report_share(report, KEY("share"), band.rounds / worth->rounds);
        report_real(report, KEY("mean"), band.gain / band.rounds);
        report_share(report, KEY("edge"), band.gain / band.bets);
        report_share(report, KEY("edge_stderr"), edge_of(band).error);
    }
    report_end(report);
}

static Band shown_band(const Summary *summary, int32_t count)
{
    return band_of(summary, count == LOWEST_SHOWN ? -DECK_SIZE : count,
                   count == HIGHEST_SHOWN ? DECK_SIZE : count);
}

static Phrase count_label(int32_t count)
{
    return phrase(count == LOWEST_SHOWN    ? _("%+d or less")
                  : count == HIGHEST_SHOWN ? _("%+d or more")
                                           : "%+d",
                  count);
}

/* An edge that may be of either sign has no bar. */
static double bar_of(Band band)
{
    const Estimate edge = edge_of(band);
    return estimate_conclusion(edge) == SHOWS_NEITHER ? 0 : edge.value;
}

static void add_band(Report *report, const Summary *summary, const Worth *worth, int32_t count,
                     double widest)
{
    const Band band = shown_band(summary, count);
    const Estimate edge = edge_of(band);
    const Estimate share = estimate_of_share(band.rounds / worth->rounds, worth->shoes);
    const Money bet = llround(band.bets / band.rounds) * summary->bet;
    const int32_t length = (int32_t)lround(fabs(bar_of(band)) / widest * HALF_CHART);
    const int32_t left = edge.value < 0 ? length : 0;
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, "", -10), count_label(count).text);
    report_share(report, COLUMN(NULL, "", 6, "%.1f%%"), share.value);
    report_money(report, COLUMN(NULL, "", 6), bet);
    report_share(report, COLUMN(NULL, "", 7, "%+.2f"), edge.value);
    report_text(report, COLUMN(NULL, "", -7),
                margin_cell(estimate_scaled(edge, 100 * DOLLAR)).text);
    report_text(
        report, COLUMN(NULL, "", -1),
        phrase("%*s%s│%s", HALF_CHART - left, "", bar_text(left).text, bar_text(length - left).text)
            .text);
    const Phrase betting =
        phrase(_("At %1$s, in %2$s of rounds, the bet is %3$s."), count_label(count).text,
               share_words(share).text, money_text(bet).text);
    report_say(report, "%s", sentences(betting.text, edge_claim(edge).text).text);
}

static void add_bands(Report *report, const Summary *summary, const Worth *worth)
{
    double widest = 1e-9;
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++)
        widest = fmax(widest, fabs(bar_of(shown_band(summary, count))));
    report_gap(report);
    report_show(report, "%s",
                _("At each true count: the share of rounds, the bet, and the gain in every $100."));
    report_say(report, "%s", _("These are by the true count."));
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++)
        if (shown_band(summary, count).rounds > 0)
            add_band(report, summary, worth, count, widest);
}

/* To two figures, which is more than a sample knows of it. */
static Phrase rough(double number)
{
    const double step = pow(10, fmax(floor(log10(number)) - 1, 0));
    return grouped(llround(fmin(round(number / step) * step, 1e18)));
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
    return text;
}

void counting_report(const Summary *summary, Report *report)
{
    const PlayPlan *const plan = summary->prepared;
    if (!is_counting(&plan->counting))
        return;
    const Worth worth = worth_of(summary);
    add_worth(report, &worth);
    add_count_records(report, summary, &worth);
    if (worth.rounds < 2)
        return;
    report_gap(report);
    report_paragraph(report, "%s", worth_text(summary, &worth).text);
    if (isnan(summary->exact)) /* Else every round is dealt at a count of 0. */
        add_bands(report, summary, &worth);
}
