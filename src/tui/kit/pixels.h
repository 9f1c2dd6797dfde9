/* A cell is two square pixels, one above the other. Here a Rect, a `y` and an `x` are in pixels.
 * On a canvas that is not solid, none of these draws anything. */
#ifndef FELT_TUI_KIT_PIXELS_H
#define FELT_TUI_KIT_PIXELS_H

#include "canvas.h"

static inline Rect pixels_of(Rect cells)
{
    return (Rect){2 * cells.row, cells.column, 2 * cells.rows, cells.columns};
}

void pixel_set(Canvas canvas, int32_t y, int32_t x, Tone tone);
void pixels_fill(Canvas canvas, Rect area, Tone tone);

/* Darkens whatever is there. */
void pixels_shade(Canvas canvas, Rect area);

/* An ellipse by its middle and its two radii, with the finer edge of pixels_quarters. */
void pixels_disc(Canvas canvas, double y, double x, double down, double across, Tone tone);

/* A small picture: a string for each row, and a letter for each pixel. The nth of `letters` is the
 * nth of `tones`, and any other is clear. */
typedef struct Sprite {
    const char *const *rows;
    int32_t row_count;
    const char *letters;
    const Tone *tones;
} Sprite;

void pixels_sprite(Canvas canvas, int32_t y, int32_t x, Sprite sprite, int32_t scale);

/* What one cell shows now, as pixels: 0 for its upper half and 1 for its lower. */
Tone pixel_beneath(Canvas canvas, int32_t row, int32_t column, int32_t half);

/* For finer edges: one cell from its four quarters, in reading order, as the two tones that are
 * nearest to them. */
void pixels_quarters(Canvas canvas, int32_t row, int32_t column, const Tone quarters[4]);

/* The same, but a quarter of TONE_UNDER keeps what is there. */
void pixels_overlay(Canvas canvas, int32_t row, int32_t column, const Tone quarters[4]);

#endif
