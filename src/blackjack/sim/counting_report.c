/* What counting is worth, from the sums at each true count. */
#include "felt/base/text.h"
#include "plan.h"

#include <math.h>

enum { LOWEST_SHOWN = -5, HIGHEST_SHOWN = 8, HALF_CHART = 20 };

/* Over some true counts. Gains are in base bets. */
typedef struct Band {
    double rounds;
    double bets;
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
        band.gain += bet * (double)sums[SUM_OF_GAINS] / 10;
        band.squares += bet * bet * (double)sums[SUM_OF_SQUARES] / 100;
    }
    return band;
}

typedef struct Worth {
    double rounds;
    double mean;
    double deviation;
    double average_bet;
    double n0; /* These two are NaN for a game that loses. */
    double score;
    double risk_of_ruin;
} Worth;

static Worth worth_of(const Summary *summary)
{
    const Band all = band_of(summary, -DECK_SIZE, DECK_SIZE);
    const double mean = all.gain / all.rounds;
    const double variance = all.squares / all.rounds - mean * mean;
    const double n0 = mean > 0 ? variance / (mean * mean) : (double)NAN;
    const double bets = (double)summary->bankroll / (double)summary->bet;
    return (Worth){all.rounds,
                   mean,
                   sqrt(variance),
                   all.bets / all.rounds,
                   n0,
                   1e6 / n0,
                   mean > 0 ? exp(-2 * mean * bets / variance) : 1};
}

void counting_json(const Summary *summary, Json *json)
{
    if (!is_counting(&((const Plan *)summary->prepared)->counting))
        return;
    const Worth worth = worth_of(summary);
    json_real(json, "deviation", worth.deviation);
    json_real(json, "average_bet", worth.average_bet);
    json_real(json, "n0", worth.n0);
    json_real(json, "score", worth.score);
    json_real(json, "risk_of_ruin", worth.risk_of_ruin);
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

static void draw_edges(const Summary *summary, double rounds, Buffer *out)
{
    double widest = 1e-9;
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++)
        widest =
            fmax(widest, fabs(shown_band(summary, count).gain / shown_band(summary, count).bets));
    buffer_add(
        out, "\n%s\n",
        summary->is_spoken
            ? _("These are by the true count.")
            : _("At each true count: the share of rounds, the bet, and the gain in every $100."));
    for (int32_t count = LOWEST_SHOWN; count <= HIGHEST_SHOWN; count++) {
        const Band band = shown_band(summary, count);
        if (band.rounds == 0)
            continue;
        const double edge = band.gain / band.bets;
        const int32_t length = (int32_t)lround(fabs(edge) / widest * HALF_CHART);
        const Phrase bet = money_text(llround(band.bets / band.rounds) * summary->bet);
        if (summary->is_spoken) {
            buffer_add(
                out, "%s\n",
                sentences(phrase(_("At %1$s, in %2$.1f%% of rounds, the bet is %3$s."),
                                 count_label(count).text, 100 * band.rounds / rounds, bet.text)
                              .text,
                          describe_edge(edge).text)
                    .text);
            continue;
        }
        buffer_add(out, "  %s %5.1f%% %6s %+6.2f %*s",
                   text_padded(count_label(count).text, 11).text, 100 * band.rounds / rounds,
                   bet.text, 100 * edge, HALF_CHART - (edge < 0 ? length : 0), "");
        for (int32_t i = 0; i <= length; i++)
            buffer_add(out, "%s", i == (edge < 0 ? length : 0) ? "│" : "■");
        buffer_add(out, "\n");
    }
}

void counting_text(const Summary *summary, Buffer *out)
{
    const Plan *const plan = summary->prepared;
    const Worth worth = worth_of(summary);
    const double bet = (double)summary->bet;
    const double pace = summary->rounds_an_hour;
    if (!is_counting(&plan->counting) || worth.rounds < 2)
        return;
    Phrase text =
        phrase(plan->follows_count ? _("Counting, and playing the indexes: %s") : _("Counting: %s"),
               describe_edge(worth.mean / worth.average_bet).text);
    phrase_then(&text,
                phrase(_("The average bet is %1$s. The deviation is %2$.3f base bets a round, or "
                         "%3$s an hour."),
                       money_text(llround(worth.average_bet * bet)).text, worth.deviation,
                       money_text(whole_dollars(llround(worth.deviation * sqrt(pace) * bet))).text)
                    .text);
    phrase_then(
        &text,
        worth.mean > 0
            ? phrase(
                  _("It takes %1$s rounds (N0), or %2$s hours, for the win to equal one deviation. "
                    "SCORE is %3$.2f. With %4$s, the risk of ruin is %5$.1f%%."),
                  grouped(llround(worth.n0)).text, grouped(llround(worth.n0 / pace)).text,
                  worth.score, money_text(summary->bankroll).text, 100 * worth.risk_of_ruin)
                  .text
            : _("This still loses, so it has no N0 or SCORE, and ruin is certain in the end."));
    buffer_add(out, "\n");
    buffer_add_wrapped(out, text.text);
    draw_edges(summary, worth.rounds, out);
}
