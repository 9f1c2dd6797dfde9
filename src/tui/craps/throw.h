/* Where two thrown dice are at each moment, in pixels. It is worked out backwards from how they
 * will lie, so they come to rest on the rolled faces with no jump. It draws nothing. */
#ifndef FELT_TUI_CRAPS_THROW_H
#define FELT_TUI_CRAPS_THROW_H

#include "felt/game/pieces.h"

typedef struct Vector {
    double x;
    double y; /* Towards the shooter. */
    double z; /* Up from the felt. */
} Vector;

typedef struct Throw {
    int32_t side;
    int32_t width; /* Of the felt. */
    int32_t wall;  /* The `y` of the back wall, and of the shooter's rail. */
    int32_t rail;
    Vector rest[2]; /* The middle of each die. */
    Dice dice;
    uint64_t path_seed; /* Varies the path. It has nothing to do with the result. */
    double held_side;   /* Of a die in the hand, which has to fit over the felt. */
} Throw;

typedef struct Pose {
    Vector centre;    /* As it is seen; `z` is the height of its bounce. */
    double side;      /* Small dice are seen larger in the air. */
    Vector axes[3];   /* Where three of its faces point. */
    int32_t faces[3]; /* Their pips. Each opposite face makes up seven. */
} Pose;

/* `progress` goes from 0, side by side on the shooter's palm, to 1, at rest. */
void throw_poses(const Throw *throw, double progress, Pose poses[2]);

/* The middle of the palm as it lets go. */
Vector throw_start(const Throw *throw);

/* How far it reaches from its middle, across the table and along it. */
double pose_reach_x(const Pose *pose);
double pose_reach_y(const Pose *pose);

/* The face that is most nearly on top. */
int32_t pose_top(const Pose *pose);

static inline double vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

#endif
