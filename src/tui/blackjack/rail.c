#include "rail.h"

#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

#include <math.h>
#include <stdlib.h>

enum { RIMMED_ROWS = 29, PADDED_ROWS = 32, BROAD_ROWS = 44, BROAD_COLUMNS = 75 };

Rail rail_of(Canvas table, int32_t curve)
{
    const bool solid = canvas_is_solid(table);
    const int32_t padding = solid ? (table.rows >= PADDED_ROWS) + (table.rows >= BROAD_ROWS) : 0;
    return (Rail){.rows = table.rows,
                  .columns = table.columns,
                  .far = table.rows >= RIMMED_ROWS,
                  .side = padding > 0 ? 2 + padding : 1 + (solid && table.columns >= BROAD_COLUMNS),
                  .near = 2 + padding,
                  .curve = max32(curve, LEAST_CURVE + padding)};
}

/* The pixel at which a curve inside the rail's outer edge crosses `x`; 0 beyond its ends. */
static double edge_at(const Rail *rail, double x, double across, double down)
{
    const double middle = rail->columns / 2.0;
    const double out = fabs(x - middle) / (middle - across);
    if (out > 1)
        return 0;
    /* An ellipse has 2. The shallower the curve, the squarer, which leaves room for the outer
     * seats. */
    const double squareness = 2.4 + 100 / pow(rail->curve - rail->near, 2);
    return 2 * rail->rows - rail->curve +
           (rail->curve - down) * pow(1 - pow(out, squareness), 1 / squareness);
}

int32_t rail_floor(const Rail *rail, Rect area)
{
    /* The curve falls towards the middle, so the outermost half cell decides. */
    const double x = min32(area.column, rail->columns - area.column - area.columns) + 0.25;
    return x < 0 ? 0 : (int32_t)((edge_at(rail, x, rail->side, rail->near) + 0.5) / 2);
}

/* Where the rail's outside, its lit lip and the felt end, down one half of a column. */
typedef struct RailEdges {
    double rail;
    double lip;
    double felt;
} RailEdges;

static RailEdges edges_at(const Rail *rail, double x)
{
    const double lip = rail->near > 2; /* A thin rail has no room for two tones. */
    return (RailEdges){edge_at(rail, x, 0, 0), edge_at(rail, x, rail->side - lip, rail->near - lip),
                       edge_at(rail, x, rail->side, rail->near)};
}

static Tone tone_at(const Rail *rail, RailEdges edges, int32_t y)
{
    const int32_t top = 2 * rail->far;
    if (y + 0.5 < edges.felt && y >= top)
        return TONE_FELT;
    if (y + 0.5 < edges.lip && y >= top - 1)
        return TONE_RAIL_EDGE;
    return y + 0.5 < edges.rail ? TONE_RAIL : TONE_SCREEN;
}

static void draw_rail_column(Canvas table, const Rail *rail, int32_t column)
{
    const RailEdges left = edges_at(rail, column + 0.25);
    const RailEdges right = edges_at(rail, column + 0.75);
    const int32_t floor = rail_floor_at(rail, column);
    canvas_patch(table, (Rect){rail->far, column, floor - rail->far, 1}, TONE_FELT);
    for (int32_t row = 0; row < rail->rows; row++) {
        if (row >= rail->far && row < floor)
            continue;
        const Tone quarters[] = {tone_at(rail, left, 2 * row), tone_at(rail, right, 2 * row),
                                 tone_at(rail, left, 2 * row + 1),
                                 tone_at(rail, right, 2 * row + 1)};
        pixels_quarters(table, row, column, quarters);
    }
    if (rail->far > 0 && (column == 0 || column == rail->columns - 1))
        pixel_set(table, 0, column, TONE_SCREEN);
}

void draw_curve_step(Canvas canvas, int32_t column, int32_t row, int32_t next_row, Tone ink)
{
    if (next_row != row)
        draw_line(canvas, (Rect){min32(row, next_row), column, abs(next_row - row) + 1, 1}, ink);
    draw_line(canvas, (Rect){next_row, column, 1, 2}, ink);
}

/* Each step is on the outer of its two columns, so that the line keeps off the felt. */
static void draw_rail_in_lines(Canvas table, const Rail *rail)
{
    const int32_t top = rail->far - 1;
    const int32_t last = rail->columns - 1;
    for (int32_t column = 1; column < last; column++) {
        const int32_t floor = rail_floor_at(rail, column);
        canvas_patch(table, (Rect){rail->far, column, floor - rail->far, 1}, TONE_FELT);
    }
    draw_line(table, (Rect){top, 0, 1, rail->columns}, TONE_LINE);
    int32_t row = top;
    for (int32_t column = 0; column < last; column++) {
        const int32_t next = rail_floor_at(rail, column + (2 * column < last));
        draw_curve_step(table, column, row, next, TONE_LINE);
        row = next;
    }
    draw_line(table, (Rect){top, last, row - top + 1, 1}, TONE_LINE);
}

void draw_curved_rail(Canvas table, const Rail *rail)
{
    if (!canvas_is_solid(table)) {
        draw_rail_in_lines(table, rail);
        return;
    }
    for (int32_t column = 0; column < rail->columns; column++)
        draw_rail_column(table, rail, column);
}
