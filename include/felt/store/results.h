/* One small file of results for each game that counts. Only the copy of felt that holds a game
 * writes its file, so that none can lose another's statistics. */
#ifndef FELT_STORE_RESULTS_H
#define FELT_STORE_RESULTS_H

#include "felt/store/journal.h"
#include "felt/store/paths.h"

typedef struct Result {
    char id[GAME_ID_SIZE];
    const Game *game;
    Seats seats;
    int64_t played; /* Microseconds since 1970, at the last move. */
    bool over;
    Phrase summary;
    Path journal;
    Tally tally;
} Result;

/* Where a game is saved unless --save names a file. */
Path journal_path_of(const char *id);

/* Also makes it its table's latest game. */
bool result_store(const Result *result, Phrase *error);

bool result_load(const char *id, Result *result, Phrase *error);

/* This table's latest game. It reads two small files, however many games there are. */
bool result_load_latest(const Game *game, Result *result);

/* The latest unfinished game of any table; or, if there is none, the latest finished one. */
bool result_find_resumable(Result *result);

/* Visits every result. Each damaged file adds a line to `problems`. */
void results_visit(void (*visit)(void *context, const Result *result), void *context,
                   Buffer *problems);

#endif
