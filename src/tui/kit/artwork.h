/* Draws the templates that art_painting and art_picture give. */
#ifndef FELT_TUI_KIT_ARTWORK_H
#define FELT_TUI_KIT_ARTWORK_H

#include "canvas.h"

/* `y` and `x` are in pixels. `own` is the legend's `suit`. It needs a solid canvas. */
void draw_painting(Canvas canvas, int32_t y, int32_t x, const Painting *painting, Tone own);

/* The same with each pixel `scale` times as high and as wide. */
void draw_painting_scaled(Canvas canvas, int32_t y, int32_t x, const Painting *painting, Tone own,
                          int32_t scale);

/* Line art, all in one ink. Its blanks are clear. */
void draw_line_picture(Canvas canvas, int32_t row, int32_t column, const Picture *picture,
                       Tone ink);

#endif
