/* A forecast's figures, its bankroll curves and its histograms. Each system has a seat's colour. */
#include "screens.h"
#include "tui/kit/pixels.h"

#include <math.h>
#include <stdlib.h>

enum { FIGURE_COLUMNS = 9, AXIS_COLUMNS = 7, NAME_COLUMNS = 18, ROWS_FOR_HISTOGRAM = 24 };

typedef enum ForecastFigure {
    FIGURE_HOUR,
    FIGURE_VISIT,
    FIGURE_AHEAD,
    FIGURE_SHORT,
    FIGURE_DRAWDOWN,
    FIGURE_WAGERED,
    FIGURE_VISIT_MARGIN,
    FIGURE_HOUR_MARGIN,
    FIGURE_COUNT
} ForecastFigure;

static Phrase dollars_within(double cents, bool with_sign)
{
    const Phrase text = dollars_text(cents, with_sign);
    return text_width(text.text) < FIGURE_COLUMNS
               ? text
               : money_within(llround(cents), with_sign, FIGURE_COLUMNS - 1);
}

static Phrase gain_within(Estimate gain)
{
    const Phrase text = gain_cell(gain);
    return text_width(text.text) < FIGURE_COLUMNS ? text : dollars_within(gain.value, true);
}

static Phrase margin_within(Estimate gain)
{
    const Phrase text = gain.error == 0 ? phrase("%s", C_("column", "exact")) : margin_cell(gain);
    return text_width(text.text) < FIGURE_COLUMNS ? text
                                                  : dollars_within(estimate_margin(gain), false);
}

static Tone tone_of_figure(const SystemForecast *expected, ForecastFigure figure)
{
    const Estimate gain = figure == FIGURE_HOUR ? expected->hour : expected->visit;
    return figure <= FIGURE_VISIT && estimate_conclusion(gain) != SHOWS_NEITHER
               ? tone_of_gain(llround(gain.value))
               : TONE_TEXT;
}

static Phrase figure_text(const SystemForecast *expected, ForecastFigure figure)
{
    switch (figure) {
    case FIGURE_HOUR: return gain_within(expected->hour);
    case FIGURE_VISIT: return gain_within(expected->visit);
    case FIGURE_AHEAD: return phrase("%.1f%%", 100 * expected->ahead);
    case FIGURE_SHORT: return phrase("%.1f%%", 100 * expected->endings[ENDS_SHORT]);
    case FIGURE_DRAWDOWN: return dollars_within((double)expected->worst_drawdown, false);
    case FIGURE_WAGERED:
        return dollars_within(round(expected->wagered.value / DOLLAR) * DOLLAR, false);
    case FIGURE_VISIT_MARGIN: return margin_within(expected->visit);
    default: return margin_within(expected->hour);
    }
}

static const char *mark_of(int32_t system)
{
    static const char *const marks[MOST_TICKED + 1] = {"•", "o", "+", "x"};
    return marks[(uint32_t)system % COUNT_OF(marks)];
}

/* Returns how many figures there was room for. */
static int32_t draw_figures(const Forecast *forecast, const Script *focus, Canvas canvas)
{
    const char *const headings[FIGURE_COUNT] = {C_("column", "an hour"),  C_("column", "a visit"),
                                                C_("column", "ahead"),    C_("column", "run out"),
                                                C_("column", "drawdown"), C_("column", "wagered"),
                                                C_("column", "± visit"),  C_("column", "± hour")};
    const int32_t count = min32((canvas.columns - NAME_COLUMNS) / FIGURE_COLUMNS, FIGURE_COUNT);
    const int32_t start = canvas.columns - count * FIGURE_COLUMNS;
    for (int32_t figure = 0; figure < count; figure++)
        canvas_right(canvas, 0, start + (figure + 1) * FIGURE_COLUMNS, TONE_DIM, headings[figure]);
    for (int32_t i = 0; i < forecast->count; i++) {
        const SystemForecast *const expected = &forecast->at[i];
        canvas_text(canvas, i + 1, 0, tone_of_seat(i), canvas_is_solid(canvas) ? "■" : mark_of(i));
        canvas_text(canvas, i + 1, 2, expected->script == focus ? TONE_STRONG : TONE_TEXT,
                    text_clipped(expected->script->name, start - 1).text);
        for (int32_t figure = 0; figure < count; figure++)
            canvas_right(canvas, i + 1, start + (figure + 1) * FIGURE_COLUMNS,
                         tone_of_figure(expected, (ForecastFigure)figure),
                         figure_text(expected, (ForecastFigure)figure).text);
    }
    return count;
}

