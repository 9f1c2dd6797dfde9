#include "call_parts.h"
#include "felt/craps/system.h"

#include <string.h>

void casino_craps_start(CasinoCraps *craps, const Setup *setup)
{
    memset(craps, 0, sizeof *craps);
    bank_start(&craps->bank, setup);
    craps->rules = casino_craps_rules(setup);
    for (int32_t seat = 0; seat < setup->seats.count; seat++) {
        craps->systems[seat].is_computer = setup->seats.at[seat].skill != SKILL_PERSON;
        system_begin(craps, seat, setup->seats.at[seat].script);
        craps->seats[seat].place_winner = NO_SPOT;
    }
}

/* A computer's bet may be more than the minimum, so it can be stuck without being broke. */
static Refusal check_rebuy(const CasinoCraps *craps, const Action *action)
{
    if (system_needs_chips(craps, action->seat))
        return accepted();
    return bank_check(&craps->bank, action, craps->seats[action->seat].staked);
}

static void rebuy(CasinoCraps *craps, const Action *action, Events *events)
{
    bank_apply(&craps->bank, action, events);
    craps->systems[action->seat].brought += craps->bank.buy_in;
    craps->systems[action->seat].rebuys++;
}

static Refusal check_hand_over(const SystemSeat *system, const Action *action)
{
    if (system->is_computer)
        return refuse(N_("The computer bets for that seat."));
    return accept_if(action->script != NULL || system->script != NULL,
                     N_("No system is betting for this seat."));
}

static void hand_over(CasinoCraps *craps, const Action *action, Events *events)
{
    system_begin(craps, action->seat, action->script);
    emit(events, (Event){.kind = EVENT_SYSTEM, .seat = action->seat, .script = action->script});
}

static bool needs_a_plan(const Action *action)
{
    if (action->verb == VERB_BET || action->verb == VERB_TAKE)
        return action->choice >= SPOT_COUNT;
    if (action->verb == VERB_WORK)
        return !call_is_for_whole_seat(*action);
    return action->verb == VERB_AGAIN || (action->verb >= VERB_MAKE && action->verb <= VERB_REBET);
}

static Refusal check_seat(const CasinoCraps *craps, const Action *action)
{
    return accept_if(!verb_has_seat(action->verb) || bank_has_seat(&craps->bank, action->seat),
                     N_("There is no such seat."));
}

Refusal casino_craps_plan(const CasinoCraps *craps, Action call, CallPlan *plan)
{
    Refusal refusal = accept_if(verb_has_seat(call.verb), N_("That is not a call."));
    if (!refused(refusal))
        refusal = craps->rolling ? chance_check(NEED_DICE, NULL, &call) : check_seat(craps, &call);
    if (!refused(refusal))
        refusal = call_plan(craps, &call, plan);
    if (refused(refusal)) {
        plan->count = 0;
        plan->cost = 0;
    }
    return refusal;
}

static Refusal check_unplanned(const CasinoCraps *craps, const Action *action)
{
    if (craps->rolling || verb_is_chance(action->verb))
        return chance_check(casino_craps_need(craps), NULL, action);
    const Refusal refusal = check_seat(craps, action);
    if (refused(refusal))
        return refusal;
    switch (action->verb) {
    case VERB_ROLL: return accepted();
    case VERB_SEAT: return bank_check(&craps->bank, action, 0);
    case VERB_REBUY: return check_rebuy(craps, action);
    case VERB_SYSTEM: return check_hand_over(&craps->systems[action->seat], action);
    case VERB_CONSULT:
        return accept_if(system_bets(&craps->systems[action->seat]) &&
                             craps->systems[action->seat].is_due,
                         N_("No system is waiting to bet for this seat."));
    case VERB_UNDO:
        return accept_if(craps->seats[action->seat].change_count > 0,
                         N_("This seat has changed nothing since the last roll."));
    default: return betting_check(craps, action);
    }
}

Refusal casino_craps_check(const CasinoCraps *craps, Action action)
{
    if (!needs_a_plan(&action))
        return check_unplanned(craps, &action);
    CallPlan plan;
    return casino_craps_plan(craps, action, &plan);
}

static VerbSet verb_if_legal(const CasinoCraps *craps, Action action)
{
    return refused(casino_craps_check(craps, action)) ? 0 : verb_bit(action.verb);
}

static VerbSet legal_on_stake(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const Target raised =
        BETS[spot].family == FAMILY_COME ? target_put(TOTAL(BETS[spot].number)) : target_spot(spot);
    return verb_if_legal(craps, craps_take(seat, spot, TAKE_ALL)) |
           verb_if_legal(craps, craps_call(seat, VERB_BET, target_spot(spot), amount_full())) |
           verb_if_legal(craps, craps_press(seat, raised));
}

VerbSet casino_craps_legal(const CasinoCraps *craps)
{
    const int32_t seat = craps->bank.betting;
    /* A bet can always be made what it is. */
    VerbSet legal = craps->rolling ? 0 : verb_bit(VERB_MAKE);
    if (!craps->rolling && !craps->systems[seat].is_computer)
        legal |= verb_bit(VERB_SYSTEM);
    for (Verb verb = VERB_ROLL; verb < VERB_COUNT; verb++)
        legal |=
            verb_if_legal(craps, action_with_chips(seat, verb, verb == VERB_SEAT ? seat : 0, 0));
    for (Spot spot = 0; spot < SPOT_COUNT && !verbs_have(legal, VERB_BET); spot++)
        legal |=
            verb_if_legal(craps, craps_bet(seat, spot, betting_least_to_add(craps, seat, spot)));
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (craps->seats[seat].stakes[spot] > 0)
            legal |= legal_on_stake(craps, seat, spot);
    return legal;
}

static Refusal apply_planned(CasinoCraps *craps, Action call, Events *events)
{
    CallPlan plan;
    const Refusal refusal = casino_craps_plan(craps, call, &plan);
    if (!refused(refusal))
        call_make_planned(craps, &call, &plan, events);
    return refusal;
}

Refusal casino_craps_apply(CasinoCraps *craps, Action action, Events *events)
{
    if (needs_a_plan(&action))
        return apply_planned(craps, action, events);
    const Refusal refusal = check_unplanned(craps, &action);
    if (refused(refusal))
        return refusal;
    switch (action.verb) {
    case VERB_ROLL: craps->rolling = true; break;
    case VERB_DICE: settle_roll(craps, action.dice, events); break;
    case VERB_SEAT: bank_apply(&craps->bank, &action, events); break;
    case VERB_REBUY: rebuy(craps, &action, events); break;
    case VERB_SYSTEM: hand_over(craps, &action, events); break;
    case VERB_CONSULT: system_consult(craps, action.seat, events); break;
    case VERB_UNDO: call_undo(craps, action.seat, events); break;
    default: call_make_plain(craps, &action, events);
    }
    return accepted();
}
