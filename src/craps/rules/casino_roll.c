/* Settling a roll. */
#include "casino_parts.h"

/* A roll says one thing at most of each bet, and up to four of its own. */
_Static_assert(4 + MAX_SEATS * SPOT_COUNT <= MAX_EVENTS, "a roll must be told whole");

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
    craps->systems[seat].is_due = true;
    craps->systems[seat].rebuys = 0;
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
        if (!bank_is_broke(&craps->bank, seat, craps->seats[seat].staked))
            return seat;
    }
    return (craps->shooter + 1) % count;
}

void settle_roll(CasinoCraps *craps, Dice dice, Events *events)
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
        call_note_seven_out(&craps->seats[seat]);

    craps->rolling = false;
    craps->dice = dice;
    craps->result = result;
    craps->point = point_after(boxes, craps->point, total);
    craps->shooter_has_rolled = result != ROLL_SEVEN_OUT;
    if (result == ROLL_POINT_SET)
        emit(events, (Event){.kind = EVENT_POINT, .seat = craps->shooter, .number = total});
    if (craps->bank.seat_count > 1 && result == ROLL_SEVEN_OUT) {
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
