/* What marks the turning points of a tournament: a banner, a pause, and the last round's rail. */
#ifndef FELT_TUI_TABLE_TOURNAMENT_NOTICE_H
#define FELT_TUI_TABLE_TOURNAMENT_NOTICE_H

#include "view.h"

/* In milliseconds at normal speed, and usually 0: the wait before the scene's action takes flight,
 * and how long its banner stays once it has landed. */
int32_t tournament_pause_ms(const Game *game, const Scene *scene);
int32_t tournament_notice_ms(const Game *game, const Scene *scene);

/* The state by which the title and the rail go: a round is not over until its chips have moved. */
const void *tournament_round_state(const Scene *scene);

/* "Bo is out." for the latest news; or nothing. */
Phrase tournament_news(const Scene *scene);

/* Over a table that has been drawn. */
void draw_tournament_notices(const Game *game, const Scene *scene, const Frame *frame);

#endif
