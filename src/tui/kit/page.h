/* The one frame of every screen that is not a table, and the page of scrolling text. */
#ifndef FELT_TUI_KIT_PAGE_H
#define FELT_TUI_KIT_PAGE_H

#include "app.h"
#include "list.h"
#include "widgets.h"

enum { MOST_FACTS = 2, MOST_HINTS = 5 };

/* What surrounds the board. Anything may be left out. */
typedef struct PageFrame {
    const char *title;
    const char *facts[MOST_FACTS]; /* At the right of the title. */
    const char *caption;
    const char *text;     /* Under the board. */
    const char *error;    /* It takes the text's place, unless it is empty. */
    const char *question; /* On a line of its own, under the text. */
    HintLabel hints[MOST_HINTS];
    const char *way_out;   /* "back", unless it is given. */
    bool leaves_by_escape; /* Where the letter that leaves would be text. */
    bool has_help;
} PageFrame;

/* Returns the column for one more hint. */
int32_t page_draw(const PageFrame *page, const Frame *frame);

/* The middle of the board, at most `widest` columns wide. */
Canvas page_body(const Frame *frame, int32_t widest);

/* A slab for a list or for figures. Returns its inside. */
Canvas draw_sheet(Canvas canvas, Rect area);

/* Two sheets that fill the page's body: one `list_columns` wide, and one beside it. */
typedef struct Sheets {
    Canvas list;
    Canvas detail;
} Sheets;

Sheets draw_sheets(Canvas body, int32_t list_columns);

/* Takes `text` over. Lines that start with "# " are headings, and indented ones are not joined. */
void open_pager(App *app, const char *title, Buffer *text, bool from_end);

#endif
