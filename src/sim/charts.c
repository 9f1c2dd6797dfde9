/* The charts of a simulation's report. */
#include "felt/report/report.h"
#include "findings.h"

#include <math.h>

enum {
    BAR_COLUMNS = 40,
    LABEL_COLUMNS = 10,
    CHART_ROWS = 11,
    CHART_COLUMNS = 61,
    DRAWN_CURVES = 3
};

void report_histogram(Report *report, const Forecast *forecast, const SystemForecast *figures)
{
    report_gap(report);
    for (int32_t i = 0; i < forecast->bins.count; i++) {
        const Money from = forecast->bins.from + i * forecast->bins.width;
        const Phrase least = phrase("%10s", money_within(from, false, LABEL_COLUMNS).text);
        report_row(report, NULL);
        /* TRANSLATORS: The least amount of a histogram's bar. */
        report_text(report, COLUMN(NULL, "", -1), phrase(_("from %s"), least.text).text);
        report_share(report, COLUMN(NULL, "", 7, "%.2f%%"), figures->shares[i]);
        report_text(
            report, COLUMN(NULL, "", -1),
            bar_text(llround(figures->shares[i] / forecast->tallest_bin * BAR_COLUMNS)).text);
    }
}

static Phrase chart_row(const Forecast *forecast, const SystemForecast *figures, Span span,
                        int32_t row)
{
    static const char *const marks[DRAWN_CURVES] = {"•", "o", "+"};
    const bool is_start = row == span_level(span, forecast->bankroll, CHART_ROWS);
    Phrase line = phrase_empty();
    int32_t drawn = 0;
    for (int32_t column = 0; column < CHART_COLUMNS; column++) {
        const int32_t point = column * (CURVE_POINTS - 1) / (CHART_COLUMNS - 1);
        const char *mark = is_start ? "·" : NULL;
        for (int32_t curve = min32(DRAWN_CURVES, forecast->curve_count) - 1; curve >= 0; curve--)
            if (span_level(span, figures->curves[curve][point], CHART_ROWS) == row)
                mark = marks[curve];
        if (mark != NULL) {
            phrase_add(&line, "%*s%s", column - drawn, "", mark);
            drawn = column + 1;
        }
    }
    return line;
}

void report_curves(Report *report, const Forecast *forecast, const SystemForecast *figures)
{
    const Span span = forecast_span(forecast, DRAWN_CURVES);
    for (int32_t row = 0; row < CHART_ROWS; row++) {
        const bool is_start = row == span_level(span, forecast->bankroll, CHART_ROWS);
        const Money level = is_start ? forecast->bankroll : row == 0 ? span.high : span.low;
        const bool has_label = is_start || row == 0 || row == CHART_ROWS - 1;
        report_show(report, "  %10s %s%s",
                    has_label ? money_within(whole_dollars(level), false, LABEL_COLUMNS).text : "",
                    has_label ? "┤" : "│", chart_row(forecast, figures, span, row).text);
    }
}
