/* What is known of each game without loading it: its results, for the statistics, and its entry in
 * the index, for Past games and Continue. Each game has small files of its own, so that no copy of
 * felt can lose another's. The journals are the truth: the index is mended from them. */
#ifndef FELT_STORE_RESULTS_H
#define FELT_STORE_RESULTS_H

#include "felt/registry/registry.h"
#include "felt/store/paths.h"
#include "felt/table/tally.h"

typedef struct Result {
    const Game *game;
    Seats seats;
    int64_t played; /* Microseconds since 1970, at the last move. */
    int64_t order;  /* The same, but it never runs back when the clock does. */
    bool over;
    bool has_standing; /* Format 1 has only a summary, in English. */
    Standing standing;
    Phrase summary; /* The standing in words; by matches, once there has been a second. */
    Path journal;
    int64_t length;                           /* Of the journal, to tell when it has moved on. */
    Tally tally;                              /* The index has only the counts of matches. */
    int64_t match_orders[MAX_LOGGED_MATCHES]; /* The `order` when each was first stored. */
} Result;

/* Whether the game has gone on past its first match. */
bool result_has_rematch(const Result *result);

typedef void ResultVisitor(void *context, const Result *result);

/* Visits every game's share of the statistics, without its summary. Each damaged file adds a line
 * to `problems`. */
void results_visit(ResultVisitor *visit, void *context, Buffer *problems);

/* The same for every saved game, whether or not it has a share. */
void saves_visit(ResultVisitor *visit, void *context, Buffer *problems);

typedef struct LatestGames {
    Result at[2 * MAX_GAMES]; /* The last played comes first. */
    int32_t count;
} LatestGames;

/* Each table's latest game and, if that is over, the last that other players left unfinished there.
 * Unless there is something to mend, it reads a few small files, however many games there are. */
void find_latest_games(LatestGames *latest);

/* This table's latest game. */
bool result_load_latest(const Game *game, Result *result);

/* The latest game of any table, finished or not. */
bool result_find_last_played(Result *result);

/* The latest unfinished game of any table; or, if there is none, the latest finished one. */
bool result_find_resumable(Result *result);

#endif
