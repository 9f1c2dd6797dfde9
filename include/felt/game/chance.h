/* The dice and the order of the cards. Nothing but the seed and the stacked lists moves them. */
#ifndef FELT_GAME_CHANCE_H
#define FELT_GAME_CHANCE_H

#include "felt/base/rng.h"
#include "felt/game/setup.h"

typedef struct Chance {
    const Setup *setup;
    uint64_t seed;
    Rng rng;
    int32_t stacked_used;
    uint64_t shuffles;

    /* The shuffle is done only as far as the cards are needed, which gives the same order. */
    int32_t size;
    int32_t dealt;
    int32_t settled;
    int32_t stacked_in_deck;
    Card deck[MAX_SHOE];
} Chance;

/* `setup` must outlive the chance. The simulator gives each block of work its own `seed`. */
void chance_start(Chance *chance, const Setup *setup, uint64_t seed);

Dice chance_roll(Chance *chance);

/* The same as so many calls of chance_roll, each as its index for dice_outcome. */
void chance_roll_many(Chance *chance, uint8_t *outcomes, int32_t count);

/* Shuffles the cards of `shoe`. Stacked cards that are still to come go on top. */
void chance_shuffle(Chance *chance, const Shoe *shoe);

/* The next card. At least one must be left. */
Card chance_draw(Chance *chance);

#endif
