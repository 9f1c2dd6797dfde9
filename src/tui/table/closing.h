/* The card that closes a lesson or a set of a drill, and the choice of what to do next. */
#ifndef FELT_TUI_TABLE_CLOSING_H
#define FELT_TUI_TABLE_CLOSING_H

#include "screens.h"

enum { MOST_MARKS = 16, MOST_CLOSING_ROWS = 10 };

typedef enum Mark { MARK_TO_COME, MARK_NOW, MARK_GOOD, MARK_MISSED } Mark;

typedef struct Marks {
    Mark at[MOST_MARKS];
    int32_t count;
} Marks;

/* One row of them, spread over the canvas. */
void draw_marks(Canvas canvas, int32_t row, const Marks *marks);

typedef struct ClosingRow {
    Phrase bullet;
    Phrase text;
    Phrase answer; /* At the right. */
} ClosingRow;

typedef struct Closing {
    Phrase title;
    Phrase fact;          /* At the right of the title. */
    const char *headline; /* In large letters. */
    bool celebrates;
    Marks marks;
    Phrase summary;      /* Of the marks. */
    const char *heading; /* Of the rows. */
    ClosingRow rows[MOST_CLOSING_ROWS];
    int32_t row_count;
    Phrase remark;
    Phrase problem;     /* It takes the remark's place. */
    const char *go_on;  /* The label of the first choice, or NULL for none. */
    Phrase where_to;    /* A sentence on that choice. */
    const View *view;   /* The table that is offered, */
    TableOpener opener; /* how it is opened, */
    Phrase name;        /* and for whom. */
} Closing;

/* Covers the top screen. The first choice reaches that screen as Enter, and the others close it. */
void open_closing(App *app, const Closing *closing);

#endif
