/* How good a decision was, by the coach's figures. */
#ifndef FELT_TABLE_GRADE_H
#define FELT_TABLE_GRADE_H

#include "felt/game/game.h"

typedef struct Table Table;

/* Costs are in millionths of a point or, at a casino table, of a dollar. */
enum { COST_SCALE = 1000000 };

typedef struct Grade {
    bool counts;                /* Not for a bet that can still be taken back. */
    int64_t cost;               /* 0 for a right decision. */
    Phrase remark;              /* On a mistake, or where the chart and the exact values differ. */
    char topic[TOPIC_KEY_SIZE]; /* As in Advice. */
} Grade;

/* Grades an action that is about to be played. All zero if there was nothing to decide. */
Grade grade_action(Table *table, Action action);

/* The cost of a choice whose value is `shortfall` below the best. */
int64_t grade_cost(const Advice *advice, Action action, double shortfall);

/* The costs of the seat's bets that a roll would now make final. Returns how many there are. */
int32_t grade_new_bets(const Table *table, int32_t seat, int64_t costs[MAX_ADVISED]);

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
