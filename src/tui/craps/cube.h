/* Dice as lit cubes with shadows: one ray for each quarter of a cell. */
#ifndef FELT_TUI_CRAPS_CUBE_H
#define FELT_TUI_CRAPS_CUBE_H

#include "throw.h"
#include "tui/kit/canvas.h"

/* A size at which a die at rest falls exactly on the pixels, and so is sharp. */
typedef struct DieShape {
    int32_t side;
    int32_t front; /* The pixels that show of the face towards the shooter. */
    int32_t pip_gap;
    double pip_radius;
    double ace_radius;
} DieShape;

/* The largest that is seen within this many pixels, or else the smallest. */
const DieShape *die_shape_within(int32_t height, int32_t width);

void draw_cubes(Canvas canvas, const DieShape *shape, const Pose poses[2]);

/* The pips of a face, a bit for each place of a 3 x 3 grid in reading order. */
uint32_t pips_of(int32_t face);

#endif
