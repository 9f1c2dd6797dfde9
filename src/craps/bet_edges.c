/* Exact house edges, found by asking the judge that settles the bets about every roll. */
#include "felt/craps/bets.h"

#include <stdlib.h>

enum { MARK_SETS = TOTAL(HIGHEST_TOTAL + 1) };

/* Every ratio and commission divides it into whole dollars. */
static const Money EXACT_STAKE = 6000 * DOLLAR;

/* What a bet comes to on average, by the time it is decided. */
typedef struct BetOutlook {
    double gain; /* For each unit of outlay. */
    double rolls;
} BetOutlook;

/* Sums over the ways in which a bet's position can change. Rolls that change nothing are left out,
 * and the rest share their chance. */
typedef struct Changes {
    BetOutlook sum;
    double ways;
} Changes;

static void add_change(Changes *changes, BetOutlook after, double ways)
{
    changes->sum.gain += ways * after.gain;
    changes->sum.rolls += ways * after.rolls;
    changes->ways += ways;
}

/* The ways are out of 36 tries, of `rolls_a_try` each. */
static BetOutlook outlook_before(Changes changes, double rolls_a_try)
{
    if (changes.ways == 0)
        return (BetOutlook){0};
    return (BetOutlook){changes.sum.gain / changes.ways,
                        (changes.sum.rolls + DICE_OUTCOMES * rolls_a_try) / changes.ways};
}

static BetOutlook decided(Verdict verdict, Money stake, const CrapsRules *rules)
{
    return (BetOutlook){.gain = (double)bet_gain(verdict, stake, rules) /
                                (double)bet_outlay(verdict.in_force, stake, rules)};
}

static BetOutlook plain_outlook(Spot spot, Money stake, Conditions conditions)
{
    const Bet *const bet = &BETS[spot_in_force(spot, conditions.point)];
    const Family with_point = bet->travels != NO_FAMILY ? bet->travels : bet->twin;
    Changes changes = {0};
    for (int32_t i = 0; i < DICE_OUTCOMES; i++) {
        const Dice dice = dice_outcome(i);
        const Verdict verdict = bet_judge(spot, conditions, dice);
        if (verdict.fate != FATE_STAYS)
            add_change(&changes, decided(verdict, stake, conditions.rules), 1);
        else if (bet->kind == BET_LINE)
            add_change(&changes,
                       plain_outlook(spot_at(with_point, dice_total(dice)), stake, conditions), 1);
    }
    return outlook_before(changes, 1);
}

typedef struct SideBet {
    Spot spot;
    Money stake;
    BetOutlook *by_marks;
} SideBet;

static void add_total(Changes *changes, SideBet bet, Conditions conditions, int32_t total,
                      double ways)
{
    const Verdict verdict = bet_judge(bet.spot, conditions, dice_totalling(total));
    if (verdict.fate == FATE_MARKED)
        add_change(changes, bet.by_marks[conditions.marks | TOTAL(total)], ways);
    else if (verdict.fate != FATE_STAYS)
        add_change(changes, decided(verdict, bet.stake, conditions.rules), ways);
}

/* A fire bet is followed a game at a time, and the others a roll at a time. */
static BetOutlook outlook_with_marks(SideBet bet, Conditions conditions)
{
    const Totals boxes = craps_boxes(conditions.rules);
    const bool by_games = BETS[bet.spot].kind == BET_FIRE;
    Changes changes = {0};
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const double ways = dice_ways(total);
        if (!by_games) {
            add_total(&changes, bet, conditions, total, ways);
        } else if (boxes & TOTAL(total)) {
            conditions.point = total;
            add_total(&changes, bet, conditions, total, ways * point_win_chance(boxes, total));
            add_total(&changes, bet, conditions, 7, ways * (1 - point_win_chance(boxes, total)));
        }
    }
    return outlook_before(changes, by_games ? craps_mean_rolls(boxes) : 1);
}

/* Marks are only ever added, so the fuller sets are worked out first. */
static void fill_by_marks(SideBet bet, Conditions conditions)
{
    const Totals all = bet_markable(bet.spot, conditions.rules);
    for (conditions.marks = all; conditions.marks != 0;) {
        conditions.marks = (conditions.marks - 1) & all;
        bet.by_marks[conditions.marks] = outlook_with_marks(bet, conditions);
    }
}

