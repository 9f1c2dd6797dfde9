/* Putting chips down and taking them back, between rolls. */
#include "casino_parts.h"

#include <string.h>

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
    /* 3-4-5x allows as many times the flat bet as there are ways to roll the number. */
    const int32_t multiple =
        craps->odds_multiple == ODDS_345 ? dice_ways(odds->number) : craps->odds_multiple;
    const Money taken =
        craps->seats[seat].stakes[spot_flat(spot)] * multiple * (odds->number != POINT_OFF);
    const Ratio laid = odds->pays[0].ratio;
    return odds->flags & IS_DONT && laid.win > 0 ? whole_dollars(taken * laid.per / laid.win)
                                                 : taken;
}

static bool is_locked(const CrapsSeat *own, Spot spot)
{
    return spot_is_side_bet(spot) && own->locked[spot - SPOT_FIRE];
}

Refusal casino_craps_check_spot(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const CrapsSeat *const own = &craps->seats[seat];
    const bool coming_out = craps->point == POINT_OFF;
    if (is_locked(own, spot))
        return refuse("This bet is locked: the dice have rolled with it up.");
    if (BETS[spot].flags & IS_ODDS)
        return accept_if(casino_craps_most(craps, seat, spot) > 0,
                         spot > SPOT_DONT_ODDS
                             ? "These odds need a bet that has travelled to this number."
                         : spot == SPOT_ODDS ? "Odds need a pass bet, and a point."
                                             : "These odds need a don't pass bet, and a point.");
    if (spot == SPOT_COME || spot == SPOT_DONT_COME)
        return accept_if(!coming_out, "This needs a point. On a come-out, bet pass or don't pass.");
    if (spot == SPOT_PASS)
        return accept_if(coming_out || own->stakes[spot] > 0,
                         "A pass bet is made on a come-out. With a point on, bet come.");
    if (spot == SPOT_DONT_PASS)
        return accept_if(coming_out,
                         "Don't pass is made on a come-out. With a point on, bet don't come.");
    if (spot == SPOT_FIRE)
        return accept_if(!craps->shooter_has_rolled,
                         "A fire bet is made before a shooter's first roll.");
    if (spot_is_side_bet(spot))
        return accept_if(coming_out, "This bet is made on a come-out.");
    return accept_if(spot_odds(spot) == NO_SPOT,
                     "Bets travel here by themselves, from come or don't come.");
}

static Refusal check_holding(const CasinoCraps *craps, int32_t seat, Spot spot, Money holding)
{
    const Money most = casino_craps_most(craps, seat, spot);
    if (holding > most)
        return refuse_at(BETS[spot].flags & IS_ODDS ? "The odds behind this bet can be at most {}."
                                                    : "The most that a spot may hold is {}.",
                         most);
    if (holding < casino_craps_least(craps, spot))
        return refuse_at("The least that this spot may hold is {}.",
                         casino_craps_least(craps, spot));
    return accepted();
}

static Refusal check_bet(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const CrapsSeat *const own = &craps->seats[seat];
    Refusal refusal = casino_craps_check_spot(craps, seat, spot);
    if (!refused(refusal))
        refusal = bank_check_amount(amount, betting_least_to_add(craps, seat, spot));
    if (!refused(refusal))
        refusal =
            check_holding(craps, seat, spot, own->stakes[spot] + min64(amount, INT64_MAX / 2));
    return refused(refusal) ? refusal : bank_check_cover(&craps->bank, seat, own->staked, amount);
}

static Refusal check_take(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const Money held = craps->seats[seat].stakes[spot];
    const Spot in_force = spot_in_force(spot, craps->point);
    if (held == 0)
        return refuse(
            spot == SPOT_ALL
                ? "There is nothing on the side bet called all. Take bets down one by one."
                : "There is no bet there to take down.");
    if (is_locked(&craps->seats[seat], spot))
        return refuse("This bet is locked: the dice have rolled with it up.");
    if (in_force >= SPOT_COME_POINT && in_force < SPOT_DONT_COME_POINT)
        return refuse("Once it has a point, this bet stays until it wins or loses.");
    if (amount == TAKE_ALL || amount == held)
        return accepted();
    if (amount > held)
        return refuse_at("That is more than the spot holds, which is {}.", held);
    const Refusal refusal = bank_check_amount(amount, DOLLAR);
    if (refused(refusal) || held - amount >= casino_craps_least(craps, spot))
        return refusal;
    return refuse_at("That would leave less than the minimum of {}. Take it all down.",
                     casino_craps_least(craps, spot));
}

/* What `again` would add to this spot, or 0. */
static Money repeatable(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const CrapsSeat *const own = &craps->seats[seat];
    const Money amount = own->last_stakes[spot] - own->stakes[spot];
    return spots_have(own->came_down, spot) && !refused(check_bet(craps, seat, spot, amount))
               ? amount
               : 0;
}

