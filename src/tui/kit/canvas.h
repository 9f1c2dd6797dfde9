/* A canvas is a part of the screen, with a background. Whatever falls outside is cut. */
#ifndef FELT_TUI_KIT_CANVAS_H
#define FELT_TUI_KIT_CANVAS_H

#include "felt/art/art.h"
#include "palette.h"
#include "press.h"

enum { RUNES_PER_CELL = 4 }; /* A character and its accents. */

typedef struct Rect {
    int32_t row;
    int32_t column;
    int32_t rows;
    int32_t columns;
} Rect;

typedef struct ScreenCell {
    Rune runes[RUNES_PER_CELL]; /* All zero in the second column of a wide character. */
    uint16_t ink;
    uint16_t paper;
    uint16_t arms; /* Of a line: see widgets.c. */
    uint16_t is_art;
} ScreenCell;

/* What the next frame will show, cell by cell. Drawing reads it too: text takes the colour beneath
 * it, shadows darken it, and lines join. */
typedef struct Surface {
    int32_t rows;
    int32_t columns;
    ScreenCell *cells;
    ScreenCell *shown; /* What curses has been given. */
} Surface;

/* Empties it, and forgets what has been shown. */
void surface_resize(Surface *surface, int32_t rows, int32_t columns);

static inline ScreenCell *surface_at(const Surface *surface, int32_t row, int32_t column)
{
    return &surface->cells[row * surface->columns + column];
}

/* Blanks the other half of any wide character that this covers. */
void surface_put(Surface *surface, int32_t row, int32_t column, ScreenCell cell);

static inline void cell_blank(ScreenCell *cell)
{
    *cell = (ScreenCell){{' '}, .ink = TONE_BRIGHT, .paper = cell->paper};
}

/* Which characters the terminal has. The Linux console's fonts hold only a few hundred. */
typedef enum Glyphs { GLYPHS_ASCII, GLYPHS_CONSOLE, GLYPHS_ALL } Glyphs;

typedef struct Hotspot {
    Rect area; /* On the screen. */
    int32_t target;
    Hotkey hotkey;
    Key key;
} Hotspot;

/* What all canvases share. */
typedef struct Display {
    Surface surface;
    Palette palette;
    Glyphs glyphs;
    bool lines_are_wide; /* Then only ASCII and what is wide everywhere can be trusted. */
    const Art *art;
    const Keymap *keymap;
    Hotspot *hotspots;
    size_t hotspot_capacity;
    int32_t hotspot_count;
    int32_t cursor_row;
    int32_t cursor_column;
    bool cursor_shown;
} Display;

typedef struct Canvas {
    Display *display;
    Rect clip; /* On the screen. */
    int32_t top;
    int32_t left;
    int32_t rows;
    int32_t columns;
    Tone paper;
} Canvas;

/* Whether `width` cells from this one lie inside. */
bool rect_holds(Rect area, int32_t row, int32_t column, int32_t width);

static inline int32_t row_after(Rect area)
{
    return area.row + area.rows;
}

static inline int32_t column_after(Rect area)
{
    return area.column + area.columns;
}

static inline int32_t middle_row(Rect area)
{
    return area.row + (area.rows - 1) / 2;
}

static inline int32_t middle_column(Rect area)
{
    return area.column + area.columns / 2;
}

/* Larger by `cells` on every side. */
static inline Rect rect_grown(Rect area, int32_t cells)
{
    return (Rect){area.row - cells, area.column - cells, area.rows + 2 * cells,
                  area.columns + 2 * cells};
}

Canvas canvas_part(Canvas canvas, Rect area);
Canvas canvas_row(Canvas canvas, int32_t row);
Canvas canvas_on(Canvas canvas, Tone paper);

/* The same coordinates, but only `area` can be drawn on. */
Canvas canvas_clipped(Canvas canvas, Rect area);

/* The whole or a part, on `paper`, cleared. */
Canvas canvas_fill(Canvas canvas, Tone paper);
Canvas canvas_patch(Canvas canvas, Rect area, Tone paper);

/* Whether there are pixels to draw with. If not, things are drawn in outline. */
bool canvas_is_solid(Canvas canvas);

/* What has been drawn there; NULL outside the canvas. */
ScreenCell *canvas_cell(Canvas canvas, int32_t row, int32_t column);

void canvas_clear(Canvas canvas);
void canvas_rune(Canvas canvas, int32_t row, int32_t column, Tone ink, Rune rune);
void canvas_repeat(Canvas canvas, Rect area, Tone ink, Rune rune);

/* Returns the column after the text. */
int32_t canvas_text(Canvas canvas, int32_t row, int32_t column, Tone ink, const char *text);

/* These two return the column where the text starts. `end` is the column after it. */
int32_t canvas_centred(Canvas canvas, int32_t row, Tone ink, const char *text);
int32_t canvas_right(Canvas canvas, int32_t row, int32_t end, Tone ink, const char *text);

/* Wraps at the canvas's width, and returns the row after the text. */
int32_t canvas_wrapped(Canvas canvas, int32_t row, Tone ink, const char *text);
int32_t wrapped_rows(const char *text, int32_t columns);

/* Puts the terminal's real cursor here, where screen readers look for the highlighted item. */
void canvas_focus(Canvas canvas, int32_t row, int32_t column);

/* Makes the whole canvas clickable, as a numbered target, a hotkey or a fixed key. */
void canvas_target(Canvas canvas, int32_t target);
void canvas_hotkey(Canvas canvas, Hotkey hotkey);
void canvas_key(Canvas canvas, Key key);

/* A click on it is that key, pressed on that target. */
void canvas_target_key(Canvas canvas, int32_t target, Key key);

#endif
