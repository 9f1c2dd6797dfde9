#include "canvas.h"

#include "curses_api.h"

#include <string.h>

static Rect overlap(Rect a, Rect b)
{
    const int32_t row = max32(a.row, b.row);
    const int32_t column = max32(a.column, b.column);
    return (Rect){row, column, max32(0, min32(a.row + a.rows, b.row + b.rows) - row),
                  max32(0, min32(a.column + a.columns, b.column + b.columns) - column)};
}

static bool holds(Rect area, int32_t row, int32_t column, int32_t width)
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

Canvas canvas_on(Canvas canvas, Tone paper)
{
    canvas.paper = paper;
    return canvas;
}

Canvas canvas_patch(Canvas canvas, Rect area, Tone paper)
{
    const Canvas patch = canvas_on(canvas_part(canvas, area), paper);
    canvas_clear(patch);
    return patch;
}

bool canvas_is_solid(Canvas canvas)
{
    const Display *const display = canvas.display;
    return display->palette.colors == 256 && !display->palette.own_background &&
           display->glyphs == GLYPHS_ALL;
}

static Rune shown_rune(const Display *display, Rune rune)
{
    const Glyphs glyphs = display->glyphs;
    static const Rune console[][2] = {{L'╭', L'┌'}, {L'╮', L'┐'}, {L'╰', L'└'}, {L'╯', L'┘'},
                                      {L'▸', L'>'}, {L'◂', L'<'}, {L'●', L'■'}, {L'★', L'*'},
                                      {L'▪', L'■'}, {L'○', L'o'}};
    if (glyphs == GLYPHS_ASCII && !(display->lines_are_wide && rune_width(rune) == 2))
        return (Rune)rune_to_ascii(rune);
    for (int32_t i = 0; i < COUNT_OF(console) && glyphs == GLYPHS_CONSOLE; i++)
        if (console[i][0] == rune)
            return console[i][1];
    return rune_is_printable(rune) && (rune < 0x80 || wcwidth((wchar_t)rune) >= 0) ? rune : '?';
}

static cchar_t make_cell(Canvas canvas, Tone ink, const wchar_t *characters)
{
    const Style style = palette_style(&canvas.display->palette, ink, canvas.paper);
    cchar_t cell;
    setcchar(&cell, characters, style.attributes, style.pair, NULL);
    return cell;
}

void canvas_repeat(Canvas canvas, Rect area, Tone ink, Rune rune)
{
    const Rect clip = canvas_part(canvas, area).clip;
    const wchar_t characters[] = {(wchar_t)shown_rune(canvas.display, rune), 0};
    const cchar_t cell = make_cell(canvas, ink, characters);
    for (int32_t row = 0; row < clip.rows && clip.columns > 0; row++)
        mvwhline_set((WINDOW *)canvas.window, clip.row + row, clip.column, &cell, clip.columns);
}

void canvas_clear(Canvas canvas)
{
    /* In the ink of the edges of dice and cards, which then move without a change of colour. */
    const Tone ink =
        canvas.paper == TONE_FELT || canvas.paper == TONE_BAND ? TONE_BRIGHT : TONE_TEXT;
    canvas_repeat(canvas, (Rect){0, 0, canvas.rows, canvas.columns}, ink, ' ');
}

void canvas_rune(Canvas canvas, int32_t row, int32_t column, Tone ink, Rune rune)
{
    canvas_repeat(canvas, (Rect){row, column, 1, 1}, ink, rune);
}

/* Takes a character and the accents that follow it. Returns its width. */
static int32_t next_cluster(const char **text, const Display *display,
                            wchar_t characters[CCHARW_MAX + 1])
{
    const Rune rune = text_next(text);
    int32_t count = 0;
    characters[count++] = (wchar_t)shown_rune(display, rune);
    for (const char *next = *text; (uint8_t)*next >= 0x80; *text = next) {
        const Rune accent = text_next(&next);
        if (rune_width(accent) != 0)
            break;
        if (display->glyphs != GLYPHS_ASCII && count < CCHARW_MAX)
            characters[count++] = (wchar_t)accent;
    }
    characters[count] = 0;
    return rune_width(rune);
}

int32_t canvas_text(Canvas canvas, int32_t row, int32_t column, Tone ink, const char *text)
{
    WINDOW *const window = canvas.window;
    while (*text != '\0') {
        wchar_t characters[CCHARW_MAX + 1];
        const int32_t width = next_cluster(&text, canvas.display, characters);
        if (width > 0 && holds(canvas.clip, canvas.top + row, canvas.left + column, width)) {
            const cchar_t cell = make_cell(canvas, ink, characters);
            mvwadd_wch(window, canvas.top + row, canvas.left + column, &cell);
            if (width == 2 && characters[0] == '?')
                wadd_wch(window, &cell);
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

void canvas_focus(Canvas canvas, int32_t row, int32_t column)
{
    const WINDOW *const window = canvas.window;
    canvas.display->cursor_row = getbegy(window) + canvas.top + row;
    canvas.display->cursor_column = getbegx(window) + canvas.left + column;
}

static void add_hotspot(Canvas canvas, int32_t target, Hotkey hotkey, Key key)
{
    Display *const display = canvas.display;
    const WINDOW *const window = canvas.window;
    Rect area = canvas.clip;
    area.row += getbegy(window);
    area.column += getbegx(window);
    display->hotspots = grow(display->hotspots, &display->hotspot_capacity,
                             (size_t)display->hotspot_count + 1, sizeof(Hotspot));
    display->hotspots[display->hotspot_count++] = (Hotspot){area, target, hotkey, key};
}

void canvas_target(Canvas canvas, int32_t target)
{
    add_hotspot(canvas, target, HOTKEY_NONE, KEY_IS_CLICK);
}

void canvas_hotkey(Canvas canvas, Hotkey hotkey)
{
    add_hotspot(canvas, NO_TARGET, hotkey, KEY_IS_CLICK);
}

void canvas_key(Canvas canvas, Key key)
{
    add_hotspot(canvas, NO_TARGET, HOTKEY_NONE, key);
}

void display_resolve_click(const Display *display, Press *press)
{
    /* What was drawn last lies on top. */
    for (int32_t i = 0; i < display->hotspot_count; i++)
        if (holds(display->hotspots[i].area, press->row, press->column, 1)) {
            press->target = display->hotspots[i].target;
            press->hotkey = display->hotspots[i].hotkey;
            press->key = display->hotspots[i].key;
        }
}
