#include "felt/craps/classic.h"

static Craps new_match(int32_t seats, int32_t rounds, bool has_play_off)
{
    return (Craps){
        .seat_count = seats, .rounds = rounds, .round_limit = rounds, .has_play_off = has_play_off};
}

void craps_start(Craps *craps, const Setup *setup)
{
    const ClassicRules rules = craps_rules(setup);
    *craps = new_match(setup->seats.count, rules.rounds, rules.play_off);
}

bool craps_is_over(const Craps *craps)
{
    return craps->round_limit != NO_ROUND_LIMIT &&
           craps->games == (int64_t)craps->round_limit * craps->seat_count;
}

int64_t craps_round(const Craps *craps)
{
    return craps->games / craps->seat_count + !craps_is_over(craps);
}

int32_t craps_leader(const Craps *craps)
{
    int32_t leader = 0;
    bool tied = false;
    for (int32_t seat = 1; seat < craps->seat_count; seat++)
        if (craps->wins[seat] >= craps->wins[leader]) {
            tied = craps->wins[seat] == craps->wins[leader];
            leader = seat;
        }
    return tied ? NO_SEAT : leader;
}

Need craps_need(const Craps *craps)
{
    return craps->rolling ? NEED_DICE : NEED_PLAYER;
}

static Refusal check(const Craps *craps, Action action)
{
    if (craps->rolling || verb_is_chance(action.verb))
        return chance_check(craps_need(craps), NULL, &action);
    switch (action.verb) {
    case VERB_ROLL:
    case VERB_PLAY:
        return accept_if(!craps_is_over(craps), N_("The match is over: rematch, or leave."));
    case VERB_REMATCH: return accept_if(craps_is_over(craps), N_("The match is not over yet."));
    default: return refuse(N_("That is not a move in craps."));
    }
}

VerbSet craps_legal(const Craps *craps)
{
    VerbSet legal = 0;
    for (Verb verb = VERB_ROLL; verb < VERB_COUNT; verb++)
        if (!refused(check(craps, action_by(craps->shooter, verb))))
            legal |= verb_bit(verb);
    return legal;
}

static int32_t seats_behind(const Craps *craps)
{
    int32_t behind = 0;
    for (int32_t seat = 0; seat < craps->seat_count; seat++)
        for (int32_t other = 0; other < craps->seat_count; other++)
            behind |= (craps->wins[seat] < craps->wins[other]) << seat;
    return behind;
}

static void end_game(Craps *craps, bool won, Events *events)
{
    (won ? craps->wins : craps->losses)[craps->shooter]++;
    emit(events, (Event){.kind = won ? EVENT_WON : EVENT_LOST, .seat = craps->shooter});
    craps->games++;
    craps->playing_out = false;
    craps->shooter = craps->shooter + 1 < craps->seat_count ? craps->shooter + 1 : 0;
    if (craps_is_over(craps) && craps->has_play_off && craps_leader(craps) == NO_SEAT)
        craps->round_limit++;
    if (craps_is_over(craps))
        emit(events, (Event){.kind = EVENT_MATCH_OVER,
                             .seat = craps_leader(craps),
                             .other = seats_behind(craps)});
    else if (craps->seat_count > 1)
        emit(events, (Event){.kind = EVENT_SHOOTER, .seat = craps->shooter});
}

static void land(Craps *craps, Dice dice, Events *events)
{
    const int32_t total = dice_total(dice);
    const RollResult result = roll_result(USUAL_BOXES, craps->point, total);
    emit(events,
         (Event){
             .kind = EVENT_ROLLED, .seat = craps->shooter, .dice = dice, .number = craps->point});
    craps->dice = dice;
    craps->point = point_after(USUAL_BOXES, craps->point, total);
    if (result == ROLL_POINT_SET)
        emit(events, (Event){.kind = EVENT_POINT, .seat = craps->shooter, .number = total});
    else if (result != ROLL_NOTHING)
        end_game(craps, result == ROLL_NATURAL || result == ROLL_POINT_MADE, events);
    craps->rolling = craps->playing_out;
}

Refusal craps_apply(Craps *craps, Action action, Events *events)
{
    const Refusal refusal = check(craps, action);
    if (refused(refusal))
        return refusal;
    if (action.verb == VERB_DICE) {
        land(craps, action.dice, events);
    } else if (action.verb == VERB_REMATCH) {
        *craps = new_match(craps->seat_count, craps->rounds, craps->has_play_off);
        emit(events, (Event){.kind = EVENT_REMATCH, .seat = NO_SEAT});
    } else {
        craps->rolling = true;
        craps->playing_out = action.verb == VERB_PLAY;
    }
    return accepted();
}
