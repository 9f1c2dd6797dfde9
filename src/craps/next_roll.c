#include "felt/craps/next_roll.h"

static void settle(const CasinoCraps *craps, int32_t seat, Money chips[DICE_OUTCOMES])
{
    for (int32_t roll = 0; roll < DICE_OUTCOMES; roll++) {
        const Dice dice = dice_outcome(roll);
        chips[roll] = dice.first > dice.second ? chips[dice_index((Dice){dice.second, dice.first})]
                                               : casino_craps_chips(craps, seat) +
                                                     casino_craps_preview(craps, seat, dice);
    }
}

NextRoll casino_craps_next_roll(const CasinoCraps *craps)
{
    const Tournament *const tournament = &craps->bank.tournament;
    const int32_t count = craps->bank.seat_count;
    NextRoll next = {0};
    for (int32_t seat = 0; seat < count; seat++)
        if (tournament_is_in(tournament, seat))
            settle(craps, seat, next.chips[seat]);
    for (int32_t roll = 0; roll < DICE_OUTCOMES; roll++) {
        Money most = 0;
        for (int32_t seat = 0; seat < count; seat++)
            most = max64(most, next.chips[seat][roll]);
        for (int32_t seat = 0; seat < count; seat++)
            if (tournament_is_in(tournament, seat) && next.chips[seat][roll] == most)
                next.leaders[roll] |= 1U << seat;
        for (int32_t seat = 0; seat < count; seat++)
            if (seats_have(next.leaders[roll], seat))
                next.chances[seat] += 1.0 / DICE_OUTCOMES / __builtin_popcount(next.leaders[roll]);
    }
    return next;
}
