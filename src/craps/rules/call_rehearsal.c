/* Trying a call's changes on a copy of one seat. */
#include "call_parts.h"

#include <stddef.h>
#include <string.h>

void rehearsal_start(Rehearsal *rehearsal, const CasinoCraps *craps, int32_t seat, CallPlan *plan)
{
    rehearsal->real = craps;
    rehearsal->seat = seat;
    rehearsal->plan = plan;
    rehearsal->credit = 0;
    memcpy(&rehearsal->table, craps, offsetof(CasinoCraps, seats));
    memcpy(&rehearsal->table.seats[seat], &craps->seats[seat], offsetof(CrapsSeat, change_count));
    plan->count = 0;
    plan->cost = 0;
}

void rehearsal_lend(Rehearsal *rehearsal)
{
    rehearsal->credit = LONGEST_CALL * STAKE_LIMIT;
    rehearsal->table.bank.bankrolls[rehearsal->seat] += rehearsal->credit;
}

Refusal rehearsal_collect(Rehearsal *rehearsal)
{
    const int32_t seat = rehearsal->seat;
    const Bank *const bank = &rehearsal->real->bank;
    const Money staked = rehearsal->real->seats[seat].staked;
    const Money cost = rehearsal->plan->cost;
    rehearsal->table.bank.bankrolls[seat] -= rehearsal->credit;
    rehearsal->credit = 0;
    if (cost > 0 && bank_is_broke(bank, seat, staked))
        return bank_check_cover(bank, seat, staked, cost);
    if (cost > bank->bankrolls[seat])
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("This call costs {}, which is more than the seat has."), cost);
    return accepted();
}

static void move_to(Rehearsal *rehearsal, Spot spot, Money stake)
{
    CallPlan *const plan = rehearsal->plan;
    const Money *const bankroll = &rehearsal->table.bank.bankrolls[rehearsal->seat];
    const Money had = *bankroll;
    plan->steps[plan->count++] =
        (CallStep){.spot = spot, .before = rehearsal_stake(rehearsal, spot), .after = stake};
    set_stake(&rehearsal->table, rehearsal->seat, spot, stake);
    plan->cost += had - *bankroll;
}

static Refusal bet_or_take(Rehearsal *rehearsal, Verb verb, Spot spot, Money amount)
{
    const int32_t seat = rehearsal->seat;
    const Money held = rehearsal_stake(rehearsal, spot);
    const Action change = action_with_chips(seat, verb, (int32_t)spot, amount);
    const Refusal refusal = betting_check(&rehearsal->table, &change);
    if (refused(refusal))
        return refusal;
    move_to(rehearsal, spot, verb == VERB_BET ? held + amount : max64(0, held - amount));
    const Spot odds = uncovered_odds(&rehearsal->table, seat, spot);
    if (odds != NO_SPOT)
        move_to(rehearsal, odds, casino_craps_most(&rehearsal->table, seat, odds));
    return accepted();
}

Refusal rehearse_chips(Rehearsal *rehearsal, Verb verb, Spot spot, Money amount)
{
    if (verb != VERB_MAKE)
        return bet_or_take(rehearsal, verb, spot, amount);
    if (amount < 0)
        return bank_check_amount(amount, 0);
    const Money more = amount - rehearsal_stake(rehearsal, spot);
    if (more == 0)
        return accepted();
    return more > 0 ? bet_or_take(rehearsal, VERB_BET, spot, more)
                    : bet_or_take(rehearsal, VERB_TAKE, spot, -more);
}

static Refusal check_put(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount)
{
    const CrapsSeat *const own = &craps->seats[seat];
    const Refusal refusal = bank_check_amount(amount, betting_least_to_add(craps, seat, spot));
    if (craps->point == POINT_OFF)
        return refuse(N_("A put bet needs a point. On a come-out, bet pass."));
    if (refused(refusal))
        return refusal;
    if (amount > casino_craps_most(craps, seat, spot) - own->stakes[spot])
        return refuse_at(N_("The most that a spot may hold is {}."),
                         casino_craps_most(craps, seat, spot));
    if (own->stakes[spot] + amount < casino_craps_least(craps, spot))
        return refuse_at(N_("The least that this spot may hold is {}."),
                         casino_craps_least(craps, spot));
    return bank_check_cover(&craps->bank, seat, own->staked, amount);
}

Refusal rehearse_put(Rehearsal *rehearsal, Verb verb, Spot spot, Money amount)
{
    const Money held = rehearsal_stake(rehearsal, spot);
    if (verb == VERB_TAKE || (verb == VERB_MAKE && amount <= held))
        return rehearse_chips(rehearsal, verb, spot, amount);
    const Money more = verb == VERB_MAKE ? amount - held : amount;
    const Refusal refusal = check_put(&rehearsal->table, rehearsal->seat, spot, more);
    if (!refused(refusal))
        move_to(rehearsal, spot, held + more);
    return refusal;
}

void rehearse_working(Rehearsal *rehearsal, Spot spot, Working working)
{
    const Money stake = spot != NO_SPOT ? rehearsal_stake(rehearsal, spot) : 0;
    rehearsal->plan->steps[rehearsal->plan->count++] = (CallStep){
        .spot = spot, .is_working_call = true, .working = working, .before = stake, .after = stake};
}
