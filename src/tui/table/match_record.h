/* The matches that each player has won tonight, and in all their games together. */
#ifndef FELT_TUI_TABLE_MATCH_RECORD_H
#define FELT_TUI_TABLE_MATCH_RECORD_H

#include "view.h"

void draw_match_record(const Scene *scene, Panel *panel);

#endif
