#include "betting.h"

static Money cost_of_stake(const CasinoCraps *craps, int32_t seat, Spot spot, Money stake)
{
    return bet_change_cost(spot, craps->seats[seat].stakes[spot], stake, &craps->rules);
}

void set_stake(CasinoCraps *craps, int32_t seat, Spot spot, Money stake)
{
    CrapsSeat *const own = &craps->seats[seat];
    const Money added = cost_of_stake(craps, seat, spot, stake);
    craps->bank.bankrolls[seat] -= added;
    own->staked += added;
    own->stakes[spot] = stake;
    if (stake > 0)
        spots_add(&own->up, spot);
    else
        spots_remove(&own->up, spot);
}

Refusal casino_craps_check_turn(const CasinoCraps *craps, const Action *action)
{
    if (craps->rolling || verb_is_chance(action->verb))
        return chance_check(casino_craps_need(craps), NULL, action);
    const Refusal refusal =
        bank_is_tournament(&craps->bank)
            ? tournament_check(&craps->bank.tournament, action, casino_craps_bets_in_turn(craps),
                               craps->bank.betting)
            : accepted();
    if (refused(refusal))
        return refusal;
    return accept_if(!verb_has_seat(action->verb) || bank_has_seat(&craps->bank, action->seat),
                     N_("There is no such seat."));
}

Money casino_craps_least(const CasinoCraps *craps, Spot spot)
{
    return BETS[spot].flags & DOLLAR_MINIMUM ? DOLLAR : craps->bank.minimum;
}

Money betting_least_to_add(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    return max64(DOLLAR, casino_craps_least(craps, spot) - craps->seats[seat].stakes[spot]);
}

Money casino_craps_most(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    if (!(BETS[spot].flags & IS_ODDS))
        return craps->bank.maximum;
    const Bet *const odds = &BETS[spot_in_force(spot, craps->point)];
    const int32_t multiple = odds_multiple_on(odds->number, &craps->rules);
    const Money taken =
        craps->seats[seat].stakes[BETS[spot].partner] * multiple * (odds->number != POINT_OFF);
    const Ratio laid = odds->pays[0].ratio;
    return odds->flags & IS_DONT && laid.win > 0 ? whole_dollars(taken * laid.per / laid.win)
                                                 : taken;
}

static bool is_locked(const CrapsSeat *own, Spot spot)
{
    return spot_is_side_bet(spot) && spots_have(own->stayed_up, spot);
}

static bool is_open(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const bool coming_out = craps->point == POINT_OFF;
    switch (BETS[spot].made) {
    case MADE_ANY_TIME: return true;
    case MADE_COMING_OUT: return coming_out;
    case MADE_COMING_OUT_OR_RAISED: return coming_out || craps->seats[seat].stakes[spot] > 0;
    case MADE_WITH_POINT: return !coming_out;
    case MADE_FOR_NEW_SHOOTER: return !craps->shooter_has_rolled;
    case MADE_BEHIND_FLAT: return casino_craps_most(craps, seat, spot) > 0;
    default: return false;
    }
}

static Refusal refuse_missing_spot(const CrapsRules *rules)
{
    return refuse(rules->crapless
                      ? N_("A crapless table has no don't, lay or fire bet.")
                      : N_("The box numbers here are 4, 5, 6, 8, 9 and 10. Only a crapless table "
                           "has 2, 3, 11 and 12."));
}

Refusal casino_craps_check_spot(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    if (!spot_is_offered(spot, &craps->rules))
        return refuse_missing_spot(&craps->rules);
    if (is_locked(&craps->seats[seat], spot))
        return refuse(N_("This bet is locked: the dice have rolled with it up."));
    if (craps->rules.crapless && spot == SPOT_COME) /* Its usual refusal offers don't pass. */
        return accept_if(is_open(craps, seat, spot),
                         N_("This needs a point. On a come-out, bet pass."));
    return accept_if(is_open(craps, seat, spot), BETS[spot].not_now);
}

