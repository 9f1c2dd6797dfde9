/* Who would win a craps tournament if the next roll were its last. */
#ifndef FELT_CRAPS_NEXT_ROLL_H
#define FELT_CRAPS_NEXT_ROLL_H

#include "felt/craps/casino.h"

/* Of the bets as they stand. The rolls are in the order of dice_index. */
typedef struct NextRoll {
    Money chips[MAX_SEATS][DICE_OUTCOMES]; /* At face value; 0 for a seat that is out. */
    SeatSet leaders[DICE_OUTCOMES];        /* More than one is a tie. */
    double chances[MAX_SEATS];             /* With a tie as a share. */
} NextRoll;

NextRoll casino_craps_next_roll(const CasinoCraps *craps);

#endif
