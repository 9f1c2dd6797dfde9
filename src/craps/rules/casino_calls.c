/* Changing a seat's bets, a whole call at a time, and undoing that. */
#include "call_parts.h"

#include <string.h>

_Static_assert((int32_t)LONGEST_CALL < UNDO_DEPTH, "the longest call must be one step to undo");
/* Each change may be said not to pay evenly. */
_Static_assert(2 * LONGEST_CALL <= MAX_EVENTS, "the longest call must be told whole");

static void remember(CrapsSeat *own, Change change)
{
    if (own->change_count == UNDO_DEPTH) {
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

static void set_working(CasinoCraps *craps, int32_t seat, Spot spot, Working working,
                        Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    if (spot == NO_SPOT) {
        own->working = working;
        emit(events, (Event){.kind = EVENT_WORK, .seat = seat, .number = (int32_t)working});
        return;
    }
    (working == WORK_ON ? spots_add : spots_remove)(&own->called_on, spot);
    (working == WORK_OFF ? spots_add : spots_remove)(&own->called_off, spot);
    emit(events, (Event){.kind = EVENT_SPOT_WORK,
                         .seat = seat,
                         .spot = (int32_t)spot,
                         .number = (int32_t)working});
}

static void change_working(CasinoCraps *craps, int32_t seat, Spot spot, Working working,
                           bool starts_step, Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    const Working before = spot == NO_SPOT ? own->working : seat_working_call(own, spot);
    remember(own, (Change){spot, starts_step, true, before});
    own->alterations += working != before;
    set_working(craps, seat, spot, working, events);
}

static void tell_if_uneven(const CasinoCraps *craps, int32_t seat, Spot spot, Events *events)
{
    const Money stake = craps->seats[seat].stakes[spot];
    const Money unit = stake > 0 ? bet_even_stake(spot, craps->point, &craps->rules) : DOLLAR;
    if (stake % unit != 0)
        events_add(events, (Event){.kind = EVENT_UNEVEN,
                                   .seat = seat,
                                   .spot = (int32_t)spot,
                                   .amount = unit,
                                   .stake = stake});
}

static void change_stake(CasinoCraps *craps, int32_t seat, Spot spot, Money stake, bool starts_step,
                         Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    remember(own, (Change){spot, starts_step, false, own->stakes[spot]});
    own->alterations++;
    move_chips(craps, seat, spot, stake, events);
    if (events != NULL)
        tell_if_uneven(craps, seat, spot, events);
}

void call_make_plain(CasinoCraps *craps, const Action *call, Events *events)
{
    const int32_t seat = call->seat;
    const Spot spot = (Spot)call->choice;
    const Money *const stakes = craps->seats[seat].stakes;
    if (call->verb == VERB_WORK) {
        change_working(craps, seat, NO_SPOT, (Working)call->choice, true, events);
    } else if (call->verb == VERB_BET) {
        change_stake(craps, seat, spot, stakes[spot] + call->amount, true, events);
    } else {
        change_stake(craps, seat, spot, max64(0, stakes[spot] - call->amount), true, events);
        const Spot odds = uncovered_odds(craps, seat, spot);
        if (odds != NO_SPOT)
            change_stake(craps, seat, odds, casino_craps_most(craps, seat, odds), false, events);
    }
}

static bool works_a_whole_kind(const Action *call)
{
    const Target target = call_target(*call);
    return call->verb == VERB_WORK && target.group == GROUP_NUMBERS && target.numbers == 0;
}

void call_make_planned(CasinoCraps *craps, const Action *call, const CallPlan *plan, Events *events)
{
    const bool is_told_once = works_a_whole_kind(call);
    for (int32_t i = 0; i < plan->count; i++) {
        const CallStep *const step = &plan->steps[i];
        if (step->is_working_call)
            change_working(craps, call->seat, step->spot, step->working, i == 0,
                           is_told_once ? NULL : events);
        else
            change_stake(craps, call->seat, step->spot, step->after, i == 0, events);
    }
    if (plan->count == 0)
        emit(events, (Event){.kind = EVENT_UNCHANGED, .seat = call->seat});
    else if (is_told_once)
        emit(events, (Event){.kind = EVENT_KIND_WORK,
                             .seat = call->seat,
                             .spot = (int32_t)plan->steps[0].spot,
                             .number = (int32_t)plan->steps[0].working});
}

void call_undo(CasinoCraps *craps, int32_t seat, Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    for (bool done = false; !done;) {
        const Change change = own->changes[--own->change_count];
        if (change.is_working_call)
            set_working(craps, seat, change.spot, (Working)change.before, events);
        else
            move_chips(craps, seat, change.spot, change.before, events);
        done = change.starts_step;
    }
}

void call_note_seven_out(CrapsSeat *own)
{
    own->sevened_out = (SpotSet){0};
    for (Spot spot = 0; (spot = spots_next(&own->came_down, spot)) != NO_SPOT; spot++) {
        const Family family = BETS[spot].family;
        if (family != FAMILY_PLACE && family != FAMILY_BUY && family != FAMILY_BIG &&
            family != FAMILY_HARD)
            continue;
        spots_add(&own->sevened_out, spot);
        own->sevened_out_stakes[spot] = own->last_stakes[spot];
    }
}
