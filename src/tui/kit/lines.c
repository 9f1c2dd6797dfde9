#include "lines.h"

#include "widgets.h"

enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8 };

static void add_arms(Canvas canvas, int32_t row, int32_t column, uint32_t arms, Tone ink)
{
    static const Rune joints[] = {' ',  L'│', L'│', L'│', L'─', L'╯', L'╮', L'┤',
                                  L'─', L'╰', L'╭', L'├', L'─', L'┴', L'┬', L'┼'};
    ScreenCell *const cell = canvas_cell(canvas, row, column);
    if (cell == NULL)
        return;
    arms |= cell->arms;
    canvas_rune(canvas, row, column, ink, joints[arms]);
    cell->arms = (uint16_t)arms;
}

void draw_line(Canvas canvas, Rect area, Tone ink)
{
    for (int32_t row = 0; row < area.rows; row++)
        for (int32_t column = 0; column < area.columns; column++)
            add_arms(canvas, area.row + row, area.column + column,
                     (row > 0 ? ARM_UP : 0U) | (row < area.rows - 1 ? ARM_DOWN : 0U) |
                         (column > 0 ? ARM_LEFT : 0U) |
                         (column < area.columns - 1 ? ARM_RIGHT : 0U),
                     ink);
}

void draw_box(Canvas canvas, Rect area, Tone ink)
{
    draw_line(canvas, (Rect){area.row, area.column, 1, area.columns}, ink);
    draw_line(canvas, (Rect){area.row + area.rows - 1, area.column, 1, area.columns}, ink);
    draw_line(canvas, (Rect){area.row, area.column, area.rows, 1}, ink);
    draw_line(canvas, (Rect){area.row, area.column + area.columns - 1, area.rows, 1}, ink);
}

void draw_focus_box(Canvas canvas, Rect area)
{
    static const Rune heavy[] = {L'┏', L'━', L'┓', L'┃', L'┃', L'┗', L'━', L'┛'};
    static const Rune plain[] = {'#', '=', '#', '#', '#', '#', '=', '#'};
    draw_edges(canvas, area, TONE_GOLD, canvas.display->glyphs == GLYPHS_ASCII ? plain : heavy);
}
