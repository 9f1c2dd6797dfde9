#include "surface.h"

#include "curses_api.h"

#include <stdlib.h>
#include <string.h>

void surface_resize(Surface *surface, int32_t rows, int32_t columns)
{
    const size_t count = (size_t)rows * (size_t)columns;
    free(surface->cells);
    *surface = (Surface){.rows = rows, .columns = columns};
    if (count > 0) {
        surface->cells = allocate(2 * count * sizeof(ScreenCell));
        surface->shown = surface->cells + count;
    }
}

static void blank(ScreenCell *cell)
{
    *cell = (ScreenCell){{' '}, .ink = TONE_BRIGHT, .paper = cell->paper};
}

void surface_put(Surface *surface, int32_t row, int32_t column, ScreenCell cell)
{
    ScreenCell *const place = surface_at(surface, row, column);
    if (cell.runes[0] != 0 && place->runes[0] == 0 && column > 0)
        blank(place - 1);
    if (column + 1 < surface->columns && place[1].runes[0] == 0)
        blank(place + 1);
    *place = cell;
}

/* Each change of colour costs the terminal twenty bytes, so a blank keeps the ink before it. */
static void lend_ink_to_blanks(ScreenCell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (cells[i].runes[0] != ' ')
            continue;
        if (i == 0 || cells[i - 1].paper != cells[i].paper) {
            blank(&cells[i]);
        } else {
            cells[i].ink = cells[i - 1].ink;
            cells[i].is_art = cells[i - 1].is_art;
        }
    }
}

static void show_cell(const ScreenCell *cell, Palette *palette, WINDOW *window, int32_t row,
                      int32_t column)
{
    wchar_t characters[RUNES_PER_CELL + 1] = {0};
    for (int32_t i = 0; i < RUNES_PER_CELL; i++)
        characters[i] = (wchar_t)cell->runes[i];
    const Style style = palette_style(palette, (Tone)cell->ink, (Tone)cell->paper, cell->is_art);
    cchar_t made;
    setcchar(&made, characters, style.attributes, style.pair, NULL);
    mvwadd_wch(window, row, column, &made);
}

bool surface_show(Surface *surface, Palette *palette, void *window, Rect area)
{
    bool changed = false;
    for (int32_t row = 0; row < area.rows; row++) {
        const ptrdiff_t start = surface_at(surface, area.row + row, area.column) - surface->cells;
        ScreenCell *const cells = surface->cells + start;
        ScreenCell *const shown = surface->shown + start;
        const size_t size = (size_t)area.columns * sizeof *cells;
        lend_ink_to_blanks(cells, area.columns);
        if (memcmp(cells, shown, size) == 0)
            continue;
        for (int32_t column = 0; column < area.columns; column++)
            if (cells[column].runes[0] != 0 &&
                memcmp(&cells[column], &shown[column], sizeof *cells) != 0)
                show_cell(&cells[column], palette, window, row, column);
        memcpy(shown, cells, size);
        changed = true;
    }
    return changed;
}
