/* Lines on the felt, which join where they meet. */
#ifndef FELT_TUI_KIT_LINES_H
#define FELT_TUI_KIT_LINES_H

#include "canvas.h"

/* A line across or down: `area` is one row high, or one column wide. */
void draw_line(Canvas canvas, Rect area, Tone ink);

/* The edge takes the outermost cells, which a neighbouring box may share. */
void draw_box(Canvas canvas, Rect area, Tone ink);

/* The heavier edge of what is in focus. It joins nothing. */
void draw_focus_box(Canvas canvas, Rect area);

#endif
