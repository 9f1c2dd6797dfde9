/* The recap of a tournament on screen: its story, with a chart of the chips, and its figures. */
#ifndef FELT_TUI_TABLE_TOURNAMENT_STORY_H
#define FELT_TUI_TABLE_TOURNAMENT_STORY_H

#include "view.h"

/* The story or the figures, as the scene has it, and their caption. */
void draw_tournament_recap(const Scene *scene, const Frame *frame);

#endif
