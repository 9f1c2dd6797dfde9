/* Draws dice, at rest and in the air: as cubes where there are pixels, and otherwise flat. */
#ifndef FELT_TUI_CRAPS_DICE_H
#define FELT_TUI_CRAPS_DICE_H

#include "tui/kit/canvas.h"

typedef struct Roll {
    Rect rest;    /* The cells that they lie in. They are as large as fits. */
    int32_t wall; /* The first row below the back wall. */
    Dice dice;
    uint64_t path_seed; /* Varies the look, and never the result. */
    Tone sleeve;        /* The shooter's. */
} Roll;

/* The cells that the largest pair within this room needs; at least 5 x 19. */
Rect dice_room(Canvas canvas, int32_t rows, int32_t columns);

/* From 0, in the shooter's hand, to 1, at rest. */
void draw_roll(Canvas canvas, const Roll *roll, double progress);

/* Two dice, as a picture. */
void draw_pair(Canvas canvas, Dice dice);

/* A face printed on the felt, `side` pixels square: 5 or 7. Without pixels it is a numeral. */
void draw_printed_die(Canvas canvas, int32_t y, int32_t x, int32_t side, int32_t face, Tone ink);

#endif
