/* The come-out and the point, which both craps tables share. */
#ifndef FELT_CRAPS_POINT_H
#define FELT_CRAPS_POINT_H

#include "felt/craps/house_rules.h"
#include "felt/game/game.h"

enum { POINT_OFF = 0 };

/* One bit for each total of the dice. */
typedef uint32_t Totals;
#define TOTAL(total) (UINT32_C(1) << (total))

static inline int32_t totals_count(Totals totals)
{
    return __builtin_popcount(totals);
}

/* The one at `index`, counting from the lowest. */
int32_t totals_at(Totals totals, int32_t index);

/* The box numbers are the totals that can be points. These are the classic table's. */
#define USUAL_BOXES (TOTAL(4) | TOTAL(5) | TOTAL(6) | TOTAL(8) | TOTAL(9) | TOTAL(10))

/* A crapless table has these as well. */
#define EXTREME_BOXES (TOTAL(2) | TOTAL(3) | TOTAL(11) | TOTAL(12))

static inline Totals craps_boxes(const CrapsRules *rules)
{
    return rules->crapless ? USUAL_BOXES | EXTREME_BOXES : USUAL_BOXES;
}

/* What a roll means to the shooter. */
typedef enum RollResult {
    ROLL_NOTHING,
    ROLL_NATURAL,
    ROLL_CRAPS,
    ROLL_POINT_SET,
    ROLL_POINT_MADE,
    ROLL_SEVEN_OUT,
} RollResult;

RollResult roll_result(Totals boxes, int32_t point, int32_t total);

/* The point once `total` has been rolled. */
int32_t point_after(Totals boxes, int32_t point, int32_t total);

/* The chance that the shooter wins from here. */
double point_win_chance(Totals boxes, int32_t point);

/* The mean number of rolls in a game, from its come-out. */
double craps_mean_rolls(Totals boxes);

/* What the stickman says of this roll, given the point that was on. */
const char *stickman_announcement(Totals boxes, int32_t point, Dice dice);

#endif
