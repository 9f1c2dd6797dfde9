/* How a head-to-head match stands, beyond its score. */
#ifndef FELT_TUI_BLACKJACK_DUEL_MATCH_H
#define FELT_TUI_BLACKJACK_DUEL_MATCH_H

#include "tui/table/view.h"

/* A row for each seat and a column for each round, or for the latest that fit. */
void draw_duel_strip(const Scene *scene, Panel *panel);

/* Who has match point, within `width`; nothing if nobody has. */
Phrase duel_match_point_text(const Scene *scene, int32_t width);

#endif
