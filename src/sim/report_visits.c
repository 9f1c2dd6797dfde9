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

static const char *name_of(const Prospect *prospect)
{
    return prospect->script != NULL ? prospect->script->name : _("the player");
}

static Phrase estimate_text(Estimate estimate)
{
    const Phrase value = dollars_text(estimate.value, true);
    return estimate.error >= 1
               ? phrase("%s ±%s", value.text, dollars_text(estimate.error, false).text)
               : value;
}

static void speak_dollars(const Prospect *prospect, Buffer *out)
{
    static const char *const forms[2][2] = {{N_("%1$s loses %2$s an hour, and %3$s a visit."),
                                             N_("%1$s loses %2$s an hour, but wins %3$s a visit.")},
                                            {N_("%1$s wins %2$s an hour, but loses %3$s a visit."),
                                             N_("%1$s wins %2$s an hour, and %3$s a visit.")}};
    const char *const form = _(forms[prospect->hour.value > 0][prospect->visit.value > 0]);
    Phrase text =
        phrase(form, name_of(prospect), dollars_text(fabs(prospect->hour.value), false).text,
               dollars_text(fabs(prospect->visit.value), false).text);
    if (prospect->visit.error >= 1)
        phrase_then(&text, phrase(_("The standard error is %s a visit."),
                                  dollars_text(prospect->visit.error, false).text)
                               .text);
    phrase_then(&text, phrase(_("It wagers %1$s, and leaves ahead %2$.1f%% of the time."),
                              dollars_text(round(prospect->wagered / DOLLAR) * DOLLAR, false).text,
                              100 * prospect->ahead)
                           .text);
    buffer_add(out, "%s\n", text.text);
}

void report_dollars(const Forecast *forecast, bool is_spoken, Buffer *out)
{
    Columns table = {.widths = {-17, 9, 9, 9, 7, 15}};
    if (!is_spoken)
        buffer_add(&table.rows, "\t%s\t%s\t%s\t%s\t%s\n", C_("column", "an hour"),
                   C_("column", "a visit"), C_("column", "wagered"), C_("column", "ahead"),
                   C_("column", "worst drawdown"));
    for (const Prospect *at = forecast->at; at < forecast->at + forecast->count; at++)
        if (is_spoken)
            speak_dollars(at, out);
        else
            buffer_add(&table.rows, "%s\t%s\t %s\t%s\t%.1f%%\t%s\n", name_of(at),
                       dollars_text(at->hour.value, true).text, estimate_text(at->visit).text,
                       dollars_text(round(at->wagered / DOLLAR) * DOLLAR, false).text,
                       100 * at->ahead, dollars_text((double)at->worst_drawdown, false).text);
    columns_finish(&table, out);
    buffer_add(out, "%s", is_spoken ? "" : "\n");
}

static void add_sentences(const Prospect *prospect, Buffer *out)
{
    static const char *const endings[ENDS_IN_FAULT] = {
        [ENDS_SHORT] = N_("%.2f%% could not make the next bet."),
        [ENDS_AT_GOAL] = N_("%.2f%% reach the win goal."),
        [ENDS_AT_LIMIT] = N_("%.2f%% reach the loss limit."),
        [ENDS_BY_QUITTING] = N_("%.2f%% quit.")};
    Phrase text = phrase(_("%.2f%% of visits leave ahead."), 100 * prospect->ahead);
    for (Ending ending = ENDS_SHORT; ending < ENDS_IN_FAULT; ending++)
        if (prospect->endings[ending] > 0)
            phrase_then(&text, phrase(_(endings[ending]), 100 * prospect->endings[ending]).text);
    Phrase at[PERCENTILE_COUNT];
    for (int32_t i = 0; i < PERCENTILE_COUNT; i++)
        at[i] = money_text(whole_dollars(prospect->percentiles[i] + DOLLAR / 2));
    phrase_then(
        &text,
        phrase(_("The middle one ends with %1$s, half end with %2$s to %3$s, and nine in ten "
                 "with %4$s to %5$s."),
               at[2].text, at[1].text, at[3].text, at[0].text, at[4].text)
            .text);
    phrase_then(
        &text,
        phrase(_("A visit's longest fall from a peak is %1$s on average, and %2$s at worst."),
               dollars_text(round(prospect->mean_drawdown / DOLLAR) * DOLLAR, false).text,
               dollars_text((double)prospect->worst_drawdown, false).text)
            .text);
    buffer_add_wrapped(out, text.text);
}

static void add_histogram(const Forecast *forecast, const Prospect *prospect, Buffer *out)
{
    for (int32_t i = 0; i < forecast->bins.count; i++) {
        const Money from = forecast->bins.from + i * forecast->bins.width;
        const Phrase least = phrase("%10s", money_within(from, false, LABEL_COLUMNS).text);
        const int64_t length = llround(prospect->shares[i] / forecast->tallest_bin * BAR_COLUMNS);
        /* TRANSLATORS: The least amount of a histogram's bar. */
        buffer_add(out, "  %s %6.2f%%%s", phrase(_("from %s"), least.text).text,
                   100 * prospect->shares[i], length > 0 ? " " : "");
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

static Phrase chart_row(const Forecast *forecast, const Prospect *prospect, Span span, int32_t row)
{
    static const char *const marks[DRAWN_CURVES] = {"•", "o", "+"};
    const bool is_start = row == row_of(span, forecast->bankroll);
    Phrase line = phrase_empty();
    int32_t drawn = 0;
    for (int32_t column = 0; column < CHART_COLUMNS; column++) {
        const int32_t point = column * (CURVE_POINTS - 1) / (CHART_COLUMNS - 1);
        const char *mark = is_start ? "·" : NULL;
        for (int32_t curve = min32(DRAWN_CURVES, forecast->curve_count) - 1; curve >= 0; curve--)
            mark = row_of(span, prospect->curves[curve][point]) == row ? marks[curve] : mark;
        if (mark != NULL) {
            phrase_add(&line, "%*s%s", column - drawn, "", mark);
            drawn = column + 1;
        }
    }
    return line;
}

static void add_curves(const Forecast *forecast, const Prospect *prospect, Buffer *out)
{
    const Span span = forecast_span(forecast, DRAWN_CURVES);
    buffer_add(out, "\n%s\n", _("The chips through the first visits:"));
    for (int32_t row = 0; row < CHART_ROWS; row++) {
        const bool is_start = row == row_of(span, forecast->bankroll);
        const Money level = is_start ? forecast->bankroll : row == 0 ? span.high : span.low;
        const bool has_label = is_start || row == 0 || row == CHART_ROWS - 1;
        buffer_add(out, "  %10s %s%s\n",
                   has_label ? money_within(whole_dollars(level), false, LABEL_COLUMNS).text : "",
                   has_label ? "┤" : "│", chart_row(forecast, prospect, span, row).text);
    }
}

void report_visit(const Forecast *forecast, const Prospect *prospect, bool is_spoken, Buffer *out)
{
    buffer_add(out, "\n");
    if (prospect->script != NULL)
        buffer_add(out, is_spoken ? C_("a heading", "%s:\n") : "── %s ──\n",
                   prospect->script->name);
    add_sentences(prospect, out);
    if (is_spoken)
        return;
    buffer_add(out, "\n");
    add_histogram(forecast, prospect, out);
    add_curves(forecast, prospect, out);
}
