/* What counting is worth, from the sums at each true count. */
#include "felt/base/text.h"
#include "felt/game/estimate.h"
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
    const Plan *const plan = summary->prepared;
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
typedef struct Outlook {
    double n0; /* These two are NaN for a game that loses. */
    double score;
    double risk_of_ruin;
} Outlook;

typedef struct Worth {
    double rounds;
    double shoes; /* At the least. A shoe's rounds have like counts, and so are one sample. */
    Estimate mean;
    Estimate deviation;
    Estimate average_bet;
    Outlook likely, worst, best; /* At the mean, and at each end of its margin. */
} Worth;

static Outlook outlook_at(const Summary *summary, double mean, double variance)
{
    const double n0 = mean > 0 ? variance / (mean * mean) : (double)NAN;
    const double bets = (double)summary->bankroll / (double)summary->bet;
    return (Outlook){n0, 1e6 / n0, mean <= 0 ? 1 : exp(-2 * mean * bets / variance)};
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
    const Plan *const plan = summary->prepared;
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
    worth.likely = outlook_at(summary, worth.mean.value, variance);
    worth.worst = outlook_at(summary, worth.mean.value - margin, variance);
    worth.best = outlook_at(summary, worth.mean.value + margin, variance);
    return worth;
}

static void write_range(Json *json, const char *key, double low, double high)
{
    json_array(json, key);
    json_real(json, NULL, low);
    json_real(json, NULL, high);
    json_array_end(json);
}

void counting_json(const Summary *summary, Json *json)
{
    if (!is_counting(&((const Plan *)summary->prepared)->counting))
        return;
    const Worth worth = worth_of(summary);
    json_real(json, "deviation", worth.deviation.value);
    json_real(json, "average_bet", worth.average_bet.value);
    json_real(json, "n0", worth.likely.n0);
    json_real(json, "score", worth.likely.score);
    json_real(json, "risk_of_ruin", worth.likely.risk_of_ruin);
    write_range(json, "n0_range", worth.best.n0, worth.worst.n0);
    write_range(json, "score_range", worth.worst.score, worth.best.score);
    write_range(json, "risk_of_ruin_range", worth.best.risk_of_ruin, worth.worst.risk_of_ruin);
    json_array(json, "by_count");
    for (int32_t count = -DECK_SIZE; count <= DECK_SIZE; count++) {
        const Band band = band_of(summary, count, count);
        if (band.rounds == 0)
            continue;
        json_object(json, NULL);
        json_integer(json, "count", count);
        json_real(json, "share", band.rounds / worth.rounds);
        json_real(json, "mean", band.gain / band.rounds);
        json_real(json, "edge", band.gain / band.bets);
        json_real(json, "edge_stderr", edge_of(band).error);
        json_object_end(json);
    }
    json_array_end(json);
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

static Phrase bet_text(const Summary *summary, Band band)
{
    return money_text(llround(band.bets / band.rounds) * summary->bet);
}

static void speak_edges(const Summary *summary, const Worth *worth, Buffer *out)
{
    buffer_add(out, "\n%s\n", _("These are by the true count."));
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++) {
        const Band band = shown_band(summary, count);
        if (band.rounds == 0)
            continue;
        const Phrase share =
            share_words(estimate_of_share(band.rounds / worth->rounds, worth->shoes));
        const Phrase bet =
            phrase(_("At %1$s, in %2$s of rounds, the bet is %3$s."), count_label(count).text,
                   share.text, bet_text(summary, band).text);
        buffer_add(out, "%s\n", sentences(bet.text, edge_claim(edge_of(band)).text).text);
    }
}

static void draw_edges(const Summary *summary, const Worth *worth, Buffer *out)
{
    double widest = 1e-9;
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++)
        widest = fmax(widest, fabs(bar_of(shown_band(summary, count))));
    buffer_add(out, "\n%s\n",
               _("At each true count: the share of rounds, the bet, and the gain in every $100."));
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++) {
        const Band band = shown_band(summary, count);
        if (band.rounds == 0)
            continue;
        const Estimate edge = edge_of(band);
        const int32_t length = (int32_t)lround(fabs(bar_of(band)) / widest * HALF_CHART);
        const int32_t left = edge.value < 0 ? length : 0;
        buffer_add(out, "  %s %5.1f%% %6s %+7.2f %s%*s",
                   text_padded(count_label(count).text, 11).text, 100 * band.rounds / worth->rounds,
                   bet_text(summary, band).text, 100 * edge.value,
                   text_padded(margin_cell(estimate_scaled(edge, 100 * DOLLAR)).text, 8).text,
                   HALF_CHART - left, "");
        for (int32_t i = 0; i <= length; i++)
            buffer_add(out, "%s", i == left ? "│" : "■");
        buffer_add(out, "\n");
    }
}

/* To two figures, which is more than a sample knows of it. */
static Phrase rough(double number)
{
    const double step = pow(10, fmax(floor(log10(number)) - 1, 0));
    return grouped(llround(fmin(round(number / step) * step, 1e18)));
}

static Phrase outlook_text(const Summary *summary, const Worth *worth)
{
    const Outlook best = worth->best;
    const Outlook worst = worth->worst;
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
    const Plan *const plan = summary->prepared;
    const double bet = (double)summary->bet;
    Phrase text =
        phrase(plan->follows_count ? _("Counting, and playing the indexes: %s") : _("Counting: %s"),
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
    phrase_then(&text, outlook_text(summary, worth).text);
    return text;
}

void counting_text(const Summary *summary, Buffer *out)
{
    const Worth worth = worth_of(summary);
    if (!is_counting(&((const Plan *)summary->prepared)->counting) || worth.rounds < 2)
        return;
    buffer_add(out, "\n");
    if (summary->is_spoken)
        buffer_add(out, "%s\n", worth_text(summary, &worth).text);
    else
        buffer_add_wrapped(out, worth_text(summary, &worth).text);
    if (isnan(summary->exact)) /* Else every round is dealt at a count of 0. */
        (summary->is_spoken ? speak_edges : draw_edges)(summary, &worth, out);
}
