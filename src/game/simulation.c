#include "felt/game/simulation.h"

static int64_t rounds_at_point(const Batch *batch, int32_t point)
{
    return batch->curve_length * point / (CURVE_POINTS - 1);
}

/* The rest of the curve is filled too, since the batch may end here. */
int32_t batch_next_leg(const Batch *batch, const BankrollPath *path)
{
    int64_t end = batch_goes_on(batch, path->rounds) ? batch->length : path->rounds;
    for (int32_t point = CURVE_POINTS - 1;
         batch->curve != NULL && point >= 0 && rounds_at_point(batch, point) >= path->rounds;
         point--) {
        batch->curve[point] = path->chips;
        if (rounds_at_point(batch, point) > path->rounds)
            end = min64(end, rounds_at_point(batch, point));
    }
    return (int32_t)min64(end - path->rounds, LONGEST_LEG);
}

Ending batch_ending(const Batch *batch, Money chips)
{
    return chips >= batch->ceiling ? ENDS_AT_GOAL
           : chips <= batch->floor ? ENDS_AT_LIMIT
                                   : ENDS_ON_TIME;
}
