#include "felt/game/simulation.h"

static int64_t rounds_at_point(const Stretch *stretch, int32_t point)
{
    return stretch->length * point / (CURVE_POINTS - 1);
}

/* The rest of the curve is filled too, since the stretch may end here. */
int32_t stretch_next_leg(const Stretch *stretch, const Course *course)
{
    int64_t end = stretch_goes_on(stretch, course->rounds) ? stretch->length : course->rounds;
    for (int32_t point = CURVE_POINTS - 1;
         stretch->curve != NULL && point >= 0 && rounds_at_point(stretch, point) >= course->rounds;
         point--) {
        stretch->curve[point] = course->chips;
        if (rounds_at_point(stretch, point) > course->rounds)
            end = min64(end, rounds_at_point(stretch, point));
    }
    return (int32_t)min64(end - course->rounds, LONGEST_LEG);
}

Ending stretch_ending(const Stretch *stretch, Money chips)
{
    return chips >= stretch->ceiling ? ENDS_AT_GOAL
           : chips <= stretch->floor ? ENDS_AT_LIMIT
                                     : ENDS_ON_TIME;
}