static void draw_curve(Canvas chart, Span span, const Money *curve, int32_t system)
{
    const bool is_solid = canvas_is_solid(chart);
    const int32_t levels = chart.rows * (is_solid ? 2 : 1);
    int32_t before = span_level(span, curve[0], levels);
    for (int32_t x = 0; x < chart.columns; x++) {
        const int32_t point = x * (CURVE_POINTS - 1) / max32(chart.columns - 1, 1);
        const int32_t y = span_level(span, curve[point], levels);
        if (is_solid)
            pixels_fill(chart, (Rect){min32(y, before + 1), x, max32(abs(y - before), 1), 1},
                        tone_of_seat(system));
        else
            canvas_text(chart, y, x, tone_of_seat(system), mark_of(system));
        before = y;
    }
}

static void draw_curves(const Forecast *forecast, Canvas canvas)
{
    const int32_t curves = forecast->count > 1 ? 1 : min32(forecast->curve_count, 3);
    const Span span = forecast_span(forecast, curves);
    const Canvas chart = canvas_part(
        canvas, (Rect){1, AXIS_COLUMNS + 1, canvas.rows - 1, canvas.columns - AXIS_COLUMNS - 1});
    const int32_t start = span_level(span, forecast->bankroll, 2 * chart.rows) / 2;
    const Money labels[] = {span.high, span.low, forecast->bankroll};
    const int32_t rows[] = {0, chart.rows - 1, start};
    canvas_text(canvas, 0, 0, TONE_GOLD,
                curves > 1 ? _("The chips through three visits")
                           : _("The chips through one visit"));
    canvas_repeat(chart, (Rect){start, 0, 1, chart.columns}, TONE_LINE, L'·');
    for (int32_t i = 0; i < COUNT_OF(labels); i++)
        if (i == 2 || rows[i] != start)
            canvas_right(canvas, rows[i] + 1, AXIS_COLUMNS, TONE_DIM,
                         money_within(whole_dollars(labels[i]), false, AXIS_COLUMNS).text);
    for (int32_t i = 0; i < forecast->count; i++)
        for (int32_t curve = curves - 1; curve >= 0; curve--)
            draw_curve(chart, span, forecast->at[i].curves[curve], i + curve);
}

static void draw_histogram(const Forecast *forecast, Canvas canvas)
{
    const Bins bins = forecast->bins;
    const int32_t pitch = canvas.columns / bins.count;
    const int32_t bar = max32(1, (pitch - 1) / forecast->count);
    const int32_t rows = canvas.rows - 2;
    canvas_text(canvas, 0, 0, TONE_GOLD, _("What visits end with"));
    for (int32_t bin = 0, free_from = 0; bin < bins.count; bin++) {
        for (int32_t i = 0; i < forecast->count; i++)
            draw_column(
                canvas_part(canvas, (Rect){1, bin * pitch + i * bar, rows, bar}), 0,
                (int32_t)lround(forecast->at[i].shares[bin] / forecast->tallest_bin * 2 * rows),
                tone_of_seat(i));
        if (bin * pitch >= free_from)
            free_from = 1 + canvas_text(canvas, rows + 1, bin * pitch, TONE_DIM,
                                        money_within(bins.from + bin * bins.width, false, 6).text);
    }
}

/* What the table had no room for, and any flaw in the rules. Returns the next row. */
static int32_t draw_details(const SystemForecast *expected, int32_t figures, Canvas canvas,
                            int32_t row)
{
    if (figures < FIGURE_COUNT)
        canvas_text(canvas, row++, 2, TONE_DIM,
                    phrase(_("an hour %1$s · a visit %2$s"),
                           figure_text(expected, FIGURE_HOUR_MARGIN).text,
                           figure_text(expected, FIGURE_VISIT_MARGIN).text)
                        .text);
    if (figures <= FIGURE_DRAWDOWN)
        canvas_text(canvas, row++, 2, TONE_DIM,
                    phrase(_("worst drawdown %1$s · %2$s run out"),
                           figure_text(expected, FIGURE_DRAWDOWN).text,
                           figure_text(expected, FIGURE_SHORT).text)
                        .text);
    for (const char *flaw = expected->flaw.text; *flaw != '\0';)
        canvas_text(canvas, row++, 2, TONE_GOLD, text_wrap(&flaw, canvas.columns - 2).text);
    return row;
}

void draw_forecast(const Forecast *forecast, const Script *focus, Canvas canvas)
{
    int32_t row = forecast->count + 1;
    const int32_t figures = draw_figures(forecast, focus, canvas);
    for (const SystemForecast *at = forecast->at; at < forecast->at + forecast->count; at++)
        if (at->script == focus)
            row = draw_details(at, figures, canvas, row);
    const int32_t rest = canvas.rows - row - 1;
    const int32_t lower = canvas.rows >= ROWS_FOR_HISTOGRAM ? rest * 2 / 5 : 0;
    draw_curves(forecast, canvas_part(canvas, (Rect){row + 1, 0, rest - lower - (lower > 0),
                                                     canvas.columns}));
    if (lower > 0)
        draw_histogram(forecast,
                       canvas_part(canvas, (Rect){canvas.rows - lower, 0, lower, canvas.columns}));
}
