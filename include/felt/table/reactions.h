/* How the rivals take a game: each one's mood, and the latest remark. They go by the events and the
 * scores, which hold no hidden card, and the same actions always give the same reactions. */
#ifndef FELT_TABLE_REACTIONS_H
#define FELT_TABLE_REACTIONS_H

#include "felt/game/tournament.h"
#include "felt/table/remarks.h"

typedef enum Mood {
    MOOD_CALM,
    MOOD_PLEASED,
    MOOD_SMUG,
    MOOD_WORRIED,
    MOOD_BEATEN,
    MOOD_COUNT
} Mood;

/* A plain value, which may be copied. Only the first four members are for others to read. */
typedef struct Reactions {
    Mood moods[MAX_SEATS];
    int32_t speaker; /* NO_SEAT when nothing has been said lately. */
    Remark remark;   /* The speaker's. */
    bool is_new;     /* It came of the last action, or of sitting down. */

    const Game *game;
    const Setup *setup;
    SeatSet rivals;
    SeatSet out;
    int32_t leader; /* The last to lead alone. */
    uint64_t actions;
    int64_t round; /* Or roll. */
    int64_t spoke_in;
    bool has_results; /* These three are of the round in play. */
    Money gains[MAX_SEATS];
    SeatSet drew;
    uint64_t said[MAX_SEATS];        /* A bit for each remark. */
    uint64_t said_before[MAX_SEATS]; /* In the last match. */
    uint32_t spent[MAX_SEATS];       /* A bit for each occasion that has no remark left. */
} Reactions;

/* Before the first action. `setup` must outlive it. */
Reactions reactions_start(const Game *game, const Setup *setup);

/* `state` is the one after the action that gave these events. */
void reactions_hear(Reactions *reactions, const void *state, const Events *events);

/* For files and JSON. */
const char *mood_token(Mood mood);

#endif
