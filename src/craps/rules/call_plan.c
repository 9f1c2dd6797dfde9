/* What each call means, as changes to single spots. */
#include "call_parts.h"

/* More than any table allows, and small enough to multiply a stake by. */
enum { ABSURD_MULTIPLE = 1000 };

static Refusal bring_odds(Rehearsal *rehearsal, Spot odds, Amount amount)
{
    const CasinoCraps *const table = &rehearsal->table;
    const int32_t seat = rehearsal->seat;
    if (!(BETS[odds].flags & IS_ODDS))
        return refuse(N_("Only odds can be 'full' or a multiple. Give this bet in dollars."));
    const Refusal refusal = casino_craps_check_spot(table, seat, odds);
    if (refused(refusal))
        return refusal;
    if (amount.form == AMOUNT_TIMES && amount.value < 1)
        return refuse(N_("The least multiple is 1x."));
    const Money flat = rehearsal_stake(rehearsal, BETS[odds].partner);
    const Money affordable =
        rehearsal_stake(rehearsal, odds) + whole_dollars(table->bank.bankrolls[seat]);
    const Money stake = amount.form == AMOUNT_TIMES
                            ? flat * min64(amount.value, ABSURD_MULTIPLE)
                            : min64(casino_craps_most(table, seat, odds), affordable);
    return rehearse_chips(rehearsal, VERB_MAKE, odds, stake);
}

/* When the chips run out, the bets that come first have their odds. */
static Refusal plan_odds(Rehearsal *rehearsal, const Action *call, const Members *members)
{
    const Amount amount = call_amount(*call);
    Refusal refusal = accept_if(call->verb != VERB_TAKE,
                                N_("'take' takes odds down. To put them up, say 'odds full'."));
    int32_t open = 0;
    Money held = 0;
    if (amount.form == AMOUNT_TIMES)
        rehearsal_lend(rehearsal);
    for (int32_t i = 0; i < members->count && !refused(refusal); i++) {
        const Spot odds = members->at[i];
        if (!members->are_named && casino_craps_most(rehearsal->real, call->seat, odds) == 0)
            continue;
        refusal = bring_odds(rehearsal, odds, amount);
        held += rehearsal_stake(rehearsal, odds);
        open++;
    }
    if (refused(refusal))
        return refusal;
    if (open == 0)
        return refuse(N_("There is no bet for these odds to go behind."));
    if (held == 0)
        return refuse(N_("The seat has no chips left for odds."));
    if (!members->are_named && call->verb == VERB_BET && rehearsal->plan->count == 0)
        return refuse(N_("There are no more odds to add."));
    return rehearsal_collect(rehearsal);
}

/* The same amount on each member; or, for a press, what each one holds. */
static Refusal rehearse_each(Rehearsal *rehearsal, const Action *call, const Members *members,
                             Money amount)
{
    const bool presses = call->verb == VERB_PRESS;
    const bool needs_a_bet = presses || (call->verb == VERB_TAKE && amount == TAKE_ALL);
    const bool puts = call_target(*call).group == GROUP_PUT;
    const char *const nothing =
        presses ? N_("There is no bet there to press.") : N_("There is no bet there to take down.");
    Refusal refusal = accepted();
    for (int32_t i = 0; i < members->count && !refused(refusal); i++) {
        const Spot spot = members->at[i];
        const Money held = rehearsal_stake(rehearsal, spot);
        if (needs_a_bet && held == 0)
            refusal = accept_if(!members->are_named, nothing);
        else
            refusal = (puts ? rehearse_put : rehearse_chips)(
                rehearsal, presses ? VERB_BET : call->verb, spot, presses ? held : amount);
    }
    return refused(refusal) ? refusal
                            : accept_if(!needs_a_bet || rehearsal->plan->count > 0, nothing);
}

/* The most that the seat could afford on each member, or 0 if the limits would refuse that. */
static Money most_for_each(Rehearsal *rehearsal, const Action *call, const Members *members)
{
    const Money bankroll = rehearsal->real->bank.bankrolls[call->seat];
    Money best = 0;
    for (int64_t low = 1, high = call->amount / DOLLAR; low <= high;) {
        const int64_t middle = low + (high - low) / 2;
        rehearsal_start(rehearsal, rehearsal->real, call->seat, rehearsal->plan);
        rehearsal_lend(rehearsal);
        const bool allowed = !refused(rehearse_each(rehearsal, call, members, middle * DOLLAR));
        if (allowed && rehearsal->plan->cost > bankroll) {
            high = middle - 1;
        } else {
            best = allowed ? middle * DOLLAR : best;
            low = middle + 1;
        }
    }
    return best;
}

static Refusal plan_each(Rehearsal *rehearsal, const Action *call, const Members *members)
{
    if (members->count == 1)
        return rehearse_each(rehearsal, call, members, call->amount);
    rehearsal_lend(rehearsal);
    const Refusal refusal = rehearse_each(rehearsal, call, members, call->amount);
    if (refused(refusal))
        return refusal;
    const Refusal cover = rehearsal_collect(rehearsal);
    if (!refused(cover) || call->verb == VERB_PRESS ||
        rehearsal->plan->cost <= rehearsal->real->bank.bankrolls[call->seat])
        return cover;
    const Money most = most_for_each(rehearsal, call, members);
    return most > 0 ? refuse_at(N_("That is more than the seat has. It has enough for {} on each."),
                                most)
                    : cover;
}

