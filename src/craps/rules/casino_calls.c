/* Changing a seat's bets, a whole call at a time, and undoing that. */
#include "casino_parts.h"

#include <string.h>

/* A take may move its odds too. */
_Static_assert(2 * LONGEST_CALL < UNDO_DEPTH, "the longest call must be one step to undo");
_Static_assert(2 * LONGEST_CALL <= MAX_EVENTS, "the longest call must be told whole");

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

static void set_working(CasinoCraps *craps, int32_t seat, Working working, Events *events)
{
    craps->seats[seat].working = working;
    emit(events, (Event){.kind = EVENT_WORK, .seat = seat, .number = (int32_t)working});
}

static void change_stake(CasinoCraps *craps, int32_t seat, Spot spot, Money stake, bool starts_step,
                         Events *events)
{
    remember(&craps->seats[seat], (Change){spot, starts_step, false, craps->seats[seat].stakes[spot]});
    move_chips(craps, seat, spot, stake, events);
}

/* Odds come down with their flat bet, so that no call leaves more of them than is allowed. */
static void trim_odds(CasinoCraps *craps, int32_t seat, Spot odds, Events *events)
{
    if (odds != NO_SPOT && craps->seats[seat].stakes[odds] > casino_craps_most(craps, seat, odds))
        change_stake(craps, seat, odds, casino_craps_most(craps, seat, odds), false, events);
}

static void make_change(CasinoCraps *craps, const Action *change, bool starts_step, Events *events)
{
    CrapsSeat *const own = &craps->seats[change->seat];
    const Spot spot = (Spot)change->choice;
    if (change->verb == VERB_WORK) {
        remember(own, (Change){NO_SPOT, starts_step, true, own->working});
        set_working(craps, change->seat, (Working)change->choice, events);
    } else if (change->verb == VERB_BET) {
        change_stake(craps, change->seat, spot, own->stakes[spot] + change->amount, starts_step,
                     events);
    } else {
        change_stake(craps, change->seat, spot, max64(0, own->stakes[spot] - change->amount),
                     starts_step, events);
        trim_odds(craps, change->seat, spot_odds(spot), events);
    }
}

void call_make(CasinoCraps *craps, Call call, Events *events)
{
    for (int32_t i = 0; i < call.count; i++)
        make_change(craps, &call.changes[i], i == 0, events);
}

/* Makes the change on a copy of the table, if it is allowed there. */
static Refusal rehearse(CasinoCraps *copy, const Action *change)
{
    Refusal refusal = casino_craps_check(copy, *change);
    if (!refused(refusal))
        refusal = betting_check(copy, change); /* No other move belongs in a call. */
    if (!refused(refusal))
        make_change(copy, change, true, NULL);
    return refusal;
}

Refusal casino_craps_call(CasinoCraps *craps, Call call, Events *events)
{
    CasinoCraps copy = *craps;
    Refusal refusal = accept_if(call.count <= LONGEST_CALL, N_("That is too much for one call."));
    for (int32_t i = 0; i < call.count && !refused(refusal); i++)
        refusal = call.changes[i].seat == call.changes[0].seat
                      ? rehearse(&copy, &call.changes[i])
                      : refuse(N_("A call is for one seat."));
    if (!refused(refusal))
        call_make(craps, call, events);
    return refusal;
}

Call call_again(const CasinoCraps *craps, int32_t seat, Action room[LONGEST_CALL])
{
    const CrapsSeat *const own = &craps->seats[seat];
    CasinoCraps copy = *craps;
    int32_t count = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        room[count] = craps_bet(seat, spot, own->last_stakes[spot] - own->stakes[spot]);
        count += spots_have(own->came_down, spot) && !refused(rehearse(&copy, &room[count]));
    }
    return (Call){room, count};
}

void call_undo(CasinoCraps *craps, int32_t seat, Events *events)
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
