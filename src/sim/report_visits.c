/* The part of the readable report that is about visits. */
#include "findings.h"

#include "felt/base/columns.h"
#include "felt/base/text.h"

#include <math.h>

enum {
    BAR_COLUMNS = 40,
    CHART_ROWS = 11,
    CHART_COLUMNS = 61,
    DRAWN_CURVES = 3,
    LABEL_COLUMNS = 10
};

static const char *name_of(const SystemForecast *figures)
{
    return figures->script != NULL ? figures->script->name : _("the player");
}

static Phrase cell_of(Estimate gain)
{
    return phrase("%s%s%s", gain_cell(gain).text, gain.error == 0 ? "" : " ",
                  margin_cell(gain).text);
}

static void speak_dollars(const SystemForecast *figures, Buffer *out)
{
    buffer_add(out, "%s\n%s\n", hour_claim(figures->hour, name_of(figures)).text,
               sentences(visit_claim(figures->visit, name_of(figures)).text,
                         phrase(_("A visit wagers %s."), dollars_words(figures->wagered).text).text)
                   .text);
}

void report_dollars(const Forecast *forecast, bool is_spoken, Buffer *out)
{
    Columns table = {.widths = {-10, 9, 9, 8, 6, 10}};
    if (!is_spoken)
        buffer_add(&table.rows, "\t%s\t%s\t%s\t%s\t%s\n", C_("column", "an hour"),
                   C_("column", "a visit"), C_("column", "wagered"), C_("column", "ahead"),
                   C_("column", "worst fall"));
    for (const SystemForecast *at = forecast->at; at < forecast->at + forecast->count; at++)
        if (is_spoken)
            speak_dollars(at, out);
        else
            buffer_add(&table.rows, "%s\t %s\t %s\t%s\t%.1f%%\t%s\n", name_of(at),
                       cell_of(at->hour).text, cell_of(at->visit).text,
                       dollars_text(round(at->wagered.value / DOLLAR) * DOLLAR, false).text,
                       100 * at->ahead, dollars_text((double)at->worst_drawdown, false).text);
    columns_finish(&table, out);
    buffer_add(out, "%s", is_spoken ? "" : "\n");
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
    if (shares[ENDS_ON_TIME] > 0 &&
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

static void add_histogram(const Forecast *forecast, const SystemForecast *figures, Buffer *out)
{
    for (int32_t i = 0; i < forecast->bins.count; i++) {
        const Money from = forecast->bins.from + i * forecast->bins.width;
        const Phrase least = phrase("%10s", money_within(from, false, LABEL_COLUMNS).text);
        const int64_t length = llround(figures->shares[i] / forecast->tallest_bin * BAR_COLUMNS);
        /* TRANSLATORS: The least amount of a histogram's bar. */
        buffer_add(out, "  %s %6.2f%%%s", phrase(_("from %s"), least.text).text,
                   100 * figures->shares[i], length > 0 ? " " : "");
        for (int64_t column = 0; column < length; column++)
            buffer_add(out, "■");
        buffer_add(out, "\n");
    }
}

static int32_t row_of(Span span, Money chips)
{
    return (int32_t)lround((double)(span.high - chips) / (double)(span.high - span.low) *
                           (CHART_ROWS - 1));
}

static Phrase chart_row(const Forecast *forecast, const SystemForecast *figures, Span span,
                        int32_t row)
{
    static const char *const marks[DRAWN_CURVES] = {"•", "o", "+"};
    const bool is_start = row == row_of(span, forecast->bankroll);
    Phrase line = phrase_empty();
    int32_t drawn = 0;
    for (int32_t column = 0; column < CHART_COLUMNS; column++) {
        const int32_t point = column * (CURVE_POINTS - 1) / (CHART_COLUMNS - 1);
        const char *mark = is_start ? "·" : NULL;
        for (int32_t curve = min32(DRAWN_CURVES, forecast->curve_count) - 1; curve >= 0; curve--)
            mark = row_of(span, figures->curves[curve][point]) == row ? marks[curve] : mark;
        if (mark != NULL) {
            phrase_add(&line, "%*s%s", column - drawn, "", mark);
            drawn = column + 1;
        }
    }
    return line;
}

static void add_curves(const Forecast *forecast, const SystemForecast *figures, Buffer *out)
{
    const Span span = forecast_span(forecast, DRAWN_CURVES);
    buffer_add(out, "\n%s\n", _("The chips through the first visits:"));
    for (int32_t row = 0; row < CHART_ROWS; row++) {
        const bool is_start = row == row_of(span, forecast->bankroll);
        const Money level = is_start ? forecast->bankroll : row == 0 ? span.high : span.low;
        const bool has_label = is_start || row == 0 || row == CHART_ROWS - 1;
        buffer_add(out, "  %10s %s%s\n",
                   has_label ? money_within(whole_dollars(level), false, LABEL_COLUMNS).text : "",
                   has_label ? "┤" : "│", chart_row(forecast, figures, span, row).text);
    }
}

void report_visit(const Run *run, const Forecast *forecast, const SystemForecast *figures,
                  Buffer *out)
{
    const bool is_spoken = run->options->plain;
    buffer_add(out, "\n");
    if (figures->script != NULL)
        buffer_add(out, is_spoken ? C_("a heading", "%s:\n") : "── %s ──\n", figures->script->name);
    report_paragraph(run, endings_text(run, forecast, figures).text, out);
    report_paragraph(run, spread_text(figures).text, out);
    if (is_spoken)
        return;
    buffer_add(out, "\n");
    add_histogram(forecast, figures, out);
    add_curves(forecast, figures, out);
}