static Refusal check_holding(const CasinoCraps *craps, int32_t seat, Spot spot, Money holding)
{
    const Money most = casino_craps_most(craps, seat, spot);
    if (holding > most)
        return refuse_at(BETS[spot].flags & IS_ODDS
                             ? N_("The odds behind this bet can be at most {}.")
                             : N_("The most that a spot may hold is {}."),
                         most);
    if (holding < casino_craps_least(craps, spot))
        return refuse_at(N_("The least that this spot may hold is {}."),
                         casino_craps_least(craps, spot));
    return accepted();
}

static Refusal check_cover(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const CrapsSeat *const own = &craps->seats[seat];
    const Money cost = cost_of_stake(craps, seat, spot, own->stakes[spot] + amount);
    const Refusal refusal = bank_check_cover(&craps->bank, seat, own->staked, amount);
    if (refused(refusal) || cost <= craps->bank.bankrolls[seat])
        return refusal;
    return refuse_at(N_("With its commission that costs {}, which is more than the bankroll."),
                     cost);
}

static Refusal check_addition(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const Money held = craps->seats[seat].stakes[spot];
    Refusal refusal = bank_check_amount(amount, betting_least_to_add(craps, seat, spot));
    if (!refused(refusal))
        refusal = check_holding(craps, seat, spot, held + min64(amount, INT64_MAX / 2));
    return refused(refusal) ? refusal : check_cover(craps, seat, spot, amount);
}

Refusal betting_check_bet(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const Refusal refusal = casino_craps_check_spot(craps, seat, spot);
    return refused(refusal) ? refusal : check_addition(craps, seat, spot, amount);
}

Refusal betting_check_put(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    if (craps->point == POINT_OFF)
        return refuse(N_("A put bet needs a point. On a come-out, bet pass."));
    return check_addition(craps, seat, spot, amount);
}

Refusal betting_check_take(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const Money held = craps->seats[seat].stakes[spot];
    if (held == 0)
        return refuse(
            spot == SPOT_ALL
                ? N_("There is nothing on the side bet called all. Take bets down one by one.")
                : N_("There is no bet there to take down."));
    if (is_locked(&craps->seats[seat], spot))
        return refuse(N_("This bet is locked: the dice have rolled with it up."));
    if (BETS[spot_in_force(spot, craps->point)].flags & CONTRACT)
        return refuse(N_("Once it has a point, this bet stays until it wins or loses."));
    if (amount == TAKE_ALL || amount == held)
        return accepted();
    if (amount > held)
        return refuse_at(N_("That is more than the spot holds, which is {}."), held);
    const Refusal refusal = bank_check_amount(amount, DOLLAR);
    if (refused(refusal) || held - amount >= casino_craps_least(craps, spot))
        return refusal;
    return refuse_at(N_("That would leave less than the minimum of {}. Take it all down."),
                     casino_craps_least(craps, spot));
}

/* The most that the spot can hold, within its limit and the bankroll. */
static Money most_affordable(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const Money bankroll = craps->bank.bankrolls[seat];
    Money stake = min64(casino_craps_most(craps, seat, spot),
                        craps->seats[seat].stakes[spot] + whole_dollars(bankroll));
    for (Money lacking; (lacking = cost_of_stake(craps, seat, spot, stake) - bankroll) > 0;)
        stake -= max64(DOLLAR, whole_dollars(lacking / 2));
    return stake;
}

Money casino_craps_offer(const CasinoCraps *craps, int32_t seat, Spot spot, Money chip)
{
    const Money held = craps->seats[seat].stakes[spot];
    const Money unit = bet_even_stake(spot, craps->point, &craps->rules);
    const Money least = max64(casino_craps_least(craps, spot), held + DOLLAR);
    const Money wanted = (max64(held + chip, least) + unit - 1) / unit * unit;
    const Money ceiling = most_affordable(craps, seat, spot);
    if (wanted <= ceiling || ceiling < least)
        return wanted - held;
    const Money even = ceiling / unit * unit;
    return (even >= least ? even : ceiling) - held;
}
