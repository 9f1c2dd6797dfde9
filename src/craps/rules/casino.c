/* The state machine of casino craps: carrying out and undoing calls, and settling rolls. */
#include "felt/craps/casino.h"

#include "betting.h"
#include "tournament.h"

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

static void make_change(CasinoCraps *craps, int32_t seat, const CallStep *step, bool is_first,
                        Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    const Spot spot = step->spot;
    if (step->is_working_call) {
        const Working before = spot == NO_SPOT ? own->working : seat_working_call(own, spot);
        remember(own, (Change){spot, is_first, true, before});
        own->alterations += step->working != before;
        set_working(craps, seat, spot, step->working, events);
        return;
    }
    remember(own, (Change){spot, is_first, false, step->before});
    own->alterations++;
    move_chips(craps, seat, spot, step->after, events);
    if (events != NULL)
        tell_if_uneven(craps, seat, spot, events);
}

static bool works_a_whole_kind(const Action *call)
{
    return call->verb == VERB_WORK && call_target(*call).group == GROUP_NUMBERS &&
           call_target(*call).numbers == 0;
}

static void carry_out(CasinoCraps *craps, const Action *call, const CallPlan *plan, Events *events)
{
    const bool is_told_once = works_a_whole_kind(call);
    for (int32_t i = 0; i < plan->count; i++)
        make_change(craps, call->seat, &plan->steps[i], i == 0, is_told_once ? NULL : events);
    if (plan->count == 0)
        emit(events, (Event){.kind = EVENT_UNCHANGED, .seat = call->seat});
    else if (is_told_once)
        emit(events, (Event){.kind = EVENT_KIND_WORK,
                             .seat = call->seat,
                             .spot = (int32_t)plan->steps[0].spot,
                             .number = (int32_t)plan->steps[0].working});
}

static void undo(CasinoCraps *craps, int32_t seat, Events *events)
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

/* Keeps what `rebet` will put back, once the seat's bets are settled. */
static void note_seven_out(CrapsSeat *own)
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

/* A roll says one thing at most of each bet, and up to five of its own. Seats may go out. */
_Static_assert(5 + MAX_SEATS * (SPOT_COUNT + 1) <= MAX_EVENTS, "a roll must be told whole");

bool casino_craps_is_working(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const Working called = seat_working_call(&craps->seats[seat], spot);
    if (called != WORK_AUTO)
        return called == WORK_ON;
    const Working working = BETS[spot].flags & SLEEPS ? craps->seats[seat].working : WORK_ON;
    return working == WORK_AUTO ? craps->point != POINT_OFF : working == WORK_ON;
}

static Verdict judge(const CasinoCraps *craps, int32_t seat, Spot spot, Dice dice)
{
    const Conditions conditions = {
        .rules = &craps->rules,
        .point = craps->point,
        .working = casino_craps_is_working(craps, seat, spot),
        .marks = craps->seats[seat].marks[spot],
    };
    return bet_judge(spot, conditions, dice);
}

Money casino_craps_preview(const CasinoCraps *craps, int32_t seat, Dice dice)
{
    Money gain = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (craps->seats[seat].stakes[spot] > 0)
            gain += bet_gain(judge(craps, seat, spot, dice), craps->seats[seat].stakes[spot],
                             &craps->rules);
    return gain;
}

static void pay(CasinoCraps *craps, int32_t seat, Spot spot, Verdict verdict, Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    if (BETS[spot].family == FAMILY_PLACE && verdict.fate == FATE_WINS)
        own->place_winner = spot;
    const Money stake = own->stakes[spot];
    const Money gain = bet_gain(verdict, stake, &craps->rules);
    const EventKind kind = verdict.fate == FATE_WINS    ? EVENT_WON
                           : verdict.fate == FATE_LOSES ? EVENT_LOST
                                                        : EVENT_PUSHED;
    emit(
        events,
        (Event){.kind = kind, .seat = seat, .spot = (int32_t)spot, .amount = gain, .stake = stake});
    craps->bank.bankrolls[seat] += gain;
    spots_add(&own->decided, spot);
    own->last_stakes[spot] = stake;
    own->last_gains[spot] = gain;
    if (BETS[spot].flags & STAYS_UP && verdict.fate == FATE_WINS)
        return;
    set_stake(craps, seat, spot, 0);
    own->marks[spot] = 0;
    spots_add(&own->came_down, spot);
}

