/* The head-to-head table's recap. */
#ifndef FELT_TUI_BLACKJACK_DUEL_RECAP_PARTS_H
#define FELT_TUI_BLACKJACK_DUEL_RECAP_PARTS_H

#include "felt/blackjack/duel_recap.h"
#include "tui/table/match.h"

void draw_duel_recap(const Scene *scene, Canvas board);
void draw_duel_recap_rounds(const Scene *scene, Canvas list);

#endif
