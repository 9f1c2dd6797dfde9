/* How good a decision was, by the coach's figures. */
#ifndef FELT_TABLE_GRADE_H
#define FELT_TABLE_GRADE_H

#include "felt/table/table.h"

/* Costs are in millionths of a point or, at a casino table, of a dollar. */
enum { COST_SCALE = 1000000 };

typedef struct Grade {
    bool given;
    int32_t seat;
    int64_t cost;  /* 0 for a right decision. */
    Phrase remark; /* On a mistake. */
} Grade;

/* Grades an action that is about to be played. None is given if there was nothing to decide. */
Grade grade_action(Table *table, Action action);

/* "$1.25" or "0.130 points" */
Phrase cost_text(const Game *game, int64_t cost);

#endif