static void travel(CasinoCraps *craps, int32_t seat, Spot from, int32_t number, Events *events)
{
    const Spot to = spot_at(BETS[from].travels, number);
    const Money stake = craps->seats[seat].stakes[from];
    set_stake(craps, seat, from, 0);
    set_stake(craps, seat, to, stake);
    emit(events, (Event){.kind = EVENT_MOVED,
                         .seat = seat,
                         .spot = (int32_t)from,
                         .number = number,
                         .stake = stake});
}

static void settle_spot(CasinoCraps *craps, int32_t seat, Spot spot, Dice dice, Events *events)
{
    const Verdict verdict = judge(craps, seat, spot, dice);
    if (verdict.fate == FATE_MARKED) {
        craps->seats[seat].marks[spot] |= TOTAL(dice_total(dice));
        emit(events, (Event){.kind = EVENT_MARKED,
                             .seat = seat,
                             .spot = (int32_t)spot,
                             .number = dice_total(dice)});
    } else if (verdict.fate != FATE_STAYS) {
        pay(craps, seat, spot, verdict, events);
    }
}

static void settle_seat(CasinoCraps *craps, int32_t seat, Dice dice, Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    SpotSet travelling = {0};
    SpotSet last = {0};
    own->came_down = own->decided = (SpotSet){0};
    own->change_count = 0;
    own->place_winner = NO_SPOT;
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        if (BETS[spot].flags & SETTLED_LAST)
            spots_add(&last, spot);
        else
            settle_spot(craps, seat, spot, dice, events);
        if (BETS[spot].travels != NO_FAMILY && own->stakes[spot] > 0)
            spots_add(&travelling, spot);
    }
    /* Only now that the number's old bets are decided is there room for the new. */
    for (Spot spot = 0; (spot = spots_next(&travelling, spot)) != NO_SPOT; spot++)
        travel(craps, seat, spot, dice_total(dice), events);
    for (Spot spot = 0; (spot = spots_next(&last, spot)) != NO_SPOT; spot++)
        settle_spot(craps, seat, spot, dice, events);
    own->stayed_up = own->up;
}

/* A broke seat sits out, unless every seat is broke. */
static int32_t next_shooter(const CasinoCraps *craps)
{
    const int32_t count = craps->bank.seat_count;
    for (int32_t step = 1; step <= count; step++) {
        const int32_t seat = (craps->shooter + step) % count;
        if (!bank_is_broke(&craps->bank, seat, craps->seats[seat].staked) &&
            tournament_is_in(&craps->bank.tournament, seat))
            return seat;
    }
    return (craps->shooter + 1) % count;
}

static void settle_roll(CasinoCraps *craps, Dice dice, Events *events)
{
    const int32_t total = dice_total(dice);
    const Totals boxes = craps_boxes(&craps->rules);
    const RollResult result = roll_result(boxes, craps->point, total);
    emit(events,
         (Event){
             .kind = EVENT_ROLLED, .seat = craps->shooter, .dice = dice, .number = craps->point});
    emit(events,
         (Event){.kind = EVENT_CALL, .seat = NO_SEAT, .dice = dice, .number = craps->point});

    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        settle_seat(craps, seat, dice, events);
    for (int32_t seat = 0; result == ROLL_SEVEN_OUT && seat < craps->bank.seat_count; seat++)
        note_seven_out(&craps->seats[seat]);

    craps->rolling = false;
    craps->dice = dice;
    craps->result = result;
    craps->point = point_after(boxes, craps->point, total);
    craps->shooter_has_rolled = result != ROLL_SEVEN_OUT;
    if (result == ROLL_POINT_SET)
        emit(events, (Event){.kind = EVENT_POINT, .seat = craps->shooter, .number = total});
    const Tournament *const tournament = &craps->bank.tournament;
    if (bank_is_tournament(&craps->bank))
        craps_tournament_end_roll(craps, events);
    if (craps->bank.seat_count > 1 && !tournament->is_over &&
        (result == ROLL_SEVEN_OUT || !tournament_is_in(tournament, craps->shooter))) {
        craps->shooter = next_shooter(craps);
        emit(events, (Event){.kind = EVENT_SHOOTER, .seat = craps->shooter});
    }
}

