/* The coach's remarks on moves that were made earlier. */
#ifndef FELT_TABLE_REVIEWER_H
#define FELT_TABLE_REVIEWER_H

#include "felt/table/grade.h"

typedef struct Reviewer {
    Table *table;
    Phrase remarks;
} Reviewer;

Reviewer reviewer_open(const Game *game, const Setup *setup);
void reviewer_close(Reviewer *reviewer);

/* With the state from before the action. */
void reviewer_watch(Reviewer *reviewer, const void *state, Action action);

/* A line for each mistake since the last call; nothing in the middle of a move, nor while that
 * could give a card away. */
Phrase reviewer_take(Reviewer *reviewer, const void *state);

#endif
