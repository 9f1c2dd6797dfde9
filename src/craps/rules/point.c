#include "felt/craps/point.h"

int32_t totals_at(Totals totals, int32_t index)
{
    for (; index > 0; index--)
        totals &= totals - 1;
    return __builtin_ctz(totals);
}

RollResult roll_result(Totals boxes, int32_t point, int32_t total)
{
    if (point != POINT_OFF)
        return total == point ? ROLL_POINT_MADE : total == 7 ? ROLL_SEVEN_OUT : ROLL_NOTHING;
    if (boxes & TOTAL(total))
        return ROLL_POINT_SET;
    return total == 7 || total == 11 ? ROLL_NATURAL : ROLL_CRAPS;
}

int32_t point_after(Totals boxes, int32_t point, int32_t total)
{
    const RollResult result = roll_result(boxes, point, total);
    return result == ROLL_POINT_SET ? total : result == ROLL_NOTHING ? point : POINT_OFF;
}

static double chance_before_seven(int32_t number)
{
    return (double)dice_ways(number) / (dice_ways(number) + dice_ways(7));
}

double point_win_chance(Totals boxes, int32_t point)
{
    if (point != POINT_OFF)
        return chance_before_seven(point);
    double ways = 0;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const RollResult result = roll_result(boxes, POINT_OFF, total);
        if (result == ROLL_NATURAL)
            ways += dice_ways(total);
        else if (result == ROLL_POINT_SET)
            ways += dice_ways(total) * chance_before_seven(total);
    }
    return ways / DICE_OUTCOMES;
}

double craps_mean_rolls(Totals boxes)
{
    /* A point comes up `ways` times in 36, and then takes 36 / (ways + 6) more rolls. */
    double rolls = 1;
    for (int32_t box = 0; box < totals_count(boxes); box++)
        rolls += chance_before_seven(totals_at(boxes, box));
    return rolls;
}
