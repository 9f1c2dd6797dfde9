/* What a table being played and a table being replayed both draw. */
#ifndef FELT_TUI_TABLE_SCENERY_H
#define FELT_TUI_TABLE_SCENERY_H

#include "tui/kit/windows.h"
#include "view.h"

/* The board and the caption. */
void draw_felt(const View *view, const Scene *scene, const Frame *frame);

/* The title, the board and the caption, and the view's own part of the panel. */
Panel draw_scenery(const View *view, const Scene *scene, const Frame *frame);

/* The view's headline, if it has one just now; and that, or else the latest events. */
Phrase scene_headline(const View *view, const Scene *scene);
Phrase scene_news(const View *view, const Scene *scene, int32_t width);

/* Fills the rest of the panel with the end of the log. */
void draw_log_tail(const View *view, const Scene *scene, Panel *panel);

#endif
