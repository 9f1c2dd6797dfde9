#include "graph.h"

#include "pixels.h"
#include "widgets.h"

#include <stdlib.h>

enum { DEEP_BLUE = 24, DEEP_RED = 88 };

/* Straight from each value to the next. `progress` is from 0 to 1. */
static double value_at(const Money *values, int32_t count, double progress)
{
    const double place = progress * (count - 1);
    const int32_t before = (int32_t)place;
    const Money step = values[min32(before + 1, count - 1)] - values[before];
    return (double)values[before] + (double)step * (place - before);
}

void draw_graph(Canvas canvas, int32_t axis, const Money *values, int32_t count)
{
    const Canvas plot =
        canvas_part(canvas, (Rect){0, axis + 1, canvas.rows, canvas.columns - axis - 1});
    Money low = values[0];
    Money high = values[0];
    for (int32_t i = 0; i < count; i++) {
        low = min64(low, values[i]);
        high = max64(high, values[i]);
    }
    const double span = (double)max64(high - low, 1);
    const int32_t levels = 2 * plot.rows;
    const int32_t start = between(0, levels, (double)(values[0] - low) / span);
    const int32_t start_row = clamp32(plot.rows - 1 - start / 2, 0, plot.rows - 1);
    const Money labels[] = {high, low, values[0]};
    const int32_t label_rows[] = {0, plot.rows - 1, start_row};
    for (int32_t i = high > low ? 0 : 2; i < COUNT_OF(labels); i++)
        canvas_right(canvas_patch(canvas, (Rect){label_rows[i], 0, 1, axis}, canvas.paper), 0,
                     axis - 1, i == 2 ? TONE_GOLD : TONE_DIM,
                     money_within(labels[i], values[0] == 0 && i < 2, axis - 1).text);
    canvas_repeat(canvas, (Rect){0, axis, canvas.rows, 1}, TONE_LINE, L'│');
    canvas_repeat(plot, (Rect){start_row, 0, 1, plot.columns}, TONE_LINE, L'·');
    for (int32_t x = 0, last = start; x < plot.columns; x++) {
        const double value = value_at(values, count, (double)x / max32(1, plot.columns - 1));
        const int32_t height = between(0, levels, (value - (double)low) / span);
        const bool is_up = height > start;
        const int32_t depth = abs(height - start);
        const int32_t edge = min32(depth, max32(1, is_up ? height - last : last - height));
        const Canvas column = canvas_part(plot, (Rect){0, x, plot.rows, 1});
        if (canvas_is_solid(plot)) {
            const int32_t top = levels - max32(start, height);
            pixels_fill(column, (Rect){top, 0, depth, 1},
                        tone_of_color(is_up ? DEEP_BLUE : DEEP_RED));
            pixels_fill(column, (Rect){is_up ? top : top + depth - edge, 0, edge, 1},
                        is_up ? TONE_SEAT : TONE_BAD);
        } else {
            draw_column(column, min32(start, height), max32(start, height),
                        is_up ? TONE_BLUE : TONE_RED);
        }
        last = height;
    }
}