GainRange casino_craps_preview_total(const CasinoCraps *craps, int32_t seat, int32_t total)
{
    GainRange range = {INT64_MAX, INT64_MIN};
    for (int32_t low = max32(1, total - DIE_FACES); low <= total / 2; low++) {
        const Money gain =
            casino_craps_preview(craps, seat, (Dice){(uint8_t)low, (uint8_t)(total - low)});
        range = (GainRange){min64(range.least, gain), max64(range.most, gain)};
    }
    return range;
}

static void clear_table(CasinoCraps *craps)
{
    memset(craps->seats, 0, sizeof craps->seats);
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        craps->seats[seat].place_winner = NO_SPOT;
    craps->point = POINT_OFF;
    craps->shooter = craps->bank.tournament.opener;
    craps->shooter_has_rolled = false;
    craps->dice = (Dice){0};
    craps->result = ROLL_NOTHING;
    if (bank_is_tournament(&craps->bank))
        craps_tournament_pass_turn(craps);
}

void casino_craps_start(CasinoCraps *craps, const Setup *setup)
{
    memset(craps, 0, sizeof *craps);
    bank_start(&craps->bank, setup);
    craps->rules = casino_craps_rules(setup);
    clear_table(craps);
}

static bool is_call(Verb verb)
{
    return verb == VERB_BET || verb == VERB_TAKE || verb == VERB_WORK || verb == VERB_AGAIN ||
           (verb >= VERB_MAKE && verb <= VERB_REBET);
}

/* It leaves a call's plan in `plan`. */
static Refusal check(const CasinoCraps *craps, const Action *action, CallPlan *plan)
{
    if (is_call(action->verb))
        return casino_craps_plan(craps, *action, plan);
    const Refusal refusal = casino_craps_check_turn(craps, action);
    if (refused(refusal))
        return refusal;
    switch (action->verb) {
    case VERB_ROLL:
    case VERB_DONE:
    case VERB_REMATCH: return craps_tournament_check(craps, action);
    case VERB_DICE: return accepted();
    case VERB_SEAT: return bank_check(&craps->bank, action, 0);
    case VERB_REBUY: return bank_check(&craps->bank, action, craps->seats[action->seat].staked);
    case VERB_UNDO:
        return accept_if(craps->seats[action->seat].change_count > 0,
                         N_("This seat has changed nothing since the last roll."));
    default: return refuse(N_("That is not a move in casino craps."));
    }
}

Refusal casino_craps_check(const CasinoCraps *craps, Action action)
{
    CallPlan plan;
    return check(craps, &action, &plan);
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
           verb_if_legal(craps, craps_press(seat, raised)) |
           verb_if_legal(craps, craps_call(seat, VERB_PRESS, raised, amount_of(DOLLAR)));
}

VerbSet casino_craps_legal(const CasinoCraps *craps)
{
    const int32_t seat = craps->bank.betting;
    /* A bet can always be made what it is. */
    VerbSet legal =
        refused(casino_craps_check_turn(craps, &(Action){.verb = VERB_MAKE, .seat = seat}))
            ? 0
            : verb_bit(VERB_MAKE);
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

Refusal casino_craps_apply(CasinoCraps *craps, Action action, Events *events)
{
    CallPlan plan;
    const Refusal refusal = check(craps, &action, &plan);
    if (refused(refusal))
        return refusal;
    switch (action.verb) {
    case VERB_ROLL: craps->rolling = true; break;
    case VERB_DICE: settle_roll(craps, action.dice, events); break;
    case VERB_SEAT:
    case VERB_REBUY: bank_apply(&craps->bank, &action, events); break;
    case VERB_UNDO: undo(craps, action.seat, events); break;
    case VERB_DONE:
        craps->bank.tournament.has_bet |= 1U << action.seat;
        emit(events, (Event){.kind = EVENT_DONE, .seat = action.seat});
        craps_tournament_pass_turn(craps);
        break;
    case VERB_REMATCH:
        bank_rematch(&craps->bank, events);
        clear_table(craps);
        break;
    default: carry_out(craps, &action, &plan, events);
    }
    return accepted();
}
