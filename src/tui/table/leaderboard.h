/* The panel of a tournament: the leaderboard, the gap, the rounds left and the record. */
#ifndef FELT_TUI_TABLE_LEADERBOARD_H
#define FELT_TUI_TABLE_LEADERBOARD_H

#include "view.h"

/* As large as leaves room for the view's outcomes, which it draws too, and for the coach. */
void draw_leaderboard(const View *view, const Scene *scene, Panel *panel);

#endif
