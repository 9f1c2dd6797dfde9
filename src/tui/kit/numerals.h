/* Rounded numerals of 5 x 7 pixels, for a total that has more room than lettering at a scale of 1
 * needs and too little for a scale of 2. The canvas must be solid. */
#ifndef FELT_TUI_KIT_NUMERALS_H
#define FELT_TUI_KIT_NUMERALS_H

#include "canvas.h"

/* Centres the number in `pixels`, which must be of one colour. */
void draw_numerals(Canvas canvas, Rect pixels, Tone ink, uint32_t number);

#endif
