/* A rival's habit at casino craps. */
#ifndef FELT_CRAPS_HABIT_BETS_H
#define FELT_CRAPS_HABIT_BETS_H

#include "felt/craps/casino.h"

typedef enum HabitStep {
    HABIT_MOVES,
    HABIT_IS_DONE,
    HABIT_LEAVES_TO_SKILL, /* Only in a tournament. */
    HABIT_WAITS,           /* For a person's line bet, which it will follow. */
} HabitStep;

/* `*move` is set, and legal, with HABIT_MOVES. Asked again and again, it comes to an end. */
HabitStep craps_habit_step(const CasinoCraps *craps, const Seats *seats, int32_t seat,
                           Action *move);

#endif
