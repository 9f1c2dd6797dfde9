/* Who has played, and what the same players have done against each other in all their games. */
#ifndef FELT_STORE_RIVALRY_H
#define FELT_STORE_RIVALRY_H

#include "felt/game/game.h"

/* Indexed by the seats that were asked about. */
typedef struct MatchCount {
    int64_t matches_won[MAX_SEATS];
    int64_t matches_drawn;
    int64_t rounds_won[MAX_SEATS];
} MatchCount;

typedef struct GroupRecord {
    MatchCount ever;
    MatchCount tonight; /* Of the sittings that were last played within eight hours. */
} GroupRecord;

/* The all-time record of exactly these players at this table, however they sat. It leaves out the
 * sitting `except_id`, which may be NULL. It reads every game's results: ask once, and keep it. */
GroupRecord group_record(const Game *game, const Setup *setup, const char *except_id);

/* The people who have played under a name of their own, the latest first. Returns how many. */
int32_t known_players(Seat *out, int32_t most);

#endif
