/* A betting system's text, as the screens show it. */
#ifndef FELT_TUI_TABLE_LISTING_H
#define FELT_TUI_TABLE_LISTING_H

#include "felt/game/script.h"
#include "tui/kit/list.h"

typedef enum LineMark { LINE_IS_IDLE, LINE_HAS_FIRED, LINE_WAS_REFUSED } LineMark;

typedef struct Listing {
    const Script *script;
    List view; /* Left and Right turn its pages, with scroll_page. */
    int32_t mark_count;
    struct {
        int32_t line;
        LineMark mark;
    } marks[MOST_RULES];
} Listing;

/* Numbered, and wrapped. Returns whether some of it is out of view. */
bool draw_listing(Listing *listing, Canvas canvas);

#endif
