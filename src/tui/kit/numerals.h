/* Rounded numerals, seven pixels high or twice that, in several widths. */
#ifndef FELT_TUI_KIT_NUMERALS_H
#define FELT_TUI_KIT_NUMERALS_H

#include "canvas.h"

/* Centres the number in `area`, as large as fits: in these, or in lettering, or plainly. */
void draw_numerals(Canvas canvas, Rect area, Tone ink, int64_t number);

#endif
