/* Sets of the 36 rolls of two dice. */
#ifndef FELT_CRAPS_ROLLS_H
#define FELT_CRAPS_ROLLS_H

#include "felt/game/pieces.h"

/* The different pairs of faces. */
enum { DICE_PAIRS = DIE_FACES * (DIE_FACES + 1) / 2 };

/* A bit for each dice_index. */
typedef uint64_t RollSet;

static inline RollSet roll_bit(int32_t index)
{
    return UINT64_C(1) << index;
}

/* In either order. */
static inline RollSet rolls_showing(int32_t face, int32_t other)
{
    return roll_bit(dice_index((Dice){(uint8_t)face, (uint8_t)other})) |
           roll_bit(dice_index((Dice){(uint8_t)other, (uint8_t)face}));
}

static inline RollSet rolls_totalling(int32_t total)
{
    RollSet rolls = 0;
    for (int32_t low = max32(1, total - DIE_FACES); low <= total / 2; low++)
        rolls |= rolls_showing(low, total - low);
    return rolls;
}

#endif