Refusal betting_check(const CasinoCraps *craps, const Action *action)
{
    switch (action->verb) {
    case VERB_BET:
    case VERB_TAKE:
        if (action->choice < 0 || action->choice >= SPOT_COUNT)
            return refuse("There is no such bet.");
        return action->verb == VERB_BET
                   ? check_bet(craps, action->seat, (Spot)action->choice, action->amount)
                   : check_take(craps, action->seat, (Spot)action->choice, action->amount);
    case VERB_WORK:
        return accept_if(action->choice >= 0 && action->choice < WORK_COUNT,
                         "Bets work on, off or auto.");
    case VERB_UNDO:
        return accept_if(craps->seats[action->seat].change_count > 0,
                         "This seat has changed nothing since the last roll.");
    case VERB_AGAIN:
        for (Spot spot = 0; spot < SPOT_COUNT; spot++)
            if (repeatable(craps, action->seat, spot) > 0)
                return accepted();
        return refuse("No bet that came down on the last roll can be put back now.");
    default: return refuse("That is not a move in casino craps.");
    }
}

static void remember(CrapsSeat *own, Change change)
{
    if (RARELY(own->change_count == UNDO_DEPTH)) {
        int32_t dropped = 1;
        while (!own->changes[dropped].starts_step)
            dropped++;
        own->change_count -= dropped;
        memmove(own->changes, own->changes + dropped, (size_t)own->change_count * sizeof change);
    }
    own->changes[own->change_count++] = change;
}

static void move_chips(CasinoCraps *craps, int32_t seat, Spot spot, Money stake, Events *events)
{
    const Money added = stake - craps->seats[seat].stakes[spot];
    set_stake(craps, seat, spot, stake);
    emit(events, (Event){.kind = added > 0 ? EVENT_BET : EVENT_TAKEN,
                         .seat = seat,
                         .spot = (int32_t)spot,
                         .amount = added > 0 ? added : -added,
                         .stake = stake});
}

static void change_stake(CasinoCraps *craps, int32_t seat, Spot spot, Money stake, bool starts_step,
                         Events *events)
{
    remember(&craps->seats[seat], (Change){spot, starts_step, craps->seats[seat].stakes[spot]});
    move_chips(craps, seat, spot, stake, events);
}

static void set_working(CasinoCraps *craps, int32_t seat, Working working, Events *events)
{
    craps->seats[seat].working = working;
    emit(events, (Event){.kind = EVENT_WORK, .seat = seat, .number = (int32_t)working});
}

static void take(CasinoCraps *craps, int32_t seat, Spot spot, Money amount, Events *events)
{
    const Money *const stakes = craps->seats[seat].stakes;
    change_stake(craps, seat, spot, stakes[spot] - min64(amount, stakes[spot]), true, events);
    const Spot odds = spot_odds(spot);
    if (odds != NO_SPOT && stakes[odds] > 0 && stakes[odds] > casino_craps_most(craps, seat, odds))
        change_stake(craps, seat, odds, casino_craps_most(craps, seat, odds), false, events);
}

static void undo(CasinoCraps *craps, int32_t seat, Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    for (bool done = false; !done;) {
        const Change change = own->changes[--own->change_count];
        if (change.spot == NO_SPOT)
            set_working(craps, seat, (Working)change.before, events);
        else
            move_chips(craps, seat, change.spot, change.before, events);
        done = change.starts_step;
    }
}

static void repeat(CasinoCraps *craps, int32_t seat, Events *events)
{
    bool is_first = true;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (repeatable(craps, seat, spot) > 0) {
            change_stake(craps, seat, spot, craps->seats[seat].last_stakes[spot], is_first, events);
            is_first = false;
        }
}

void betting_apply(CasinoCraps *craps, const Action *action, Events *events)
{
    CrapsSeat *const own = &craps->seats[action->seat];
    switch (action->verb) {
    case VERB_BET:
        change_stake(craps, action->seat, (Spot)action->choice,
                     own->stakes[action->choice] + action->amount, true, events);
        break;
    case VERB_TAKE: take(craps, action->seat, (Spot)action->choice, action->amount, events); break;
    case VERB_WORK:
        remember(own, (Change){NO_SPOT, true, own->working});
        set_working(craps, action->seat, (Working)action->choice, events);
        break;
    case VERB_UNDO: undo(craps, action->seat, events); break;
    default: repeat(craps, action->seat, events);
    }
}

Money casino_craps_offer(const CasinoCraps *craps, int32_t seat, Spot spot, Money chip)
{
    const Money held = craps->seats[seat].stakes[spot];
    const Money unit = bet_even_stake(spot, craps->point);
    const Money least = max64(casino_craps_least(craps, spot), held + DOLLAR);
    const Money wanted = (max64(held + chip, least) + unit - 1) / unit * unit;
    const Money ceiling = min64(casino_craps_most(craps, seat, spot),
                                held + whole_dollars(craps->bank.bankrolls[seat]));
    if (wanted <= ceiling || ceiling < least)
        return wanted - held;
    const Money even = ceiling / unit * unit;
    return (even >= least ? even : ceiling) - held;
}
