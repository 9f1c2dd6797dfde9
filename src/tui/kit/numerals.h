/* Rounded numerals and capitals, seven pixels high or twice that, in several widths. */
#ifndef FELT_TUI_KIT_NUMERALS_H
#define FELT_TUI_KIT_NUMERALS_H

#include "canvas.h"

/* Centres the number in `area`, as large as fits: in these, or in lettering, or plainly. */
void draw_numerals(Canvas canvas, Rect area, Tone ink, int64_t number);

/* From the canvas's top left, in gold that darkens downwards: in these, or in lettering, or
 * plainly. Returns the rows that it takes. */
int32_t draw_headline(Canvas canvas, const char *text);

#endif
