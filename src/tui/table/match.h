/* What every table with matches draws: the parts of the recap, and the record in the panel. */
#ifndef FELT_TUI_TABLE_MATCH_H
#define FELT_TUI_TABLE_MATCH_H

#include "felt/game/story.h"
#include "view.h"

/* Over the figures, what their list shows and what its marks mean. Returns the felt below. */
Canvas draw_recap_title(Canvas board, const char *legend);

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

/* Centred as a block, `gap` rows apart. Returns the row after them. */
int32_t draw_sentences(Canvas page, int32_t row, const Story *story, int32_t gap);

/* The two pages of one kind of recap. */
typedef struct RecapPages {
    const RecapKind *kind;
    void (*draw_story)(Canvas board, const Story *story, const Voice *voice);
    void (*draw_figures)(const Scene *scene, Canvas board);
} RecapPages;

RecapPages match_recap_pages(const View *view);

/* The page that the scene shows, and on the near rail the key that turns to the other. */
void draw_recap(RecapPages pages, const Scene *scene, const Frame *frame);

/* The matches that each player has won tonight, and in all their games together. */
void draw_match_record(const Scene *scene, Panel *panel);

/* Only the first of those, in a row without a heading. */
void draw_tonight(const Scene *scene, Panel *panel);

#endif
