/* The coach's remarks on moves that were made earlier. */
#ifndef FELT_TABLE_REVIEWER_H
#define FELT_TABLE_REVIEWER_H

#include "felt/table/grade.h"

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
