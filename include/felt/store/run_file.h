/* A player's latest run of the Tour and the best of all their runs, in tour/NAME.HASH. The Nth
 * attempt is the saved game ID-N. When a run is opened, any attempt after `attempts` that has
 * ended is judged from its moves.
 *
 *   felt-tour 1
 *   name = Ann
 *   run = 2
 *   id = 20261230-080000-5e0c11aa
 *   lives = 2
 *   attempts = 3
 *   stars = 3 2
 *   over = no
 *   best-stops = 4
 *   best-stars = 9
 *   best-attempts = 7
 *   most-stars = 3 3 2 2
 *   completed = 0
 *   completed-unhurt = 0
 *   end
 */
#ifndef FELT_STORE_RUN_FILE_H
#define FELT_STORE_RUN_FILE_H

#include "felt/base/phrase.h"

enum { MOST_STOPS = 64, RUN_LIVES = 3 };

/* A number of stars for each stop that has been won, in order. */
typedef struct StopStars {
    int32_t at[MOST_STOPS];
    int32_t count;
} StopStars;

typedef struct RunScore {
    int64_t stops; /* Won. */
    int64_t stars;
    int64_t attempts;
} RunScore;

typedef struct Runs {
    /* The latest run. */
    int64_t number; /* 0 until the first has begun. */
    Phrase id;      /* Its Nth attempt is the saved game "ID-N". */
    int64_t lives;
    int64_t attempts; /* That have ended. */
    StopStars won;
    bool is_over; /* Completed, lost or given up. */

    /* All runs, with the latest. */
    RunScore best;
    StopStars most_stars;
    int64_t completed;
    int64_t completed_unhurt; /* With every life left. */
} Runs;

int32_t stars_in_all(const StopStars *stars);

/* A player without a file has had no run. A file that cannot be read is named in `error`. */
bool runs_read(const char *player, Runs *runs, Phrase *error);

/* Writes `runs`; but if another copy of felt has got as far or further, takes the file's instead.
 * A file that cannot be read is left alone. */
bool runs_store(const char *player, Runs *runs, Phrase *error);

#endif
