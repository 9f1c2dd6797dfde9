/* Dice, at rest and in the air; the wall that they hit; and the puck. */
#ifndef FELT_TUI_CRAPS_DICE_H
#define FELT_TUI_CRAPS_DICE_H

#include "tui/kit/canvas.h"

typedef struct Roll {
    Rect rest;    /* The cells that they lie in. They are as large as fits. */
    int32_t wall; /* The first row below the back wall. */
    Dice dice;
    uint64_t flair;
    Tone sleeve; /* The shooter's. */
} Roll;

/* Or else flat, from the templates. */
bool dice_are_cubes(Canvas canvas);

/* The cells that the largest pair within this room needs; at least 5 x 19. */
Rect dice_room(Canvas canvas, int32_t rows, int32_t columns);

/* From 0, in the shooter's hand, to 1, at rest. */
void draw_roll(Canvas canvas, const Roll *roll, double progress);

/* The rubber pyramids, along one row. */
void draw_back_wall(Canvas canvas, int32_t row);

/* A face printed on the felt, `side` pixels square: 5 or 7. Without pixels it is a numeral. */
void draw_printed_die(Canvas canvas, int32_t y, int32_t x, int32_t side, int32_t face, Tone ink);

/* Centred on a cell. It is 1, 2 or 3 `rows` high: two take half of each row beside its own. */
void draw_puck(Canvas canvas, int32_t row, int32_t column, int32_t rows, bool on);

#endif
