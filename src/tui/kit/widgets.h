/* Lines, boxes, bars, buttons, hints and the side panel. */
#ifndef FELT_TUI_KIT_WIDGETS_H
#define FELT_TUI_KIT_WIDGETS_H

#include "canvas.h"

/* A line across or down: `area` is one row high, or one column wide. Lines join where they meet. */
void draw_line(Canvas canvas, Rect area, Tone ink);

/* The edge takes the outermost cells, which a neighbouring box may share. */
void draw_box(Canvas canvas, Rect area, Tone ink);

/* The heavier edge of what is in focus. It joins nothing. */
void draw_focus_box(Canvas canvas, Rect area);

/* `runes` go along the top, the two sides, and the bottom. */
void draw_edges(Canvas canvas, Rect area, Tone ink, const Rune runes[8]);
void draw_outline(Canvas canvas, Rect area, Tone ink);

/* The mark on the felt where a card or a die will lie. */
void draw_empty_place(Canvas canvas, Rect area);

/* A rounded slab of `paper`: a card, a die or a box. Its edge takes the outermost cells, and the
 * inside is returned. Without colour blocks, it is outlined in `ink`. */
Canvas draw_slab(Canvas canvas, Rect area, Tone paper, Tone ink);

/* A bar `share` of `columns` long, from 0 to 1. */
void draw_bar(Canvas canvas, int32_t row, int32_t column, int32_t columns, double share, Tone ink);

/* An upright bar, as wide as the canvas, between two heights in half rows from its bottom. */
void draw_column(Canvas canvas, int32_t from, int32_t to, Tone ink);

int32_t button_width(const char *label, const char *key);

/* A button with its key, in brackets if `chosen`. Returns the part that it takes. */
Canvas draw_button(Canvas canvas, int32_t row, int32_t column, const char *label, const char *key,
                   bool chosen);

/* The fixed keys that a hint can name. */
typedef enum Hint {
    HINT_ENTER,
    HINT_ESCAPE,
    HINT_SPACE,
    HINT_LEFT,
    HINT_RIGHT,
    HINT_UP_DOWN,
    HINT_LEFT_RIGHT,
    HINT_HOME_END
} Hint;

typedef struct HintLabel {
    Hint hint;
    const char *label; /* NULL leaves it out. */
} HintLabel;

/* A row of them, from the left. Returns the column for the next. */
int32_t draw_hints(Canvas canvas, int32_t row, const HintLabel *hints, int32_t count);

/* "key label", as a reminder. Both return the column for the next hint. */
int32_t draw_hint(Canvas canvas, int32_t row, int32_t column, Hint hint, const char *label);
int32_t draw_hotkey(Canvas canvas, int32_t row, int32_t column, Hotkey hotkey, const char *label);

/* The same from the right, if it fits after column `limit`. Returns the new `end`. */
int32_t draw_hotkey_right(Canvas canvas, int32_t row, int32_t limit, int32_t end, Hotkey hotkey,
                          const char *label);

/* The block character for a picture's # . or ', or the rune itself. */
Rune block_rune(Canvas canvas, Rune rune);

/* A title in gold, with a rule from it to the right edge. */
void draw_ruled_title(Canvas canvas, int32_t row, const char *title, Tone rule);

/* The side panel, filled from the top. */
typedef struct Panel {
    Canvas canvas;
    int32_t row;
} Panel;

static inline int32_t panel_rows_left(const Panel *panel)
{
    return panel->canvas.rows - panel->row;
}

/* In a panel this tall, a heading has a blank row above it. */
enum { ROOMY_PANEL_ROWS = 28 };

void panel_heading(Panel *panel, const char *title);

/* `left` is clipped to leave room for `right`. */
void panel_row(Panel *panel, Tone left_ink, const char *left, Tone right_ink, const char *right);
void panel_text(Panel *panel, Tone ink, const char *text);

/* Green for a gain, red for a loss. The sign says the same. */
static inline Tone tone_of_gain(int64_t gain)
{
    return gain > 0 ? TONE_GOOD : gain < 0 ? TONE_BAD : TONE_DIM;
}

/* The background for a win, a loss or a push. */
static inline Tone paper_of_gain(int64_t gain)
{
    return gain > 0 ? TONE_WIN : gain < 0 ? TONE_LOSS : TONE_PUSH;
}

/* `form` has one %s, for a name that is cut so that the whole fits in `width`. */
Phrase phrase_with_name(const char *form, const char *name, int32_t width);

/* From `from` at 0 to `to` at 1. */
int32_t between(int32_t from, int32_t to, double progress);

/* Fast at first, then slowing to a stop. */
double ease_out(double progress);

#endif
