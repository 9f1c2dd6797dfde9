/* The shelves of trophies on a player's page. A trophy's target is its index. */
#ifndef FELT_TUI_SCREENS_SHELF_H
#define FELT_TUI_SCREENS_SHELF_H

#include "felt/statistics/trophies.h"
#include "tui/kit/canvas.h"

typedef struct ShelfLayout {
    int32_t scale; /* Of the pictures. */
    int32_t shelves;
    int32_t across; /* Trophies on each. */
    int32_t rows;   /* Of it all, with its heading. */
} ShelfLayout;

/* As many shelves as leave room on the board for the charts. */
ShelfLayout shelf_layout(Canvas board, int32_t trophy_count);

static inline int32_t shelf_page_size(ShelfLayout layout)
{
    return layout.shelves * layout.across;
}

/* The page that holds the `chosen` trophy. */
void draw_shelves(Canvas canvas, ShelfLayout layout, const Trophies *trophies, int32_t chosen);

#endif
