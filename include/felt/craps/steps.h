/* A strategy's table of remembered steps. A position, with the bets made, and a roll decide the
 * next position and the gain; each step is worked out once, by the real rules. */
#ifndef FELT_CRAPS_STEPS_H
#define FELT_CRAPS_STEPS_H

#include "felt/craps/strategy.h"

enum { MOST_POSITIONS = 2048 };

typedef struct Step {
    Money gain;
    int32_t next;
    bool ends_hand;
} Step;

typedef struct Position {
    int32_t point;
    SpotSet up;
    Money stakes[SPOT_COUNT];
} Position;

/* The first position is that of sitting down. */
typedef struct StepTable {
    int32_t count; /* 0 if there are too many positions, or one at which the strategy stops. */
    Money staked[MOST_POSITIONS];
    Step steps[MOST_POSITIONS][DICE_OUTCOMES];
    Position positions[MOST_POSITIONS];
} StepTable;

/* For the first seat, with a bankroll that covers anything. */
void steps_find(StepTable *table, const Setup *setup, Strategy strategy, Money base);

/* Puts a freshly started table into that position, with `chips` in all, staked or not. */
void steps_restore(const StepTable *table, int32_t position, Money chips, CasinoCraps *craps);

/* The long-run gain a roll, in cents; NaN for an empty table. */
double steps_mean_gain(const StepTable *table);

#endif
