/* Exact house edges, found by asking the judge that settles the bets about every roll. */
#include "felt/craps/bets.h"

#include <stdlib.h>

enum { MARK_SETS = TOTAL(HIGHEST_TOTAL + 1) };

/* The gain for each unit staked, with nothing rounded. */
static double gain_of(Spot spot, Verdict verdict)
{
    const Money exact_stake = 600000; /* Every ratio and commission divides it. */
    if (verdict.fate == FATE_LOSES)
        return -1;
    return (double)bet_winnings(spot, exact_stake, verdict.ratio) / (double)exact_stake;
}

/* Rolls that change nothing are left out, and the rest share their chance. */
static double plain_value(Spot spot, Conditions conditions)
{
    const bool awaits_point = BETS[spot_in_force(spot, conditions.point)].kind == BET_LINE;
    double sum = 0;
    int32_t deciding = 0;
    for (int32_t i = 0; i < DICE_OUTCOMES; i++) {
        const Dice dice = dice_outcome(i);
        const Verdict verdict = bet_judge(spot, conditions, dice);
        const bool undecided = verdict.fate == FATE_STAYS;
        if (undecided && awaits_point)
            sum += plain_value(
                spot_at(BETS[spot].flags & IS_DONT ? SPOT_DONT_COME_POINT : SPOT_COME_POINT,
                        dice_total(dice)),
                conditions);
        else if (!undecided)
            sum += gain_of(spot, verdict);
        deciding += !undecided || awaits_point;
    }
    return deciding > 0 ? sum / deciding : 0;
}

typedef struct Mean {
    double sum;
    double weight;
} Mean;

static void add_roll(Mean *mean, Spot spot, Conditions conditions, int32_t total, double weight,
                     const double *values)
{
    const Dice dice = {(uint8_t)(total / 2), (uint8_t)(total - total / 2)};
    const Verdict verdict = bet_judge(spot, conditions, dice);
    if (verdict.fate == FATE_STAYS)
        return;
    mean->sum += weight * (verdict.fate == FATE_MARKED ? values[conditions.marks | TOTAL(total)]
                                                       : gain_of(spot, verdict));
    mean->weight += weight;
}

static double value_with_marks(Spot spot, Totals marks, const double *values)
{
    Mean mean = {0};
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const double ways = dice_ways(total);
        if (spot != SPOT_FIRE) {
            add_roll(&mean, spot, (Conditions){.marks = marks}, total, ways, values);
        } else if (is_box_number(total)) {
            const Conditions on_point = {.point = total, .marks = marks};
            add_roll(&mean, spot, on_point, total, ways * point_win_chance(total), values);
            add_roll(&mean, spot, on_point, 7, ways * (1 - point_win_chance(total)), values);
        }
    }
    return mean.sum / mean.weight;
}

/* Marks are only ever added, so the fuller sets are worked out first. */
static double side_bet_value(Spot spot)
{
    Totals all = BETS[spot].pays[0].on;
    for (int32_t box = 0; box < BOX_COUNT && spot == SPOT_FIRE; box++)
        all |= TOTAL(box_number(box));
    double *const values = allocate(MARK_SETS * sizeof *values);
    for (Totals marks = all; marks != 0;) {
        marks = (marks - 1) & all;
        values[marks] = value_with_marks(spot, marks, values);
    }
    const double value = values[0];
    free(values);
    return value;
}

double bet_edge(Spot spot, int32_t point, int32_t field_twelve)
{
    const double value =
        spot_is_side_bet(spot)
            ? side_bet_value(spot)
            : plain_value(spot, (Conditions){
                                    .point = point, .field_twelve = field_twelve, .working = true});
    return value < -1e-14 || value > 1e-14 ? -value : 0;
}
