/* A rival's portrait, and the bubble that holds its words. */
#ifndef FELT_TUI_KIT_PORTRAIT_H
#define FELT_TUI_KIT_PORTRAIT_H

#include "canvas.h"

/* In cells. The large painting is a bust on a clear ground; the other two fill their squares. */
enum { LARGE_PORTRAIT_ROWS = 17, LARGE_PORTRAIT_COLUMNS = 30 };
enum { MEDIUM_PORTRAIT_ROWS = 6, MEDIUM_PORTRAIT_COLUMNS = 12 };

/* Draws the largest that fits, in the middle of the canvas's foot, and returns the cells that it
 * takes: none if the rival has no portrait. `rival` and `mood` are tokens, such as "moss" and
 * "smug". `ink` is for line art. */
Rect draw_portrait(Canvas canvas, const char *rival, const char *mood, Tone ink);

/* The rows that a bubble of this width needs, with its edges. */
int32_t bubble_rows(const char *text, int32_t columns);

/* Fills `area` with the words. Its tail is on the top edge, `tail` columns from the left, or with
 * TAIL_AT_LEFT in the column before the area. */
enum { TAIL_AT_LEFT = -1 };
void draw_bubble(Canvas canvas, Rect area, int32_t tail, const char *text);

#endif
