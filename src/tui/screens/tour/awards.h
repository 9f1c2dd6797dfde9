/* Draws what a run wins and loses: its stars, and its lives, which are chips. */
#ifndef FELT_TUI_SCREENS_TOUR_AWARDS_H
#define FELT_TUI_SCREENS_TOUR_AWARDS_H

#include "felt/tour/stop.h"
#include "tui/kit/canvas.h"

enum { STAR_ROWS = 5, STAR_COLUMNS = 11, LIFE_ROWS = 3, LIFE_COLUMNS = 6 };

/* These two are at the canvas's top left. In pixels they are `scale` times their size. */
void draw_large_star(Canvas canvas, bool is_lit, int32_t scale);
void draw_life(Canvas canvas, bool is_kept, int32_t scale);

/* These two take a cell for each. The second returns the column after them. */
void draw_stars(Canvas canvas, int32_t row, int32_t column, int32_t stars);
int32_t draw_small_lives(Canvas canvas, int32_t row, int32_t column, int64_t lives);

/* What a star asks, from 1, in the fewest words. */
Phrase star_caption(const Stop *stop, int32_t star);

#endif
