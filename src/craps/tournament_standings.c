#include "tournament_standings.h"

#include "felt/craps/next_roll.h"

enum { LINE_BETS_KEPT = 10 };

int32_t standings_seat_to_beat(const CasinoCraps *craps, int32_t seat)
{
    int32_t rival = tournament_next_in(&craps->bank.tournament, seat);
    for (int32_t other = 0; other < craps->bank.seat_count; other++)
        if (other != seat && tournament_is_in(&craps->bank.tournament, other) &&
            casino_craps_chips(craps, other) > casino_craps_chips(craps, rival))
            rival = other;
    return rival;
}

Money standings_gap(const CasinoCraps *craps, int32_t seat)
{
    return casino_craps_chips(craps, standings_seat_to_beat(craps, seat)) -
           casino_craps_chips(craps, seat);
}

/* Early on it is half of what is left over once the line bets to come are put by. */
static Money most_to_risk(const CasinoCraps *craps, int32_t seat)
{
    const Bank *const bank = &craps->bank;
    const int32_t early_rolls = tournament_left(&bank->tournament) - ROLLS_TO_RISK_ALL;
    const Money kept = bank->minimum * min32(early_rolls, LINE_BETS_KEPT);
    const Money spare =
        early_rolls > 0 ? (bank->bankrolls[seat] - kept) / 2 : bank->bankrolls[seat];
    return min64(bank->maximum, whole_dollars(spare));
}

static Money line_stake(const CrapsSeat *own, Spot line)
{
    if (seat_has_line_bet(own))
        return own->stakes[line];
    return spots_have(own->came_down, line) ? own->last_stakes[line] : 0;
}

Action standings_matching_bet(const CasinoCraps *craps, int32_t seat)
{
    const CrapsSeat *const rival = &craps->seats[standings_seat_to_beat(craps, seat)];
    const Money on_pass = line_stake(rival, SPOT_PASS) - line_stake(rival, SPOT_DONT_PASS);
    return craps_bet(seat, on_pass < 0 ? SPOT_DONT_PASS : SPOT_PASS,
                     clamp64(abs64(on_pass), craps->bank.minimum, most_to_risk(craps, seat)));
}

Action standings_chasing_bet(const CasinoCraps *craps, int32_t seat, SeatSet rivals, Money margin)
{
    const NextRoll next = casino_craps_next_roll(craps);
    Money gap = -1;
    for (int32_t roll = 0; roll < DICE_OUTCOMES; roll++) {
        if (!(BETS[SPOT_FIELD].pays[0].on & TOTAL(dice_total(dice_outcome(roll)))))
            continue;
        for (int32_t other = 0; other < craps->bank.seat_count; other++)
            if (seats_have(rivals, other))
                gap = max64(gap, next.chips[other][roll] - next.chips[seat][roll]);
    }
    const Money least = craps->bank.minimum;
    const Money stake = min64(max64(least, whole_dollars(gap + margin)), most_to_risk(craps, seat));
    const bool is_due = gap >= 0 && stake >= least && craps->seats[seat].stakes[SPOT_FIELD] == 0;
    return craps_bet(seat, SPOT_FIELD, is_due ? stake : 0);
}

/* A chase starts late, when the lead cannot easily be taken back; but sooner by two rolls for
 * each large bet that the gap needs. */
static bool is_time_to_chase(const CasinoCraps *craps, int32_t seat, Money gap)
{
    const Money stake = min64(craps->bank.maximum, casino_craps_chips(craps, seat) / 2);
    return gap > 0 && tournament_left(&craps->bank.tournament) <=
                          ROLLS_BET_IN_TURN + 2 * gap / max64(stake, DOLLAR);
}

TacticalBet standings_suggestion(const CasinoCraps *craps, int32_t seat)
{
    const Money gap = standings_gap(craps, seat);
    if (casino_craps_owes_line_bet(craps, seat))
        return gap < 0
                   ? (TacticalBet){TACTIC_MATCH, standings_matching_bet(craps, seat)}
                   : (TacticalBet){TACTIC_LEAST, craps_bet(seat, SPOT_PASS, craps->bank.minimum)};
    if (!is_time_to_chase(craps, seat, gap))
        return (TacticalBet){TACTIC_WAIT, craps_bet(seat, SPOT_FIELD, 0)};
    const Action chase = standings_chasing_bet(craps, seat, ~(1U << seat), craps->bank.minimum);
    return (TacticalBet){chase.amount > 0 ? TACTIC_CHASE : TACTIC_WAIT, chase};
}
