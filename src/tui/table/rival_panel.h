/* A rival's part of the panel: its portrait, its mood, and its remark or else its habit. */
#ifndef FELT_TUI_TABLE_RIVAL_PANEL_H
#define FELT_TUI_TABLE_RIVAL_PANEL_H

#include "view.h"

/* Takes the foot of the panel, if the table can spare it, and returns the rest. */
Canvas draw_rival_panel(const Game *game, const Scene *scene, Canvas panel);

/* Where the panel has no bubble, puts the remark in what the messages have left free. If that is
 * too little and `may_cover` is set, it takes the place of the news. */
void draw_remark_in_prompt(const Game *game, const Scene *scene, const Frame *frame,
                           bool may_cover);

#endif
