/* The lobby's picture: a corner of the table, with a point on. */
#include "casino.h"
#include "tui/kit/lettering.h"
#include "tui/kit/widgets.h"

enum { BOX_ROWS = 5, LINE_ROWS = 5, LEAST_DICE_ROWS = 7, WIDEST = 91, TALLEST = 27, POINT = 8 };
enum { NARROWEST_BOX = 8 };

static void draw_numbers(Canvas canvas, int32_t rows)
{
    const int32_t count = clamp32((canvas.columns - 1) / NARROWEST_BOX, 1, BOX_COUNT);
    const int32_t pitch = (canvas.columns - 1) / count;
    const int32_t left = (canvas.columns - 1 - pitch * count) / 2;
    for (int32_t box = 0; box < count; box++) {
        const Rect frame = {0, left + box * pitch, rows, pitch + 1};
        const int32_t number = totals_at(USUAL_BOXES, (BOX_COUNT - count) / 2 + box);
        draw_box(canvas, frame, TONE_LINE);
        draw_lettering(canvas, rect_grown(frame, -1), TONE_GOLD, phrase("%d", number).text,
                       pitch >= 15 ? 2 : 1);
        if (number == POINT)
            draw_puck(canvas, rows - 1, middle_column(frame), 1, true);
    }
}

static void draw_pass_line(Canvas canvas, Rect frame)
{
    const Rect inside = rect_grown(frame, -1);
    const int32_t chips = 2 * CHIP_COLUMNS + 2;
    draw_box(canvas, frame, TONE_LINE);
    draw_lettering(canvas, (Rect){inside.row, inside.column, inside.rows, inside.columns - chips},
                   TONE_BRIGHT, _("PASS LINE"), 1);
    draw_round_chip(canvas, inside.row + 1, column_after(inside) - chips + CHIP_COLUMNS / 2,
                    5 * DOLLAR, NO_SEAT);
    draw_round_chip(canvas, inside.row + 1, column_after(inside) - 2 - CHIP_COLUMNS / 2,
                    25 * DOLLAR, NO_SEAT);
}

void draw_casino_craps_picture(Canvas whole)
{
    const int32_t columns = min32(whole.columns, WIDEST);
    const int32_t rows = min32(whole.rows, TALLEST);
    const Canvas canvas = canvas_part(
        whole, (Rect){(whole.rows - rows) / 2, (whole.columns - columns) / 2, rows, columns});
    const int32_t spare = rows - LEAST_DICE_ROWS;
    const int32_t top = spare < 3                              ? 0
                        : spare <= BOX_ROWS                    ? 3
                        : rows == TALLEST && columns == WIDEST ? BOX_ROWS + 3
                                                               : BOX_ROWS;
    const int32_t foot = spare > top + LINE_ROWS ? LINE_ROWS : 0;
    const int32_t side =
        columns >= 24 + 2 * (CHIP_COLUMNS + 1) ? max32(CHIP_COLUMNS + 1, columns / 6) : 0;
    const Rect dice = {top + (top >= BOX_ROWS), side, rows - top - (top >= BOX_ROWS) - foot,
                       columns - 2 * side};
    if (top > 0)
        draw_numbers(canvas, top);
    if (foot > 0)
        draw_pass_line(canvas, (Rect){rows - foot, 0, foot, columns});
    if (side > 0) {
        draw_round_chip(canvas, dice.row + dice.rows / 2 + 1, side / 2, 30 * DOLLAR, NO_SEAT);
        draw_round_chip(canvas, dice.row + dice.rows / 2 - 1, columns - 1 - side / 2, 300 * DOLLAR,
                        NO_SEAT);
    }
    draw_pair(canvas_part(canvas, dice), (Dice){3, 5});
}
