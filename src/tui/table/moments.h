/* What marks a moment on the felt. Draw these first, so that cards and dice lie on top. Each has
 * a last frame, at a `progress` of 1, that is fit to stay. */
#ifndef FELT_TUI_TABLE_MOMENTS_H
#define FELT_TUI_TABLE_MOMENTS_H

#include "tui/kit/canvas.h"

/* Glints that spread from the middle of `area`, for a win. */
void draw_sparkles(Canvas canvas, Rect area, double progress);

/* Paper that falls over the whole canvas, some of it in the winner's colour, for the end of a
 * match. */
void draw_confetti(Canvas canvas, Tone winner, double progress);

#endif
