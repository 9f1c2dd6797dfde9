/* The logo, from its template. */
#ifndef FELT_TUI_SCREENS_LOGO_H
#define FELT_TUI_SCREENS_LOGO_H

#include "tui/kit/canvas.h"

/* The rows that it takes: more, where `rows` allow the larger one. */
int32_t logo_rows_within(Canvas canvas, int32_t rows);

/* At the top of a canvas of that many rows. */
void draw_logo(Canvas canvas);

#endif
