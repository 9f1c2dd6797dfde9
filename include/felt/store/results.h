/* Keeping track of every game, in three folders: results/ for the statistics, index/ for Past games
 * and latest/ for Continue. Each game has small files of its own, so that no copy of felt can lose
 * another's. The journals are the truth: the rest is mended from them. A bad file in latest/, or a
 * change to games/ from outside, starts a search of games/. A game with no entry, or whose length
 * differs from its entry's, is loaded once to make one. */
#ifndef FELT_STORE_RESULTS_H
#define FELT_STORE_RESULTS_H

#include "felt/store/result_file.h"

/* How the game stands. Its times and its length are left to the caller. */
Result result_of_game(const SavedGame *saved, const char *journal);

/* Whether the statistics hold more of this game than `result` does, as for an older copy. */
bool result_is_behind(const char *id, const Result *result);

/* Enters it in the index and the statistics, as its table's latest game. */
bool result_publish(const char *id, const Result *result, Phrase *error);

/* Visits every game's share of the statistics, without its summary. Each damaged file adds a line
 * to `problems`, unless that is NULL. */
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
