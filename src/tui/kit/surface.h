/* What the next frame will show, cell by cell. Drawing reads it too: text takes the colour beneath
 * it, shadows darken it, and lines join. */
#ifndef FELT_TUI_KIT_SURFACE_H
#define FELT_TUI_KIT_SURFACE_H

#include "palette.h"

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
    uint16_t arms; /* Of a line: see lines.c. */
    uint16_t is_art;
} ScreenCell;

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

/* Gives what has changed in `area` to the curses window that lies there. False if nothing has. */
bool surface_show(Surface *surface, Palette *palette, void *window, Rect area);

#endif
