/* Works out a player's page, by following their play in the order that it happened. */
#ifndef FELT_STATISTICS_PAGE_BUILDER_H
#define FELT_STATISTICS_PAGE_BUILDER_H

#include "felt/statistics/player_page.h"
#include "play_log.h"

/* The player's own files are read too. Each damaged one adds a line to `problems`. */
PlayerPage player_page_open(const PlayLog *log, Buffer *problems);
void player_page_close(PlayerPage *page);

#endif
