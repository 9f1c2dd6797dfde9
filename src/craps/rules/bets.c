/* The table of bets, how a roll decides one, and what it then pays. */
#include "felt/craps/bets.h"

#define SEVEN TOTAL(7)
#define NATURALS (TOTAL(7) | TOTAL(11))
#define CRAPS (TOTAL(2) | TOTAL(3) | TOTAL(12))
#define EVERY_TOTAL (TOTAL(13) - TOTAL(2))
#define LOW_TOTALS (TOTAL(7) - TOTAL(2))
#define HIGH_TOTALS (TOTAL(13) - TOTAL(8))
#define FIELD_SINGLES (TOTAL(3) | TOTAL(4) | TOTAL(9) | TOTAL(10) | TOTAL(11))

/* clang-format off */
#define RIGHT(n, win, per) .loses = SEVEN, .pays = {{TOTAL(n), {win, per}}}
#define WRONG(n, win, per) .loses = TOTAL(n), .pays = {{SEVEN, {win, per}}}
#define DO_LINE .kind = BET_LINE, .loses = CRAPS, .pays = {{NATURALS, {1, 1}}}
#define DONT_LINE .kind = BET_LINE, .loses = NATURALS, .pays = {{TOTAL(2) | TOTAL(3), {1, 1}}, {TOTAL(12), {0, 1}}}
#define FACES(a, b, win) .kind = BET_FACES, .faces = {a, b}, .pays = {{TOTAL((a) + (b)), {win, 1}}}
#define PROP(...) .flags = ONE_ROLL | DOLLAR_MINIMUM, .loses = EVERY_TOTAL, .pays = {__VA_ARGS__}
#define SIDE_BET(how, ...) .kind = (how), .flags = DOLLAR_MINIMUM | SETTLED_LAST, .loses = SEVEN, .pays = {__VA_ARGS__}
#define COLLECTS(totals, win) SIDE_BET(BET_COLLECT, {totals, {win, 1}}), .made = MADE_COMING_OUT, \
    .not_now = N_("This bet is made on a come-out.")
#define TRAVELS_TO(family) .travels = (family), .made = MADE_WITH_POINT, \
    .not_now = N_("This needs a point. On a come-out, bet pass or don't pass.")
#define TRAVELLED(odds, more) .partner = (odds), .flags = IN_A_BOX | TAKES_ODDS | (more), .made = MADE_NEVER, \
    .not_now = N_("Bets travel here by themselves, from come or don't come.")
#define BEHIND(flat, more) .partner = (flat), .flags = IS_ODDS | DOLLAR_MINIMUM | (more), .made = MADE_BEHIND_FLAT
#define BEHIND_TRAVELLED(flat, more) BEHIND(flat, IN_A_BOX | (more)), \
    .not_now = N_("These odds need a bet that has travelled to this number.")

#define ROW(name, ...) [SPOT_##name] = {.token = __VA_ARGS__},
#define MEMBER_ROW(name, n, ...) ROW(name##_##n, __VA_ARGS__, .family = FAMILY_##name, .number = (n))
#define NO_ENTRY(...)
#define MEMBER_ENTRY(name, n, ...) [FAMILY_##name][n] = SPOT_##name##_##n + 1,
/* clang-format on */

const Bet BETS[SPOT_COUNT] = {CRAPS_BETS(ROW, MEMBER_ROW)};

Spot spot_at(Family family, int32_t number)
{
    /* Each is one more than its spot, so that a gap is 0. */
    static const uint16_t members[FAMILY_COUNT][HIGHEST_BET_NUMBER + 1] = {
        CRAPS_BETS(NO_ENTRY, MEMBER_ENTRY)};
    return members[family][number] > 0 ? (Spot)(members[family][number] - 1) : NO_SPOT;
}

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
