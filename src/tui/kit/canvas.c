#include "canvas.h"

#include <stdlib.h>
#include <wchar.h>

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

void surface_put(Surface *surface, int32_t row, int32_t column, ScreenCell cell)
{
    ScreenCell *const place = surface_at(surface, row, column);
    if (cell.runes[0] != 0 && place->runes[0] == 0 && column > 0)
        cell_blank(place - 1);
    if (column + 1 < surface->columns && place[1].runes[0] == 0)
        cell_blank(place + 1);
    *place = cell;
}

static Rect overlap(Rect a, Rect b)
{
    const int32_t row = max32(a.row, b.row);
    const int32_t column = max32(a.column, b.column);
    return (Rect){row, column, max32(0, min32(a.row + a.rows, b.row + b.rows) - row),
                  max32(0, min32(a.column + a.columns, b.column + b.columns) - column)};
}

bool rect_holds(Rect area, int32_t row, int32_t column, int32_t width)
{
    return row >= area.row && row < area.row + area.rows && column >= area.column &&
           column + width <= area.column + area.columns;
}

Canvas canvas_part(Canvas canvas, Rect area)
{
    canvas.top += area.row;
    canvas.left += area.column;
    canvas.rows = area.rows;
    canvas.columns = area.columns;
    canvas.clip = overlap(canvas.clip, (Rect){canvas.top, canvas.left, area.rows, area.columns});
    return canvas;
}

Canvas canvas_row(Canvas canvas, int32_t row)
{
    return canvas_part(canvas, (Rect){row, 0, 1, canvas.columns});
}

Canvas canvas_clipped(Canvas canvas, Rect area)
{
    canvas.clip = canvas_part(canvas, area).clip;
    return canvas;
}

Canvas canvas_on(Canvas canvas, Tone paper)
{
    canvas.paper = paper;
    return canvas;
}

Canvas canvas_fill(Canvas canvas, Tone paper)
{
    canvas.paper = paper;
    canvas_clear(canvas);
    return canvas;
}

Canvas canvas_patch(Canvas canvas, Rect area, Tone paper)
{
    return canvas_fill(canvas_part(canvas, area), paper);
}

bool canvas_is_solid(Canvas canvas)
{
    const Display *const display = canvas.display;
    return display->palette.colors == 256 && display->palette.theme != THEME_TERMINAL &&
           display->glyphs == GLYPHS_ALL;
}

static Rune shown_rune(const Display *display, Rune rune)
{
    const Glyphs glyphs = display->glyphs;
    static const Rune console[][2] = {{L'╭', L'┌'}, {L'╮', L'┐'}, {L'╰', L'└'}, {L'╯', L'┘'},
                                      {L'▸', L'>'}, {L'◂', L'<'}, {L'●', L'■'}, {L'★', L'*'},
                                      {L'▪', L'■'}, {L'○', L'o'}, {L'━', L'═'}, {L'┃', L'║'},
                                      {L'┏', L'╔'}, {L'┓', L'╗'}, {L'┗', L'╚'}, {L'┛', L'╝'}};
    if (glyphs == GLYPHS_ASCII && !(display->lines_are_wide && rune_width(rune) == 2))
        return (Rune)rune_to_ascii(rune);
    for (int32_t i = 0; i < COUNT_OF(console) && glyphs == GLYPHS_CONSOLE; i++)
        if (console[i][0] == rune)
            return console[i][1];
    return rune_is_printable(rune) && (rune < 0x80 || wcwidth((wchar_t)rune) >= 0) ? rune : '?';
}

ScreenCell *canvas_cell(Canvas canvas, int32_t row, int32_t column)
{
    row += canvas.top;
    column += canvas.left;
    return rect_holds(canvas.clip, row, column, 1)
               ? surface_at(&canvas.display->surface, row, column)
               : NULL;
}

static void put(Canvas canvas, int32_t row, int32_t column, ScreenCell cell)
{
    Surface *const surface = &canvas.display->surface;
    cell.paper = canvas.paper == TONE_UNDER ? surface_at(surface, row, column)->paper
                                            : (uint16_t)canvas.paper;
    surface_put(surface, row, column, cell);
}

