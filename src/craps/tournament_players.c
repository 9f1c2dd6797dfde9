#include "tournament_players.h"

#include "felt/base/rng.h"
#include "tournament_solver.h"
#include "tournament_standings.h"

enum { LARGEST_RANDOM_PERCENT = 8, NORMAL_CHASE_ROLLS = 4, WIDEST_MARGIN = 8 };

static Action no_bet(int32_t seat)
{
    return craps_bet(seat, SPOT_PASS, 0);
}

static bool has_bet_this_roll(const CasinoCraps *craps, int32_t seat)
{
    return craps->seats[seat].change_count > 0;
}

static Action bet_at_random(const CasinoCraps *craps, int32_t seat, uint64_t random_bits)
{
    static const Spot lines[] = {SPOT_PASS, SPOT_PASS, SPOT_PASS, SPOT_DONT_PASS};
    static const Spot others[] = {SPOT_FIELD,   SPOT_FIELD,   SPOT_COME,   SPOT_PLACE_6,
                                  SPOT_PLACE_8, SPOT_PLACE_9, SPOT_HARD_8, SPOT_ANY_CRAPS};
    const bool owes = casino_craps_owes_line_bet(craps, seat);
    /* Whether to bet goes by the dice, since the bits change with every move of the others. */
    if (!owes && (has_bet_this_roll(craps, seat) || (craps->dice.first + seat) % 2 == 0))
        return no_bet(seat);
    Rng rng = rng_seeded(random_bits);
    const Spot spot =
        owes ? lines[rng_below(&rng, COUNT_OF(lines))] : others[rng_below(&rng, COUNT_OF(others))];
    const Money share = craps->bank.bankrolls[seat] * (1 + rng_below(&rng, LARGEST_RANDOM_PERCENT));
    return craps_bet(seat, spot, casino_craps_offer(craps, seat, spot, whole_dollars(share / 100)));
}

static Action bet_to_keep_pace(const CasinoCraps *craps, int32_t seat, uint64_t random_bits)
{
    if (casino_craps_owes_line_bet(craps, seat))
        return standings_matching_bet(craps, seat);
    if (tournament_left(&craps->bank.tournament) > NORMAL_CHASE_ROLLS ||
        standings_gap(craps, seat) < 0)
        return no_bet(seat);
    /* The margin varies, or of several such players the same one would always come out on top. */
    const Money margin = craps->bank.minimum * (Money)(1 + random_bits % WIDEST_MARGIN);
    return standings_chasing_bet(craps, seat, 1U << standings_seat_to_beat(craps, seat), margin);
}

static Action bet_as_coached(const CasinoCraps *craps, int32_t seat)
{
    if (tournament_stage(&craps->bank.tournament) != TOURNAMENT_LAST)
        return standings_suggestion(craps, seat).bet;
    WeighedBets weighed_bets;
    last_roll_weigh(craps, seat, WEIGH_BEST_BET, &weighed_bets);
    const double gain = weighed_bets.best.chance - weighed_bets.as_bet.chance;
    /* A further bet must gain what the coach would call a mistake to pass up. */
    return has_bet_this_roll(craps, seat) && gain < MISTAKEN_CHANCE - SAME_VALUE
               ? no_bet(seat)
               : craps_bet(seat, weighed_bets.best.spot, weighed_bets.best.amount);
}

Action tournament_player_bet(const CasinoCraps *craps, int32_t seat, const SolverContext *context)
{
    switch (context->setup->seats.at[seat].skill) {
    case SKILL_EASY: return bet_at_random(craps, seat, context->random_bits);
    case SKILL_NORMAL: return bet_to_keep_pace(craps, seat, context->random_bits);
    default: return bet_as_coached(craps, seat);
    }
}
