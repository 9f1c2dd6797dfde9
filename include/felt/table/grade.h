/* How good a decision was, by the coach's figures. */
#ifndef FELT_TABLE_GRADE_H
#define FELT_TABLE_GRADE_H

#include "felt/game/game.h"

typedef struct Table Table;

/* Costs are in millionths of a point or, at a casino table, of a dollar. A mistake on a
 * tournament's last round costs neither, nor does a bet that departs from a ramp. */
enum { COST_SCALE = 1000000, COST_UNPRICED = -1 };

typedef enum ShareOf { SHARE_OF_BET, SHARE_OF_POINT, SHARE_OF_TOURNAMENT } ShareOf;

typedef struct Grade {
    bool counts; /* Not for a bet that can still be taken back. */
    int32_t seat;
    int64_t cost;     /* 0 for a right decision. */
    double shortfall; /* Below the best. 0 for the chart's move and the count's. */
    ShareOf share_of;
    Phrase remark;              /* On a mistake, or where the chart and the exact values differ. */
    char topic[TOPIC_KEY_SIZE]; /* As in Advice. */
} Grade;

static inline bool grade_is_mistake(const Grade *grade)
{
    return grade->cost != 0;
}

/* Grades an action that is about to be played. All zero if there was nothing to decide. */
Grade grade_action(Table *table, Action action);

/* Whether that takes a search of a tournament's last round, which is too long for a key. */
bool grade_is_slow(const Table *table, Action action);

/* On the last round: the chance of winning after this move, or after these bets. */
bool grade_chance_after(Table *table, Action action, double *chance);

/* The cost of a choice whose value is `shortfall` below the best. */
int64_t grade_cost(const Advice *advice, Action action, double shortfall);

/* Grades each of the seat's bets that a roll would now make final. */
typedef void GradeKeeper(void *context, const Grade *grade);
void grade_new_bets(const Table *table, int32_t seat, GradeKeeper *keep, void *context);

/* The same for the bet that a deal would now make final, if it is held to a ramp. */
void grade_dealt_bet(Table *table, int32_t seat, GradeKeeper *keep, void *context);

/* "$1.25" or "0.130 points" */
Phrase cost_text(const Game *game, int64_t cost);

/* Gathers the coach's remarks on moves that were made earlier. */
typedef struct Reviewer {
    const Game *game;
    const Setup *setup;
    Table *table; /* Opened at the first move that is watched: most sittings review none. */
    Phrase remarks;
} Reviewer;

/* `setup` must outlive the reviewer. */
Reviewer reviewer_open(const Game *game, const Setup *setup);
void reviewer_close(Reviewer *reviewer);

/* With the state from before the action. */
void reviewer_watch(Reviewer *reviewer, const void *state, Action action);

/* A line for each mistake since the last call; nothing in the middle of a move, nor while that
 * could give a card away. */
Phrase reviewer_take(Reviewer *reviewer, const void *state);

#endif