void canvas_repeat(Canvas canvas, Rect area, Tone ink, Rune rune)
{
    const Rect clip = canvas_part(canvas, area).clip;
    const ScreenCell cell = {{shown_rune(canvas.display, rune)}, .ink = (uint16_t)ink};
    for (int32_t row = clip.row; row < clip.row + clip.rows; row++)
        for (int32_t column = clip.column; column < clip.column + clip.columns; column++)
            put(canvas, row, column, cell);
}

void canvas_clear(Canvas canvas)
{
    canvas_repeat(canvas, (Rect){0, 0, canvas.rows, canvas.columns}, TONE_TEXT, ' ');
}

void canvas_rune(Canvas canvas, int32_t row, int32_t column, Tone ink, Rune rune)
{
    canvas_repeat(canvas, (Rect){row, column, 1, 1}, ink, rune);
}

/* Takes a character and the accents that follow it. Returns its width. */
static int32_t next_cluster(const char **text, const Display *display, Rune runes[RUNES_PER_CELL])
{
    const Rune rune = text_next(text);
    int32_t count = 0;
    runes[count++] = shown_rune(display, rune);
    for (const char *next = *text; (uint8_t)*next >= 0x80; *text = next) {
        const Rune accent = text_next(&next);
        if (rune_width(accent) != 0)
            break;
        if (display->glyphs != GLYPHS_ASCII && count < RUNES_PER_CELL)
            runes[count++] = accent;
    }
    return rune_width(rune);
}

int32_t canvas_text(Canvas canvas, int32_t row, int32_t column, Tone ink, const char *text)
{
    while (*text != '\0') {
        ScreenCell cell = {.ink = (uint16_t)ink};
        const int32_t width = next_cluster(&text, canvas.display, cell.runes);
        if (width > 0 && rect_holds(canvas.clip, canvas.top + row, canvas.left + column, width)) {
            put(canvas, canvas.top + row, canvas.left + column, cell);
            if (width == 2)
                put(canvas, canvas.top + row, canvas.left + column + 1,
                    cell.runes[0] < 0x80 ? cell : (ScreenCell){0});
        }
        column += width;
    }
    return column;
}

int32_t canvas_centred(Canvas canvas, int32_t row, Tone ink, const char *text)
{
    const Phrase clipped = text_clipped(text, canvas.columns);
    const int32_t column = (canvas.columns - text_width(clipped.text)) / 2;
    canvas_text(canvas, row, column, ink, clipped.text);
    return column;
}

int32_t canvas_right(Canvas canvas, int32_t row, int32_t end, Tone ink, const char *text)
{
    const int32_t column = end - text_width(text);
    canvas_text(canvas, row, column, ink, text);
    return column;
}

int32_t canvas_wrapped(Canvas canvas, int32_t row, Tone ink, const char *text)
{
    while (*text != '\0')
        canvas_text(canvas, row++, 0, ink, text_wrap(&text, canvas.columns).text);
    return row;
}

int32_t wrapped_rows(const char *text, int32_t columns)
{
    int32_t rows = 0;
    for (; *text != '\0'; rows++)
        text_wrap(&text, columns);
    return rows;
}

void canvas_focus(Canvas canvas, int32_t row, int32_t column)
{
    canvas.display->cursor_row = canvas.top + row;
    canvas.display->cursor_column = canvas.left + column;
}

static void add_hotspot(Canvas canvas, int32_t target, Hotkey hotkey, Key key)
{
    Display *const display = canvas.display;
    display->hotspots = grow(display->hotspots, &display->hotspot_capacity,
                             (size_t)display->hotspot_count + 1, sizeof(Hotspot));
    display->hotspots[display->hotspot_count++] = (Hotspot){canvas.clip, target, hotkey, key};
}

void canvas_target(Canvas canvas, int32_t target)
{
    add_hotspot(canvas, target, HOTKEY_NONE, KEY_IS_CLICK);
}

void canvas_target_key(Canvas canvas, int32_t target, Key key)
{
    add_hotspot(canvas, target, HOTKEY_NONE, key);
}

void canvas_hotkey(Canvas canvas, Hotkey hotkey)
{
    add_hotspot(canvas, NO_TARGET, hotkey, KEY_IS_CLICK);
}

void canvas_key(Canvas canvas, Key key)
{
    add_hotspot(canvas, NO_TARGET, HOTKEY_NONE, key);
}
