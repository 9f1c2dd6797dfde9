/* The recap of a tournament on screen: its story, with a chart of the chips, and its figures. */
#ifndef FELT_TUI_TABLE_TOURNAMENT_STORY_H
#define FELT_TUI_TABLE_TOURNAMENT_STORY_H

#include "match.h"

extern const RecapPages TOURNAMENT_RECAP_PAGES;

#endif
