/* Settling a roll. */
#include "casino_parts.h"

bool casino_craps_is_working(const CasinoCraps *craps, int32_t seat)
{
    const Working working = craps->seats[seat].working;
    return working == WORK_AUTO ? craps->point != POINT_OFF : working == WORK_ON;
}

static Verdict judge(const CasinoCraps *craps, int32_t seat, Spot spot, Dice dice)
{
    const Conditions conditions = {
        .point = craps->point,
        .field_twelve = craps->field_twelve,
        .working = casino_craps_is_working(craps, seat),
        .marks = spot_is_side_bet(spot) ? craps->seats[seat].marks[spot - SPOT_FIRE] : 0,
    };
    return bet_judge(spot, conditions, dice);
}

static Money gain_of(Spot spot, Money stake, Verdict verdict)
{
    return verdict.fate == FATE_LOSES  ? -stake
           : verdict.fate == FATE_WINS ? bet_winnings(spot, stake, verdict.ratio)
                                       : 0;
}

Money casino_craps_preview(const CasinoCraps *craps, int32_t seat, Dice dice)
{
    Money gain = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (craps->seats[seat].stakes[spot] > 0)
            gain += gain_of(spot, craps->seats[seat].stakes[spot], judge(craps, seat, spot, dice));
    return gain;
}

static void pay(CasinoCraps *craps, int32_t seat, Spot spot, Verdict verdict, Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    const Money stake = own->stakes[spot];
    const Money gain = gain_of(spot, stake, verdict);
    const EventKind kind = verdict.fate == FATE_WINS    ? EVENT_WON
                           : verdict.fate == FATE_LOSES ? EVENT_LOST
                                                        : EVENT_PUSHED;
    emit(
        events,
        (Event){.kind = kind, .seat = seat, .spot = (int32_t)spot, .amount = gain, .stake = stake});
    craps->bank.bankrolls[seat] += gain;
    if (BETS[spot].flags & STAYS_UP && verdict.fate == FATE_WINS)
        return;
    set_stake(craps, seat, spot, 0);
    own->last_stakes[spot] = stake;
    spots_add(&own->came_down, spot);
    own->last_gains[spot] = gain;
}

static void travel(CasinoCraps *craps, int32_t seat, Spot from, int32_t number, Events *events)
{
    const Spot to = spot_at(from == SPOT_COME ? SPOT_COME_POINT : SPOT_DONT_COME_POINT, number);
    const Money stake = craps->seats[seat].stakes[from];
    set_stake(craps, seat, from, 0);
    set_stake(craps, seat, to, stake);
    emit(events, (Event){.kind = EVENT_MOVED,
                         .seat = seat,
                         .spot = (int32_t)from,
                         .number = number,
                         .stake = stake});
}

static void update_side_bets(CrapsSeat *own)
{
    for (int32_t i = 0; i < SIDE_BET_COUNT; i++) {
        own->locked[i] = own->stakes[SPOT_FIRE + i] > 0;
        own->marks[i] = own->locked[i] ? own->marks[i] : 0;
    }
}

static void settle_spot(CasinoCraps *craps, int32_t seat, Spot spot, Dice dice, Events *events)
{
    const Verdict verdict = judge(craps, seat, spot, dice);
    if (spot_is_side_bet(spot) && verdict.fate == FATE_MARKED) {
        craps->seats[seat].marks[spot - SPOT_FIRE] |= TOTAL(dice_total(dice));
        emit(events, (Event){.kind = EVENT_MARKED,
                             .seat = seat,
                             .spot = (int32_t)spot,
                             .number = dice_total(dice)});
    } else if (verdict.fate != FATE_STAYS) {
        pay(craps, seat, spot, verdict, events);
    }
}

/* `due` has a bit for each spot from `first`. */
static void settle_spots(CasinoCraps *craps, int32_t seat, Spot first, uint64_t due, Dice dice,
                         Events *events)
{
    for (; due != 0; due &= due - 1)
        settle_spot(craps, seat, (Spot)(first + (uint32_t)__builtin_ctzll(due) % 64), dice, events);
}

static void settle_seat(CasinoCraps *craps, int32_t seat, SpotSet watching, Dice dice,
                        Events *events)
{
    CrapsSeat *const own = &craps->seats[seat];
    const int32_t total = dice_total(dice);
    own->came_down = (SpotSet){0};
    own->change_count = 0;
    const uint64_t due = own->up.words[0] & watching.words[0];
/* Unrolled, the commonest bets are constants, and their rows of the table fold into the code. */
#pragma GCC unroll 6
    for (Spot spot = 0; spot < SPOT_COME_POINT; spot++)
        if (due >> spot & 1)
            settle_spot(craps, seat, spot, dice, events);
    settle_spots(craps, seat, SPOT_COME_POINT, due >> SPOT_COME_POINT, dice, events);
    /* Whatever is still in the come boxes travels, now that the number's old bets are decided. */
    if (own->stakes[SPOT_COME] > 0)
        travel(craps, seat, SPOT_COME, total, events);
    if (own->stakes[SPOT_DONT_COME] > 0)
        travel(craps, seat, SPOT_DONT_COME, total, events);
    if (RARELY(own->up.words[1] != 0)) {
        settle_spots(craps, seat, SPOT_FIRE, own->up.words[1] & watching.words[1], dice, events);
        update_side_bets(own);
    }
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
    const RollResult result = roll_result(craps->point, total);
    emit(events,
         (Event){
             .kind = EVENT_ROLLED, .seat = craps->shooter, .dice = dice, .number = craps->point});
    emit(events,
         (Event){.kind = EVENT_CALL, .seat = NO_SEAT, .dice = dice, .number = craps->point});

    SpotSet watching = craps->watching_total[total];
    const uint64_t follow_point =
        1 << SPOT_PASS | 1 << SPOT_DONT_PASS | 1 << SPOT_ODDS | 1 << SPOT_DONT_ODDS;
    const bool decides_line = result != ROLL_NOTHING && result != ROLL_POINT_SET;
    if (decides_line)
        watching.words[0] |= follow_point;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        settle_seat(craps, seat, watching, dice, events);

    craps->rolling = false;
    craps->dice = dice;
    craps->point = point_after(craps->point, total);
    craps->shooter_has_rolled = result != ROLL_SEVEN_OUT;
    if (result == ROLL_POINT_SET)
        emit(events, (Event){.kind = EVENT_POINT, .seat = craps->shooter, .number = total});
    if (craps->bank.seat_count > 1 && result == ROLL_SEVEN_OUT) {
        craps->shooter = next_shooter(craps);
        emit(events, (Event){.kind = EVENT_SHOOTER, .seat = craps->shooter});
    }
}
