/* What every table's recap is drawn with. */
#ifndef FELT_TUI_TABLE_RECAP_PARTS_H
#define FELT_TUI_TABLE_RECAP_PARTS_H

#include "view.h"

/* The result, under the score in large figures where there is room. Returns the felt below. */
Canvas draw_recap_title(Canvas board, const char *result, const int64_t *scores, int32_t seats);

/* The list takes the left, or the top if the felt is narrow; the figures take the rest. */
typedef struct RecapAreas {
    Canvas list;
    Canvas figures;
    bool side_by_side;
} RecapAreas;

/* `figure_rows` is what the figures need when they go below, and `percent` their share of the width
 * when they go beside. */
RecapAreas recap_areas(Canvas body, int32_t figure_rows, int32_t percent);

void draw_recap_heading(Canvas canvas, int32_t row, const char *title);

/* Says that the list has `count` items and room for `room`, and keeps the page within it. */
void recap_page_fit(RecapPage *page, int32_t count, int32_t room);

/* For the near rail: where the page is, and how to turn it. Nothing if it all fits. */
Phrase recap_page_text(const RecapPage *page);

#endif