static Refusal plan_chips(Rehearsal *rehearsal, const Action *call)
{
    const Target target = call_target(*call);
    const Amount amount = call_amount(*call);
    Members members;
    const Refusal refusal = call_members(rehearsal->real, call->seat, target, &members);
    if (refused(refusal))
        return refusal;
    if (call->verb == VERB_PRESS)
        return plan_each(rehearsal, call, &members);
    if (amount.form == AMOUNT_FULL || amount.form == AMOUNT_TIMES)
        return plan_odds(rehearsal, call, &members);
    if (amount.form != AMOUNT_MONEY)
        return refuse(N_("There is no such bet."));
    if (group_shares_a_total(target.group) && (call->verb != VERB_TAKE || call->amount != TAKE_ALL))
        return rehearse_shares(rehearsal, call->verb, target, amount.value);
    return plan_each(rehearsal, call, &members);
}

static Refusal plan_work(Rehearsal *rehearsal, const Action *call)
{
    const Working working = call_working(*call);
    const Target target = call_target(*call);
    const char *const wrong_bet =
        N_("Only place, buy, lay, hard, come-odds and dont-come-odds bets are called on and off.");
    if (working >= WORK_COUNT)
        return refuse(N_("Bets work on, off or auto."));
    if (call_is_for_whole_seat(*call)) {
        rehearse_working(rehearsal, NO_SPOT, working);
        return accepted();
    }
    if (target.group == GROUP_SPOT || (target.group == GROUP_NUMBERS && target.family == NO_FAMILY))
        return refuse(wrong_bet);
    Members members;
    Refusal refusal = call_members(rehearsal->real, call->seat, target, &members);
    for (int32_t i = 0; i < members.count && !refused(refusal); i++) {
        refusal = accept_if(spot_takes_working_call(members.at[i]), wrong_bet);
        rehearse_working(rehearsal, members.at[i], working);
    }
    return refusal;
}

static Refusal plan_down(Rehearsal *rehearsal)
{
    const SpotSet *const up = &rehearsal->real->seats[rehearsal->seat].up;
    for (Spot spot = 0; (spot = spots_next(up, spot)) != NO_SPOT; spot++)
        if (BETS[spot].family == FAMILY_PLACE || BETS[spot].family == FAMILY_BUY)
            rehearse_chips(rehearsal, VERB_TAKE, spot, TAKE_ALL);
    return accept_if(rehearsal->plan->count > 0, N_("There is no place or buy bet to take down."));
}

static Refusal plan_rebet(Rehearsal *rehearsal)
{
    const CrapsSeat *const own = &rehearsal->real->seats[rehearsal->seat];
    Refusal refusal =
        accept_if(spots_next(&own->sevened_out, 0) != NO_SPOT,
                  N_("There is nothing to rebet: it puts back the place, buy, big and hard bets "
                     "that the last seven-out took."));
    rehearsal_lend(rehearsal);
    for (Spot spot = 0;
         !refused(refusal) && (spot = spots_next(&own->sevened_out, spot)) != NO_SPOT; spot++)
        refusal = rehearse_chips(rehearsal, VERB_MAKE, spot,
                                 max64(own->sevened_out_stakes[spot], own->stakes[spot]));
    if (!refused(refusal))
        refusal = accept_if(rehearsal->plan->count > 0,
                            N_("The bets that the last seven-out took are back already."));
    return refused(refusal) ? refusal : rehearsal_collect(rehearsal);
}

/* Unlike the other calls, this passes over what cannot be done. */
static Refusal plan_again(Rehearsal *rehearsal)
{
    const CrapsSeat *const own = &rehearsal->real->seats[rehearsal->seat];
    for (Spot spot = 0; (spot = spots_next(&own->came_down, spot)) != NO_SPOT; spot++)
        rehearse_chips(rehearsal, VERB_BET, spot, own->last_stakes[spot] - own->stakes[spot]);
    return accept_if(rehearsal->plan->count > 0,
                     N_("No bet that came down on the last roll can be put back now."));
}

Refusal call_plan(const CasinoCraps *craps, const Action *call, CallPlan *plan)
{
    Rehearsal rehearsal;
    rehearsal_start(&rehearsal, craps, call->seat, plan);
    switch (call->verb) {
    case VERB_BET:
    case VERB_MAKE:
    case VERB_TAKE:
    case VERB_PRESS: return plan_chips(&rehearsal, call);
    case VERB_WORK: return plan_work(&rehearsal, call);
    case VERB_DOWN: return plan_down(&rehearsal);
    case VERB_REBET: return plan_rebet(&rehearsal);
    case VERB_AGAIN: return plan_again(&rehearsal);
    default: return refuse(N_("That is not a move in casino craps."));
    }
}
