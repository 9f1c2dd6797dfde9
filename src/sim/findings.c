#include "findings.h"

#include "felt/base/columns.h"

#include <math.h>

enum { BINS = 12, BAR_COLUMNS = 40 };

static const int32_t PERCENTILES[] = {5, 25, 50, 75, 95};

static double mean_of(const Findings *findings, const Finding *finding)
{
    return finding->moments.rounds > 0
               ? finding->moments.gain / finding->moments.rounds / findings->unit
               : (double)NAN;
}

/* The standard error of a ratio, from how far each cycle's gain is from its share of the whole. */
static double error_of(const Findings *findings, const Finding *finding)
{
    const Moments *const sums = &finding->moments;
    if (sums->cycles < 2 || sums->rounds == 0)
        return NAN;
    const double mean = sums->gain / sums->rounds;
    const double squares =
        sums->gain_squared - 2 * mean * sums->gain_by_rounds + mean * mean * sums->rounds_squared;
    return sqrt(fmax(squares, 0) * sums->cycles / (sums->cycles - 1)) / sums->rounds /
           findings->unit;
}

static Money percentile(const Findings *findings, const Finding *finding, int32_t percent)
{
    return finding->finals[max64(0, (findings->trips * percent + 99) / 100 - 1)];
}

/* The share of trips that ended with at least this much. */
static double share_from(const Findings *findings, const Finding *finding, Money least)
{
    int64_t count = 0;
    for (int64_t trip = 0; trip < findings->trips; trip++)
        count += finding->finals[trip] >= least;
    return (double)count / (double)findings->trips;
}

typedef struct Bin {
    Money from;
    double share;
} Bin;

/* The bins are of a round width. The last also takes the few trips beyond it. */
static int32_t make_histogram(const Findings *findings, const Finding *finding, Bin bins[BINS])
{
    const Money top = percentile(findings, finding, 99);
    Money width = DOLLAR;
    for (int32_t step = 0; top / width - finding->finals[0] / width >= BINS; step++)
        width = step % 3 == 1 ? width * 5 / 2 : width * 2;
    const int32_t count = (int32_t)(top / width - finding->finals[0] / width) + 1;
    for (int32_t i = 0; i < count; i++) {
        const Money from = (finding->finals[0] / width + i) * width;
        bins[i] =
            (Bin){from, share_from(findings, finding, from) -
                            (i + 1 < count ? share_from(findings, finding, from + width) : 0)};
    }
    return count;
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
    const Options *const options = findings->options;
    const RoundUnit unit = findings->game->simulation->unit;
    Phrase size = rounds_text(unit, (int64_t)findings->at[0].moments.rounds);
    if (options->plan.trips > 0)
        /* TRANSLATORS: %2$s is "200 rolls" or "200 rounds". */
        size =
            phrase(PLURAL("%1$s trip of up to %2$s", "%1$s trips of up to %2$s", findings->trips),
                   grouped(findings->trips).text, rounds_text(unit, options->plan.rounds).text);
    return phrase(findings->interrupted ? _("%1$s: %2$s, seed %3$s (stopped early)")
                                        : _("%1$s: %2$s, seed %3$s"),
                  _(findings->game->title), size.text,
                  phrase("%" PRIu64, options->setup.seed).text);
}

static Phrase meaning_of_mean(const Findings *findings)
{
    const Seat *const seats = findings->options->setup.seats.at;
    const RoundUnit unit = findings->game->simulation->unit;
    if (unit == UNIT_GAME)
        return phrase("%s", _("The share of games won:"));
    if (!game_has(findings->game, TRAIT_CHIPS))
        return phrase(_("The points of %1$s less those of %2$s, a round:"), seats[0].name,
                      seats[1].name);
    return phrase(unit == UNIT_ROUND    ? _("Net gain a round, in bets of %s, playing the chart:")
                  : findings->count > 1 ? _("Net gain a roll, in bets of %s, on the same dice:")
                                        : _("Net gain a roll, in bets of %s:"),
                  money_text(findings->options->plan.bet).text);
}

static Phrase figure(double value, const char *sign)
{
    return isnan(value) ? phrase("-") : phrase("%s%.6f", value > 0 ? sign : "", value);
}

static void add_trips_text(const Findings *findings, const Finding *finding, Buffer *out)
{
    const Money start = findings->options->setup.bankroll;
    const double broke = 100 * (double)finding->broke / (double)findings->trips;
    const double ahead = 100 * share_from(findings, finding, start + 1);
    const Phrase shares =
        finding->system != NULL
            ? phrase(_("Playing %1$s with %2$s: %3$.2f%% go broke, and %4$.2f%% leave ahead."),
                     option_choice_label(finding->system), money_text(start).text, broke, ahead)
            : phrase(_("Starting with %1$s: %2$.2f%% go broke, and %3$.2f%% leave ahead."),
                     money_text(start).text, broke, ahead);
    Phrase at[COUNT_OF(PERCENTILES)];
    for (int32_t i = 0; i < COUNT_OF(PERCENTILES); i++)
        at[i] = money_text(percentile(findings, finding, PERCENTILES[i]));
    const Phrase spread =
        phrase(_("5th %1$s, 25th %2$s, 50th %3$s, 75th %4$s, 95th %5$s percentile"), at[0].text,
               at[1].text, at[2].text, at[3].text, at[4].text);
    buffer_add(out, "\n%s\n  %s\n\n", shares.text, spread.text);
}

