/* How a roll decides a bet, and what it then pays. */
#include "felt/craps/bets.h"

enum { FLAT_TO_ODDS = SPOT_COME_ODDS - SPOT_COME_POINT, FIELD_TWELVE_PAYOUT = 2 };

Spot spot_flat(Spot odds)
{
    if (odds == SPOT_ODDS || odds == SPOT_DONT_ODDS)
        return odds == SPOT_ODDS ? SPOT_PASS : SPOT_DONT_PASS;
    return BETS[odds].flags & IS_ODDS ? (Spot)(odds - FLAT_TO_ODDS) : NO_SPOT;
}

Spot spot_odds(Spot flat)
{
    if (flat == SPOT_PASS || flat == SPOT_DONT_PASS)
        return flat == SPOT_PASS ? SPOT_ODDS : SPOT_DONT_ODDS;
    return flat >= SPOT_COME_POINT && flat < SPOT_COME_ODDS ? (Spot)(flat + FLAT_TO_ODDS) : NO_SPOT;
}

Spot spot_in_force(Spot spot, int32_t point)
{
    static const Spot twins[SPOT_COME_POINT] = {[SPOT_PASS] = SPOT_COME_POINT,
                                                [SPOT_DONT_PASS] = SPOT_DONT_COME_POINT,
                                                [SPOT_ODDS] = SPOT_COME_ODDS,
                                                [SPOT_DONT_ODDS] = SPOT_DONT_COME_ODDS};
    const bool follows_point =
        spot < SPOT_COME_POINT && spot != SPOT_COME && spot != SPOT_DONT_COME;
    return follows_point && point != POINT_OFF ? spot_at(twins[spot], point) : spot;
}

Ratio bet_ratio(Spot spot, int32_t payout, int32_t field_twelve)
{
    if (spot == SPOT_FIELD && payout == FIELD_TWELVE_PAYOUT)
        return (Ratio){field_twelve, 1};
    return BETS[spot].pays[payout].ratio;
}

static Verdict verdict_of(Fate fate)
{
    return (Verdict){fate, {0, 1}};
}

static Verdict judge_fire(const Bet *bet, Conditions conditions, int32_t total)
{
    const RollResult result = roll_result(conditions.point, total);
    const bool new_point = result == ROLL_POINT_MADE && !(conditions.marks & TOTAL(total));
    const int32_t made = __builtin_popcount(conditions.marks) + new_point;
    if (result != ROLL_SEVEN_OUT && made < BOX_COUNT)
        return verdict_of(new_point ? FATE_MARKED : FATE_STAYS);
    if (made < FIRST_PAYING_FIRE)
        return verdict_of(FATE_LOSES);
    return (Verdict){FATE_WINS, bet->pays[made - FIRST_PAYING_FIRE].ratio};
}

static Verdict judge_collection(const Bet *bet, Totals marks, Totals rolled)
{
    const Totals missing = bet->pays[0].on & ~marks;
    if (missing == rolled)
        return (Verdict){FATE_WINS, bet->pays[0].ratio};
    return verdict_of(rolled & bet->loses ? FATE_LOSES
                      : rolled & missing  ? FATE_MARKED
                                          : FATE_STAYS);
}

static Verdict judge_working(Spot spot, Conditions conditions, Dice dice)
{
    const Bet *const bet = &BETS[spot];
    const Totals rolled = TOTAL(dice_total(dice));
    if (RARELY(spot_is_side_bet(spot)))
        return bet->kind == BET_FIRE ? judge_fire(bet, conditions, dice_total(dice))
                                     : judge_collection(bet, conditions.marks, rolled);
    const bool right_faces =
        bet->kind != BET_FACES || dice.first == bet->faces.first || dice.first == bet->faces.second;
    for (int32_t i = 0; i < MAX_PAYOUTS && right_faces; i++)
        if (rolled & bet->pays[i].on) {
            const Ratio ratio = bet_ratio(spot, i, conditions.field_twelve);
            return (Verdict){ratio.win > 0 ? FATE_WINS : FATE_PUSHES, ratio};
        }
    return verdict_of(rolled & bet->loses ? FATE_LOSES : FATE_STAYS);
}

Verdict bet_judge(Spot spot, Conditions conditions, Dice dice)
{
    const Verdict verdict = judge_working(spot_in_force(spot, conditions.point), conditions, dice);
    if (conditions.working || !(BETS[spot].flags & SLEEPS))
        return verdict;
    /* Odds that are off cannot stay without their flat bet, so they come back. */
    return verdict_of(BETS[spot].flags & IS_ODDS && verdict.fate != FATE_STAYS ? FATE_PUSHES
                                                                               : FATE_STAYS);
}

Totals bet_watched_totals(Spot spot)
{
    const Bet *const bet = &BETS[spot];
    if (bet->kind == BET_FIRE)
        return ~(Totals)0;
    if (spot_in_force(spot, box_number(0)) != spot)
        return 0;
    return bet->loses | bet->pays[0].on | bet->pays[1].on | bet->pays[2].on;
}

Money bet_winnings(Spot spot, Money stake, Ratio ratio)
{
    const Money gross = stake * ratio.win / ratio.per;
    const uint32_t flags = BETS[spot].flags;
    if (!(flags & (FEE_ON_STAKE | FEE_ON_WIN)))
        return gross;
    return gross - (flags & FEE_ON_STAKE ? stake : gross) * FEE_PERCENT / 100;
}

static bool pays_evenly(Spot spot, Money stake)
{
    for (int32_t i = 0; i < MAX_PAYOUTS; i++) {
        const Ratio ratio = BETS[spot].pays[i].ratio;
        if (ratio.per > 0 && (stake * ratio.win % (ratio.per * DOLLAR) != 0 ||
                              bet_winnings(spot, stake, ratio) % DOLLAR != 0))
            return false;
    }
    return true;
}

Money bet_even_stake(Spot spot, int32_t point)
{
    Money stake = DOLLAR;
    while (!pays_evenly(spot_in_force(spot, point), stake))
        stake += DOLLAR;
    return stake;
}
