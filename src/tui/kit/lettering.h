/* Large numerals and capitals, in a font five pixels high; and a little Chinese, at even scales. */
#ifndef FELT_TUI_KIT_LETTERING_H
#define FELT_TUI_KIT_LETTERING_H

#include "canvas.h"

enum { LARGE_ROWS = 3 }; /* At a scale of 1. */

/* The columns that it takes; 0 if this terminal or the font cannot show it. */
int32_t large_width(Canvas canvas, const char *text, int32_t scale);

/* `y` is in pixels. ASCII has even scales, and numerals at a scale of 1. */
void draw_large(Canvas canvas, int32_t y, int32_t x, Tone ink, const char *text, int32_t scale);

/* A name in capitals, for the font. */
Phrase lettering_capitals(const char *text);

/* "L I K E  T H I S" */
Phrase lettering_spaced(const char *text);

/* Centres the text in `area`, as large as fits up to `scale`: in the font, or with its letters
 * spaced, or plainly. Returns the cells that it takes. */
Rect draw_lettering(Canvas canvas, Rect area, Tone ink, const char *text, int32_t scale);

#endif
