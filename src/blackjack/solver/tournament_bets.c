/* Rules of thumb for a bet in a tournament, from the chips and the bets alone. */
#include "felt/blackjack/tournament_player.h"

SeatStacks stacks_of(const CasinoBlackjack *seen)
{
    const Bank *const bank = &seen->bank;
    SeatStacks stacks = {bank->tournament, bank->minimum, bank->maximum, {0}, {0}};
    for (int32_t seat = 0; seat < bank->seat_count; seat++) {
        stacks.chips[seat] = bank->bankrolls[seat];
        stacks.bets[seat] = casino_blackjack_next_bet(seen, seat);
    }
    return stacks;
}

Money stacks_limit(const SeatStacks *stacks, int32_t seat, Money amount)
{
    return max64(stacks->minimum,
                 whole_dollars(min64(amount, min64(stacks->chips[seat], stacks->maximum))));
}

int32_t stacks_rival(const SeatStacks *stacks, int32_t seat)
{
    int32_t rival = tournament_next_in(&stacks->tournament, seat);
    for (int32_t other = rival; other != seat;
         other = tournament_next_in(&stacks->tournament, other))
        rival = stacks->chips[other] > stacks->chips[rival] ? other : rival;
    return rival;
}

bool stacks_are_two(const SeatStacks *stacks)
{
    return __builtin_popcount(tournament_seats_in(&stacks->tournament)) == 2;
}

Targets stacks_targets(const SeatStacks *stacks, int32_t seat)
{
    Targets targets = {0};
    for (int32_t other = 0; other < stacks->tournament.seat_count; other++)
        if (other != seat && tournament_is_in(&stacks->tournament, other)) {
            const Money chips = stacks->chips[other];
            targets.rival = chips + stacks->bets[other] >= targets.high ? other : targets.rival;
            targets.low = max64(targets.low, chips - stacks->bets[other]);
            targets.level = max64(targets.level, chips);
            targets.high = max64(targets.high, chips + stacks->bets[other]);
        }
    return targets;
}

/* The least that leads if everybody wins. */
static Money bet_for_lead(const SeatStacks *stacks, int32_t seat)
{
    return whole_dollars(stacks_targets(stacks, seat).high - stacks->chips[seat]) + DOLLAR;
}

/* A big bettor usually falls behind unaided, and is waited for. A small one is chased from the
 * start, and so is a gap that the maximum bet could not close in time. */
AimedBet bet_for_standings(const SeatStacks *stacks, int32_t seat)
{
    enum { SMALL_SHARE = 40, CHASE_ROUNDS = 12, MAXIMUM_SHARE = 7, EARLY_SHARE = 4 };
    const int32_t left = tournament_left(&stacks->tournament);
    const int32_t rival = stacks_rival(stacks, seat);
    const Money chips = stacks->chips[seat];
    const Money lead = chips - stacks->chips[rival];
    const Money theirs = stacks->bets[rival];
    const bool is_late = tournament_stage(&stacks->tournament) >= TOURNAMENT_CLOSING;
    if (lead > 0) {
        const Money match = stacks_limit(stacks, seat, is_late ? theirs - lead / 2 : 0);
        return (AimedBet){match, match > stacks->minimum ? AIM_MATCH : AIM_KEEP_LEAD, rival};
    }
    const bool is_small = theirs * SMALL_SHARE <= chips && left <= CHASE_ROUNDS;
    const bool is_far = -lead > stacks->maximum / MAXIMUM_SHARE * left;
    if (!is_late && !is_small && !is_far)
        return (AimedBet){stacks->minimum, AIM_WAIT, rival};
    const Money needed = bet_for_lead(stacks, seat);
    const Money wanted = needed + (is_small ? 2 * theirs : 0);
    const Money amount =
        stacks_limit(stacks, seat, is_late ? wanted : min64(wanted, chips / EARLY_SHARE));
    return (AimedBet){amount, amount >= needed ? AIM_TAKE_LEAD : AIM_CLOSE_GAP, rival};
}

Money bet_to_keep_pace(const SeatStacks *stacks, int32_t seat)
{
    enum { PACE_SHARE = 10 };
    const int32_t rival = stacks_rival(stacks, seat);
    const Money theirs = stacks->bets[rival];
    if (tournament_stage(&stacks->tournament) < TOURNAMENT_CLOSING)
        return stacks_limit(stacks, seat, min64(theirs, stacks->chips[seat] / PACE_SHARE));
    const Money needed = bet_for_lead(stacks, seat);
    return stacks_limit(
        stacks, seat, stacks->chips[seat] > stacks->chips[rival] ? max64(theirs, needed) : needed);
}

Money bet_at_random(const SeatStacks *stacks, int32_t seat, uint64_t random_bits)
{
    static const int32_t percents[] = {0, 2, 5, 5, 10, 10, 15, 25};
    const Money amount = stacks->chips[seat] * percents[random_bits % COUNT_OF(percents)] / 100;
    return stacks_limit(stacks, seat, amount - amount % stacks->minimum);
}
