#include "felt/craps/strategy.h"

const Choice STRATEGY_NAMES[STRATEGY_COUNT + 1] = {
    {.name = "auto", STRATEGY_BY_SKILL},
    {.name = "pass", STRATEGY_PASS},
    {.name = "dont-pass", STRATEGY_DONT_PASS},
    {.name = "pass-odds", STRATEGY_PASS_ODDS},
    {.name = "three-point-molly", STRATEGY_MOLLY},
    {.name = "place-68", STRATEGY_PLACE_68},
    {.name = "iron-cross", STRATEGY_IRON_CROSS},
    {.name = "martingale", STRATEGY_MARTINGALE},
    {0},
};

Strategy strategy_of_seat(const Setup *setup, int32_t seat)
{
    static const Strategy by_skill[SKILL_COUNT] = {[SKILL_EASY] = STRATEGY_PASS,
                                                   [SKILL_NORMAL] = STRATEGY_PASS_ODDS,
                                                   [SKILL_PERFECT] = STRATEGY_DONT_PASS};
    const Skill skill = setup->seats.at[seat].skill;
    if (skill == SKILL_PERSON)
        return NO_STRATEGY;
    const CrapsRules rules = casino_craps_rules(setup);
    if (rules.strategy != STRATEGY_BY_SKILL)
        return (Strategy)rules.strategy;
    return rules.crapless && skill == SKILL_PERFECT ? STRATEGY_PASS_ODDS : by_skill[skill];
}

static bool is_allowed(const Setup *setup, int32_t strategy, Phrase *error)
{
    return strategy != STRATEGY_DONT_PASS || !casino_craps_rules(setup).crapless ||
           fail_with(error,
                     _("A crapless table has no don't bets, so the strategy %1$s cannot be played: "
                       "choose another, such as %2$s."),
                     STRATEGY_NAMES[strategy].name, STRATEGY_NAMES[STRATEGY_PASS_ODDS].name);
}

bool strategy_check_rules(const Setup *setup, const Systems *simulated, Phrase *error)
{
    for (int32_t i = 0; i < simulated->count; i++)
        if (!is_allowed(setup, simulated->at[i]->value, error))
            return false;
    return simulated->count > 0 || is_allowed(setup, casino_craps_rules(setup).strategy, error);
}

/* Fills an empty spot. */
static bool put(const CasinoCraps *craps, Spot spot, Money amount, Action *bet)
{
    bet->choice = (int32_t)spot;
    bet->amount = min64(amount, craps->bank.maximum);
    return craps->seats[bet->seat].stakes[spot] == 0 &&
           !RARELY(bet->amount > craps->bank.bankrolls[bet->seat]);
}

static bool place(const CasinoCraps *craps, int32_t number, Money base, Action *bet)
{
    const Spot spot = spot_at(FAMILY_PLACE, number);
    const Money unit = BETS[spot].pays[0].ratio.per * DOLLAR;
    return craps->seats[bet->seat].stakes[spot] == 0 &&
           put(craps, spot, (base + unit - 1) / unit * unit, bet);
}

/* Full odds, or as much of them as the seat has. */
static bool take_odds(const CasinoCraps *craps, Spot odds, Action *bet)
{
    const Money most = casino_craps_most(craps, bet->seat, odds);
    const Money bankroll = craps->bank.bankrolls[bet->seat];
    bet->choice = (int32_t)odds;
    bet->amount = RARELY(most > bankroll) ? whole_dollars(bankroll) : most;
    return bet->amount > 0;
}

static bool pass_with_odds(const CasinoCraps *craps, Money base, Action *bet)
{
    if (craps->point == POINT_OFF)
        return put(craps, SPOT_PASS, base, bet);
    return craps->seats[bet->seat].stakes[SPOT_ODDS] == 0 && take_odds(craps, SPOT_ODDS, bet);
}

static bool work_come_bets(const CasinoCraps *craps, Money base, Action *bet)
{
    const CrapsSeat *const own = &craps->seats[bet->seat];
    int32_t numbers = 0;
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        if (BETS[spot].family != FAMILY_COME)
            continue;
        if (own->stakes[spot_odds(spot)] == 0 && take_odds(craps, spot_odds(spot), bet))
            return true;
        numbers++;
    }
    return craps->point != POINT_OFF && numbers < 2 && put(craps, SPOT_COME, base, bet);
}

static Money doubled_after_a_loss(const CrapsSeat *own, Money base)
{
    const bool lost = spots_have(own->came_down, SPOT_PASS) && own->last_gains[SPOT_PASS] < 0;
    return lost ? 2 * own->last_stakes[SPOT_PASS] : base;
}

bool strategy_next(Strategy strategy, const CasinoCraps *craps, int32_t seat, Money base,
                   Action *bet)
{
    const bool coming_out = craps->point == POINT_OFF;
    *bet = action_by(seat, VERB_BET);
    switch (strategy) {
    case STRATEGY_DONT_PASS: return coming_out && put(craps, SPOT_DONT_PASS, base, bet);
    case STRATEGY_PASS_ODDS: return pass_with_odds(craps, base, bet);
    case STRATEGY_MOLLY:
        return pass_with_odds(craps, base, bet) || work_come_bets(craps, base, bet);
    case STRATEGY_PLACE_68:
        return !coming_out && (place(craps, 6, base, bet) || place(craps, 8, base, bet));
    case STRATEGY_IRON_CROSS:
        return !coming_out && (place(craps, 5, base, bet) || place(craps, 6, base, bet) ||
                               place(craps, 8, base, bet) || put(craps, SPOT_FIELD, base, bet));
    case STRATEGY_MARTINGALE:
        return coming_out &&
               put(craps, SPOT_PASS, doubled_after_a_loss(&craps->seats[seat], base), bet);
    default: return coming_out && put(craps, SPOT_PASS, base, bet);
    }
}

bool strategy_bet(Strategy strategy, CasinoCraps *craps, Money base)
{
    Action bet;
    while (strategy_next(strategy, craps, 0, base, &bet) &&
           !refused(casino_craps_apply(craps, bet, NULL))) {
    }
    return craps->seats[0].staked > 0 || bet.amount == 0;
}

bool strategy_is_stuck(Strategy strategy, const CasinoCraps *craps, int32_t seat)
{
    Action bet;
    return strategy != NO_STRATEGY && craps->seats[seat].staked == 0 &&
           !strategy_next(strategy, craps, seat, craps->bank.minimum, &bet) &&
           bet.amount > craps->bank.bankrolls[seat];
}