static void add_histogram(const Findings *findings, const Finding *finding, Buffer *out)
{
    Bin bins[BINS];
    const int32_t count = make_histogram(findings, finding, bins);
    double most = 0;
    for (int32_t i = 0; i < count; i++)
        most = fmax(most, bins[i].share);
    for (int32_t i = 0; i < count; i++) {
        const Phrase least = phrase("%10s", money_within(bins[i].from, false, 10).text);
        /* TRANSLATORS: The least amount of a histogram's bar. */
        buffer_add(out, "  %s %6.2f%% ", phrase(_("from %s"), least.text).text,
                   100 * bins[i].share);
        for (int32_t column = 0; column < bins[i].share / most * BAR_COLUMNS; column++)
            buffer_add(out, "■");
        buffer_add(out, "\n");
    }
}

static void add_means(const Findings *findings, Buffer *out)
{
    const char *const sign = findings->game->simulation->unit == UNIT_GAME ? "" : "+";
    Columns table = {.widths = {-18, 10, 15, 10}};
    buffer_add(&table.rows, "\t%s\t%s\t%s\n", C_("column", "mean"), C_("column", "standard error"),
               C_("column", "exact"));
    for (const Finding *finding = findings->at; finding < findings->at + findings->count; finding++)
        buffer_add(&table.rows, "%s\t%s\t%s\t%s\n",
                   finding->system != NULL ? option_choice_label(finding->system) : _("simulated"),
                   figure(mean_of(findings, finding), sign).text,
                   figure(error_of(findings, finding), "").text, figure(finding->exact, sign).text);
    columns_finish(&table, out);
}

static void add_conditions(const Findings *findings, Buffer *out)
{
    const Simulation *const simulation = findings->game->simulation;
    if (simulation->conditions == NULL)
        return;
    const Phrase sentence = simulation->conditions(&findings->options->setup);
    if (!phrase_is_empty(&sentence))
        buffer_add(out, "%s\n", sentence.text);
}

void findings_text(const Findings *findings, Buffer *out)
{
    buffer_add(out, "%s\n", title_of(findings).text);
    add_conditions(findings, out);
    buffer_add(out, "%s\n\n", meaning_of_mean(findings).text);
    add_means(findings, out);
    if (isnan(findings->at[0].exact) && !isnan(findings->off_full_shoe))
        buffer_add(
            out, "\n%s\n",
            phrase(_("With a shuffle every round and no end to the money, it is exactly %+.6f."),
                   findings->off_full_shoe)
                .text);
    for (int32_t i = 0; i < findings->count && findings->trips > 0; i++) {
        add_trips_text(findings, &findings->at[i], out);
        add_histogram(findings, &findings->at[i], out);
    }
}

static void write_finding(const Findings *findings, const Finding *finding, Json *json)
{
    if (finding->system != NULL)
        json_string(json, "strategy", finding->system->name);
    json_integer(json, findings->game->simulation->unit == UNIT_ROLL ? "rolls" : "rounds",
                 (int64_t)finding->moments.rounds);
    json_real(json, "mean", mean_of(findings, finding));
    json_real(json, "stderr", error_of(findings, finding));
    json_real(json, "exact", finding->exact);
    if (findings->trips == 0)
        return;
    json_integer(json, "trips", findings->trips);
    json_real(json, "broke", (double)finding->broke / (double)findings->trips);
    json_real(json, "ahead", share_from(findings, finding, findings->options->setup.bankroll + 1));
    json_object(json, "percentiles");
    for (int32_t i = 0; i < COUNT_OF(PERCENTILES); i++)
        json_integer(json, phrase("%d", PERCENTILES[i]).text,
                     percentile(findings, finding, PERCENTILES[i]));
    json_object_end(json);
    Bin bins[BINS];
    json_array(json, "histogram");
    for (int32_t i = 0, count = make_histogram(findings, finding, bins); i < count; i++) {
        json_object(json, NULL);
        json_integer(json, "from", bins[i].from);
        json_real(json, "share", bins[i].share);
        json_object_end(json);
    }
    json_array_end(json);
}

void findings_json(const Findings *findings, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_string(&json, "game", findings->game->id);
    json_string(&json, "seed", phrase("%" PRIu64, findings->options->setup.seed).text);
    json_bool(&json, "interrupted", findings->interrupted);
    write_finding(findings, &findings->at[0], &json);
    if (!isnan(findings->off_full_shoe))
        json_real(&json, "exact_off_full_shoe", findings->off_full_shoe);
    if (findings->at[0].system != NULL) {
        json_array(&json, "strategies");
        for (int32_t i = 0; i < findings->count; i++) {
            json_object(&json, NULL);
            write_finding(findings, &findings->at[i], &json);
            json_object_end(&json);
        }
        json_array_end(&json);
    }
    json_line_end(&json);
}
