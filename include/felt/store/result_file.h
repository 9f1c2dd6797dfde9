/* What is known of a game without loading it, and the small file that holds that. After
 * `felt-results 3`, `table`, `players` and `over`, its lines are:
 *
 *   played               microseconds since 1970, at the last move
 *   score = SEAT N       the seat's points, or its chips in cents
 *   detail               the round at blackjack, the first seat's losses at craps, or the cents in
 *                        play; format 1 has an English `summary` in place of these two
 *   tournament = yes     it is one
 *   rolled = TOTAL N     how often the dice gave that total
 *   won = SEAT N ...     the seat's figures, named as in `felt stats --json`, unless they are 0
 *   right_run = ...      the right decisions since the last mistake; with first_right_run,
 *                        best_right_run, longest_hand, most_points, hard_points, five_card_21s and
 *                        triple_sevens, it is only for the player's page
 *   match = SEAT TIME    each match's winner, or those who drew as 1+2, and `played` as it then was
 *   journal              the saved game's path, if it is not the usual one
 *   until = TIME         begins the figures as they stood after an earlier day or visit; these come
 *                        last, and past 200 the oldest two of one week are joined
 *
 * An entry of index/ keeps only the counts of matches, and adds the game's `order` and its
 * file's `length`. While a card is face down head to head, the results stay as they were at the
 * deal, since a grade could give the card away. */
#ifndef FELT_STORE_RESULT_FILE_H
#define FELT_STORE_RESULT_FILE_H

#include "felt/registry/registry.h"
#include "felt/store/journal.h"
#include "felt/store/replace.h"

/* The people's figures as they stood at the end of an earlier day or visit. */
typedef struct TallySnapshot {
    int64_t played;
    SeatTally seats[MAX_SEATS];
} TallySnapshot;

enum { MAX_SNAPSHOTS = 200, MICROSECONDS = 1000000 };

typedef struct Result {
    char name[GAME_ID_SIZE]; /* Of the file that it was read from. In results/, the game's id. */
    const Game *game;
    bool is_tournament;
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
    /* Of TallySnapshot, the oldest first. Only for a visitor, or from result_file_read_whole. */
    RecordItems snapshots;
} Result;

static inline Phrase result_title(const Result *result)
{
    return table_title(result->game, result->is_tournament);
}

/* Whether the game has gone on past its first match. */
bool result_has_rematch(const Result *result);

/* Its standing in words. */
Phrase result_summary(const Result *result);

/* By name, with a person before a rival of that name. */
int32_t compare_players(const Seat *one, const Seat *other);

/* Whether these are the same players. If so, `places` has each one's seat in `group`. */
bool group_places(const Seats *group, const Seats *seats, int32_t places[MAX_SEATS]);

/* `folder` is "results" or "index". Reading leaves the summary to result_summary, and writing ends
 * the update. */
RecordOutcome result_file_read(const char *folder, const char *name, Result *result);

/* With its snapshots, which the caller frees, whatever the outcome. */
RecordOutcome result_file_read_whole(const char *folder, const char *name, Result *result);
bool result_file_write(Update *update, const char *name, const Result *result, Phrase *error);

typedef void ResultVisitor(void *context, const Result *result);

/* Visits what one file holds, or each of the folder. A damaged one adds a line to `problems`,
 * unless that is NULL. */
void result_file_visit(const char *folder, const char *name, ResultVisitor *visit, void *context,
                       Buffer *problems);
void result_files_visit(const char *folder, ResultVisitor *visit, void *context, Buffer *problems);

#endif
