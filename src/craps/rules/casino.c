#include "casino_parts.h"
#include "felt/craps/strategy.h"

#include <string.h>

void casino_craps_start(CasinoCraps *craps, const Setup *setup)
{
    memset(craps, 0, sizeof *craps);
    bank_start(&craps->bank, setup);
    craps->rules = casino_craps_rules(setup);
    for (int32_t seat = 0; seat < setup->seats.count; seat++)
        craps->strategies[seat] = strategy_of_seat(setup, seat);
}

/* A computer's bet may be more than the minimum, so it can be stuck without being broke. */
static Refusal check_rebuy(const CasinoCraps *craps, const Action *action)
{
    if (strategy_is_stuck(craps->strategies[action->seat], craps, action->seat))
        return accepted();
    return bank_check(&craps->bank, action, craps->seats[action->seat].staked);
}

static Refusal check(const CasinoCraps *craps, const Action *action)
{
    if (craps->rolling || verb_is_chance(action->verb))
        return chance_check(casino_craps_need(craps), NULL, action);
    if (verb_has_seat(action->verb) && !bank_has_seat(&craps->bank, action->seat))
        return refuse(N_("There is no such seat."));
    switch (action->verb) {
    case VERB_ROLL: return accepted();
    case VERB_SEAT: return bank_check(&craps->bank, action, 0);
    case VERB_REBUY: return check_rebuy(craps, action);
    case VERB_UNDO:
        return accept_if(craps->seats[action->seat].change_count > 0,
                         N_("This seat has changed nothing since the last roll."));
    case VERB_AGAIN:
        return accept_if(call_again(craps, action->seat, (Action[LONGEST_CALL]){0}).count > 0,
                         N_("No bet that came down on the last roll can be put back now."));
    default: return betting_check(craps, action);
    }
}

Refusal casino_craps_check(const CasinoCraps *craps, Action action)
{
    return check(craps, &action);
}

VerbSet casino_craps_legal(const CasinoCraps *craps)
{
    const int32_t seat = craps->bank.betting;
    VerbSet legal = 0;
    for (Verb verb = VERB_ROLL; verb < VERB_COUNT; verb++)
        if (!refused(casino_craps_check(
                craps,
                (Action){.verb = verb, .seat = seat, .choice = verb == VERB_SEAT ? seat : 0})))
            legal |= verb_bit(verb);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money least = betting_least_to_add(craps, seat, spot);
        if (!refused(casino_craps_check(craps, craps_bet(seat, spot, least))))
            legal |= verb_bit(VERB_BET);
        if (!refused(casino_craps_check(craps, craps_take(seat, spot, TAKE_ALL))))
            legal |= verb_bit(VERB_TAKE);
    }
    return legal;
}

Refusal casino_craps_apply(CasinoCraps *craps, Action action, Events *events)
{
    const Refusal refusal = check(craps, &action);
    if (refused(refusal))
        return refusal;
    switch (action.verb) {
    case VERB_ROLL: craps->rolling = true; break;
    case VERB_DICE: settle_roll(craps, action.dice, events); break;
    case VERB_SEAT:
    case VERB_REBUY: bank_apply(&craps->bank, &action, events); break;
    case VERB_UNDO: call_undo(craps, action.seat, events); break;
    case VERB_AGAIN:
        return casino_craps_call(craps, call_again(craps, action.seat, (Action[LONGEST_CALL]){0}),
                                 events);
    default: call_make(craps, (Call){&action, 1}, events);
    }
    return accepted();
}
