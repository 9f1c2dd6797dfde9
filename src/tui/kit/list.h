/* The one list. It owns the highlight, the scrolling, the keys, the wheel and the clicks, so every
 * list answers alike; a screen only draws its rows. */
#ifndef FELT_TUI_KIT_LIST_H
#define FELT_TUI_KIT_LIST_H

#include "canvas.h"

/* A screen sets `count`. A row's target is its index. */
typedef struct List {
    int32_t count;
    int32_t chosen;
    int32_t first; /* Of the rows that scroll, these are in view. */
    int32_t shown;
    int32_t fixed_top; /* So many rows at each end never scroll, and the screen places them. */
    int32_t fixed_bottom;
    bool previews; /* The chosen row is shown beside the list, so a second click picks it. */
} List;

typedef struct ListRows {
    void (*draw)(const void *owner, int32_t index, Canvas line);
    /* May be NULL, or give NULL. A line above the row. */
    const char *(*heading)(const void *owner, int32_t index);
    const char *(*detail)(const void *owner, int32_t index); /* May be NULL. A line below it. */
    bool is_spaced; /* By blank lines, if all the rows fit so. */
    bool is_narrow; /* A row gets its whole line, and leaves the first column to the marker. */
} ListRows;

/* Draws the rows that scroll, with the chosen one in view. */
void list_draw(List *list, Canvas canvas, const ListRows *rows, const void *owner);

/* One line of a list, highlighted and with the cursor if `chosen`. Returns its text's part. */
Canvas draw_item(Canvas canvas, int32_t row, bool chosen, int32_t target);

/* An arrow at each end of `box`. A click on one is Left or Right on the row `index`. */
void draw_steppers(Canvas box, int32_t index);

/* LIST_MOVED is any press that steers the list, even if it was at its end already. */
typedef enum ListEvent { LIST_IGNORED, LIST_MOVED, LIST_PICKED } ListEvent;

/* Up and Down go round; Page Up, Page Down, Home, End and the wheel stop at the ends. Enter, Space
 * and a click pick the row. */
ListEvent list_press(List *list, Press press);

static inline int32_t list_rows_above(const List *list)
{
    return list->first - list->fixed_top;
}

static inline int32_t list_rows_below(const List *list)
{
    return list->count - list->fixed_bottom - list->first - list->shown;
}

/* For text and the like, which has no highlight: says how many rows there are and how many fit. */
void scroll_fit(List *list, int32_t count, int32_t room);

/* The same keys move the view. False for any other key. */
bool scroll_press(List *list, Key key);

/* Forwards, or for a `way` of -1 back. False if there is no more that way. */
bool scroll_page(List *list, int32_t way);

#endif
