/* How a roll decides a bet, and what it then pays. */
#include "felt/craps/bets.h"

bool spot_is_offered(Spot spot, const CrapsRules *rules)
{
    const Bet *const bet = &BETS[spot];
    if (rules->crapless)
        return !(bet->flags & IS_DONT) && bet->kind != BET_FIRE;
    return !(bet->flags & IN_A_BOX) || USUAL_BOXES & TOTAL(bet->number);
}

Spot spot_in_force(Spot spot, int32_t point)
{
    if (BETS[spot].twin == NO_FAMILY || point == POINT_OFF)
        return spot;
    const Spot twin = spot_at(BETS[spot].twin, point);
    return twin == NO_SPOT ? spot : twin; /* The don't side has no 2, 3, 11 or 12. */
}

Ratio bet_ratio(Spot spot, int32_t payout, const CrapsRules *rules)
{
    const Payout *const pays = &BETS[spot].pays[payout];
    return spot == SPOT_FIELD && pays->on == TOTAL(12) ? (Ratio){rules->field_twelve, 1}
                                                       : pays->ratio;
}

Totals bet_markable(Spot spot, const CrapsRules *rules)
{
    return BETS[spot].kind == BET_FIRE ? craps_boxes(rules) : BETS[spot].pays[0].on;
}

static Verdict verdict_of(Fate fate)
{
    return (Verdict){.fate = fate};
}

static Verdict judge_fire(Conditions conditions, int32_t total)
{
    const Totals boxes = craps_boxes(conditions.rules);
    const RollResult result = roll_result(boxes, conditions.point, total);
    const bool new_point = result == ROLL_POINT_MADE && !(conditions.marks & TOTAL(total));
    const int32_t made = totals_count(conditions.marks) + new_point;
    if (result != ROLL_SEVEN_OUT && made < totals_count(boxes))
        return verdict_of(new_point ? FATE_MARKED : FATE_STAYS);
    if (made < FIRST_PAYING_FIRE)
        return verdict_of(FATE_LOSES);
    return (Verdict){FATE_WINS, .payout = made - FIRST_PAYING_FIRE};
}

static Verdict judge_collection(const Bet *bet, Totals marks, Totals rolled)
{
    const Totals missing = bet->pays[0].on & ~marks;
    if (missing == rolled)
        return verdict_of(FATE_WINS);
    return verdict_of(rolled & bet->loses ? FATE_LOSES
                      : rolled & missing  ? FATE_MARKED
                                          : FATE_STAYS);
}

static Verdict judge_working(Spot spot, Conditions conditions, Dice dice)
{
    const Bet *const bet = &BETS[spot];
    const Totals rolled = TOTAL(dice_total(dice));
    if (bet->kind == BET_FIRE)
        return judge_fire(conditions, dice_total(dice));
    if (bet->kind == BET_COLLECT)
        return judge_collection(bet, conditions.marks, rolled);
    if (bet->kind == BET_LINE && rolled & craps_boxes(conditions.rules))
        return verdict_of(FATE_STAYS);
    const bool right_faces =
        bet->kind != BET_FACES || dice.first == bet->faces.first || dice.first == bet->faces.second;
    for (int32_t i = 0; i < MAX_PAYOUTS && right_faces; i++)
        if (rolled & bet->pays[i].on)
            return (Verdict){bet->pays[i].ratio.win > 0 ? FATE_WINS : FATE_PUSHES, .payout = i};
    return verdict_of(rolled & bet->loses ? FATE_LOSES : FATE_STAYS);
}

Verdict bet_judge(Spot spot, Conditions conditions, Dice dice)
{
    const Spot in_force = spot_in_force(spot, conditions.point);
    Verdict verdict = judge_working(in_force, conditions, dice);
    verdict.in_force = in_force;
    if (conditions.working)
        return verdict;
    /* Odds that are off cannot stay without their flat bet, so they come back. */
    return verdict_of(BETS[spot].flags & IS_ODDS && verdict.fate != FATE_STAYS ? FATE_PUSHES
                                                                               : FATE_STAYS);
}

static Money winnings(Money stake, Ratio ratio, const CrapsRules *rules)
{
    const Money cents = stake * ratio.win / ratio.per;
    return rules->whole_dollars ? whole_dollars(cents) : cents;
}

Money bet_commission(Spot spot, Money stake, const CrapsRules *rules)
{
    const Bet *const bet = &BETS[spot];
    if (!(bet->flags & (FEE_ON_STAKE | FEE_ON_WIN)) || stake == 0)
        return 0;
    const Money base = bet->flags & FEE_ON_WIN ? winnings(stake, bet->pays[0].ratio, rules) : stake;
    const Money cents = base * FEE_PERCENT / 100;
    return rules->whole_dollars ? max64(DOLLAR, whole_dollars(cents)) : cents;
}

Money bet_gain(Verdict verdict, Money stake, const CrapsRules *rules)
{
    const Spot spot = verdict.in_force;
    if (verdict.fate != FATE_WINS)
        return verdict.fate == FATE_LOSES ? -bet_outlay(spot, stake, rules) : 0;
    /* A lay that wins less than the least commission pays no more than it won. */
    return max64(0, winnings(stake, bet_ratio(spot, verdict.payout, rules), rules) -
                        bet_commission(spot, stake, rules));
}

static bool pays_evenly(Spot spot, Money stake, const CrapsRules *rules)
{
    for (int32_t i = 0; i < MAX_PAYOUTS; i++) {
        const Ratio ratio = bet_ratio(spot, i, rules);
        if (ratio.per > 0 && (stake * ratio.win % (ratio.per * DOLLAR) != 0 ||
                              bet_gain((Verdict){FATE_WINS, i, spot}, stake, rules) % DOLLAR != 0))
            return false;
    }
    return true;
}

Money bet_even_stake(Spot spot, int32_t point, const CrapsRules *rules)
{
    CrapsRules in_cents = *rules;
    in_cents.whole_dollars = false; /* Else every commission would look even. */
    Money stake = DOLLAR;
    while (!pays_evenly(spot_in_force(spot, point), stake, &in_cents))
        stake += DOLLAR;
    return stake;
}
