/* The classic table's recap, and the chart of totals that it shares with the panel. */
#ifndef FELT_TUI_CRAPS_CLASSIC_RECAP_H
#define FELT_TUI_CRAPS_CLASSIC_RECAP_H

#include "tui/table/view.h"

enum { TOTAL_COUNT = HIGHEST_TOTAL - 1 }; /* From 2 to 12. */

/* How often each total has come, over the shape that the true odds give to `count` rolls. The last
 * row names the totals. */
void draw_totals_chart(Canvas canvas, const int64_t rolls[HIGHEST_TOTAL + 1], int64_t count);

void draw_craps_recap(const Scene *scene, Canvas board);

#endif