static BetOutlook side_bet_outlook(Spot spot, Money stake, Conditions conditions)
{
    const SideBet bet = {spot, stake, allocate(MARK_SETS * sizeof(BetOutlook))};
    fill_by_marks(bet, conditions);
    const BetOutlook outlook = bet.by_marks[0];
    free(bet.by_marks);
    return outlook;
}

struct SideBetValues {
    int32_t rows[SPOT_COUNT]; /* Each side bet's, in `by_marks`. */
    BetOutlook by_marks[][MARK_SETS];
};

SideBetValues *side_bet_values(const CrapsRules *rules)
{
    size_t count = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        count += spot_is_side_bet(spot);
    SideBetValues *const values = allocate(sizeof *values + count * sizeof values->by_marks[0]);
    int32_t row = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (spot_is_side_bet(spot) && spot_is_offered(spot, rules)) {
            values->rows[spot] = row;
            fill_by_marks((SideBet){spot, EXACT_STAKE, values->by_marks[row++]},
                          (Conditions){.rules = rules, .working = true});
        }
    return values;
}

/* A fire bet with a point on is part of the way through one of its games. */
static double side_bet_gain(Spot spot, Conditions conditions, const SideBetValues *values)
{
    const BetOutlook *const by_marks = values->by_marks[values->rows[spot]];
    if (BETS[spot].kind != BET_FIRE || conditions.point == POINT_OFF)
        return by_marks[conditions.marks].gain;
    double gain = 0;
    const int32_t ends[] = {conditions.point, 7};
    for (int32_t i = 0; i < COUNT_OF(ends); i++) {
        const Verdict verdict = bet_judge(spot, conditions, dice_totalling(ends[i]));
        const BetOutlook after = verdict.fate == FATE_MARKED || verdict.fate == FATE_STAYS
                                     ? by_marks[conditions.marks | TOTAL(ends[i])]
                                     : decided(verdict, EXACT_STAKE, conditions.rules);
        gain += after.gain * dice_ways(ends[i]);
    }
    return gain / (dice_ways(ends[0]) + dice_ways(ends[1]));
}

double bet_expected_gain(Spot spot, Money stake, Conditions conditions, const SideBetValues *values)
{
    conditions.working = true;
    return (double)bet_outlay(spot, stake, conditions.rules) *
           (spot_is_side_bet(spot) ? side_bet_gain(spot, conditions, values)
                                   : plain_outlook(spot, stake, conditions).gain);
}

static BetOutlook outlook_of(Spot spot, Money stake, int32_t point, const CrapsRules *rules)
{
    if (!spot_is_offered(spot, rules))
        return (BetOutlook){0};
    const Conditions conditions = {.rules = rules, .point = point, .working = true};
    return spot_is_side_bet(spot) ? side_bet_outlook(spot, stake, conditions)
                                  : plain_outlook(spot, stake, conditions);
}

double bet_edge_at(Spot spot, Money stake, int32_t point, const CrapsRules *rules)
{
    const double gain = outlook_of(spot, stake, point, rules).gain;
    return gain < -1e-14 || gain > 1e-14 ? -gain : 0;
}

double bet_edge(Spot spot, int32_t point, const CrapsRules *rules)
{
    return bet_edge_at(spot, EXACT_STAKE, point, rules);
}

double bet_edge_a_roll(Spot spot, const CrapsRules *rules)
{
    const double edge = bet_edge(spot, POINT_OFF, rules);
    return edge != 0 ? edge / outlook_of(spot, EXACT_STAKE, POINT_OFF, rules).rolls : 0;
}

double bet_edge_with_odds(Spot line, const CrapsRules *rules)
{
    const Totals boxes = craps_boxes(rules);
    double staked = 1;
    for (int32_t box = 0; box < totals_count(boxes); box++) {
        const int32_t number = totals_at(boxes, box);
        const double laid =
            BETS[line].flags & IS_DONT ? (double)dice_ways(7) / dice_ways(number) : 1;
        staked += laid * odds_multiple_on(number, rules) * dice_ways(number) / DICE_OUTCOMES;
    }
    return bet_edge(line, POINT_OFF, rules) / staked;
}
