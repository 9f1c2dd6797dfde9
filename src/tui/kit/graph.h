/* A curve of money, filled to the level from which it started. */
#ifndef FELT_TUI_KIT_GRAPH_H
#define FELT_TUI_KIT_GRAPH_H

#include "canvas.h"
#include "felt/base/money.h"

/* The start, the highest and the lowest are written in the first `axis` columns, with their signs
 * if the start is 0. There must be at least one value. */
void draw_graph(Canvas canvas, int32_t axis, const Money *values, int32_t count);

#endif
