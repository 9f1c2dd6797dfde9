/* The come-out and the point, which both craps tables share. */
#ifndef FELT_CRAPS_POINT_H
#define FELT_CRAPS_POINT_H

#include "felt/craps/house_rules.h"
#include "felt/game/game.h"

enum { POINT_OFF = 0, BOX_COUNT = 6 };

/* What a roll means to the shooter. */
typedef enum RollResult {
    ROLL_NOTHING,
    ROLL_NATURAL,
    ROLL_CRAPS,
    ROLL_POINT_SET,
    ROLL_POINT_MADE,
    ROLL_SEVEN_OUT,
} RollResult;

/* The box numbers, which can be points, are 4, 5, 6, 8, 9 and 10. */
static inline int32_t box_number(int32_t box)
{
    return box + 4 + (box >= 3);
}

static inline int32_t box_of(int32_t number)
{
    static const int8_t boxes[HIGHEST_TOTAL + 1] = {[5] = 1, [6] = 2, [8] = 3, [9] = 4, [10] = 5};
    return boxes[number];
}

static inline bool is_box_number(int32_t number)
{
    return number >= 4 && number <= 10 && number != 7;
}

RollResult roll_result(int32_t point, int32_t total);

/* The point once `total` has been rolled. */
int32_t point_after(int32_t point, int32_t total);

/* The chance that the shooter wins from here. */
double point_win_chance(int32_t point);

/* The mean number of rolls in a game, from its come-out. */
double craps_mean_rolls(void);

/* What the stickman calls for this roll, given the point that was on. */
Phrase stickman_call(int32_t point, Dice dice);

/* Words the events that both craps tables have. */
Phrase describe_dice(const Event *event, const Voice *voice);

#endif
