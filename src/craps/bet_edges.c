/* Exact house edges, found by asking the judge that settles the bets about every roll. */
#include "felt/craps/bets.h"

#include <stdlib.h>

enum { MARK_SETS = TOTAL(HIGHEST_TOTAL + 1) };

/* The gain for each unit staked, with nothing rounded. */
static double gain_of(Verdict verdict, const CrapsRules *rules)
{
    const Money exact_stake = 600000; /* Every ratio and commission divides it. */
    return (double)bet_gain(verdict, exact_stake, rules) / (double)exact_stake;
}

/* Rolls that change nothing are left out, and the rest share their chance. */
static double plain_value(Spot spot, Conditions conditions)
{
    const Bet *const bet = &BETS[spot_in_force(spot, conditions.point)];
    const bool awaits_point = bet->kind == BET_LINE;
    const Family with_point = bet->travels != NO_FAMILY ? bet->travels : bet->twin;
    double sum = 0;
    int32_t deciding = 0;
    for (int32_t i = 0; i < DICE_OUTCOMES; i++) {
        const Dice dice = dice_outcome(i);
        const Verdict verdict = bet_judge(spot, conditions, dice);
        const bool undecided = verdict.fate == FATE_STAYS;
        if (undecided && awaits_point)
            sum += plain_value(spot_at(with_point, dice_total(dice)), conditions);
        else if (!undecided)
            sum += gain_of(verdict, conditions.rules);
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
                                                       : gain_of(verdict, conditions.rules));
    mean->weight += weight;
}

static double value_with_marks(Spot spot, Conditions conditions, const double *values)
{
    const Totals boxes = craps_boxes(conditions.rules);
    Mean mean = {0};
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const double ways = dice_ways(total);
        if (BETS[spot].kind != BET_FIRE) {
            add_roll(&mean, spot, conditions, total, ways, values);
        } else if (boxes & TOTAL(total)) {
            conditions.point = total;
            add_roll(&mean, spot, conditions, total, ways * point_win_chance(boxes, total), values);
            add_roll(&mean, spot, conditions, 7, ways * (1 - point_win_chance(boxes, total)),
                     values);
        }
    }
    return mean.sum / mean.weight;
}

/* Marks are only ever added, so the fuller sets are worked out first. */
static double side_bet_value(Spot spot, Conditions conditions)
{
    const Totals all = bet_markable(spot, conditions.rules);
    double *const values = allocate(MARK_SETS * sizeof *values);
    for (conditions.marks = all; conditions.marks != 0;) {
        conditions.marks = (conditions.marks - 1) & all;
        values[conditions.marks] = value_with_marks(spot, conditions, values);
    }
    const double value = values[0];
    free(values);
    return value;
}

double bet_edge(Spot spot, int32_t point, const CrapsRules *rules)
{
    const Conditions conditions = {.rules = rules, .point = point, .working = true};
    const double value =
        spot_is_side_bet(spot) ? side_bet_value(spot, conditions) : plain_value(spot, conditions);
    return value < -1e-14 || value > 1e-14 ? -value : 0;
}
