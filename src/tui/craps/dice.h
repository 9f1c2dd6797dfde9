/* Dice, at rest and in the air. */
#ifndef FELT_TUI_CRAPS_DICE_H
#define FELT_TUI_CRAPS_DICE_H

#include "tui/kit/canvas.h"

/* The largest size whose die is at most `rows` high. */
ArtSize dice_size_within(Canvas canvas, int32_t rows);

/* A die of this size with its corner at `row` and `column`. */
Rect die_area(Canvas canvas, ArtSize size, int32_t row, int32_t column);

/* Where two dice are thrown, and come to rest. */
typedef struct Throw {
    ArtSize size;
    int32_t wall; /* The row that they bounce off. */
    Rect rest[2];
    uint64_t flair; /* Varies the tumbling. It has nothing to do with the result. */
} Throw;

void draw_dice(Canvas canvas, const Throw *throw, Dice dice);

/* The dice in the air, from 0 to 1. It does not know how they will land. */
void draw_throw(Canvas canvas, const Throw *throw, double progress);

/* The marker that shows whether a point is on. It is five columns wide. */
void draw_puck(Canvas canvas, int32_t row, int32_t column, bool on);
enum { PUCK_COLUMNS = 5 };

#endif
