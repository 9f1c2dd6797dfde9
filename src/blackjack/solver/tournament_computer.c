/* What each computer does in a blackjack tournament. */
#include "felt/blackjack/tournament_player.h"

static bool is_last_round(const CasinoBlackjack *seen)
{
    return tournament_stage(&seen->bank.tournament) == TOURNAMENT_LAST;
}

/* The coach fears the best reply, but many players only repeat their last bet. So of the bets that
 * are nearly the best, this takes the one that does best against both kinds. */
static Money choose_last_bet(const HouseRules *rules, const SeatStacks *stacks, int32_t seat,
                             void **cache)
{
    const double nearly = 0.045;
    LastBet bets[MOST_LAST_BETS];
    const int32_t count = last_bets_weigh(rules, stacks, seat, cache, bets);
    SeatStacks repeated = *stacks;
    repeated.tournament.has_bet = tournament_seats_in(&stacks->tournament);
    Money best = 0;
    double most = -1;
    for (int32_t i = 0; i < count && bets[i].chance > bets[0].chance - nearly; i++) {
        const Money amount = bets[i].stacks.bets[seat];
        const double both =
            bets[i].chance + last_bet_weigh(rules, &repeated, seat, amount, cache).chance;
        if (both > most + SAME_VALUE) {
            best = amount;
            most = both;
        }
    }
    return best;
}

static Money bet_by_skill(const CasinoBlackjack *seen, const SolverContext *context, int32_t seat)
{
    const SeatStacks stacks = stacks_of(seen);
    switch (context->setup->seats.at[seat].skill) {
    case SKILL_EASY: return bet_at_random(&stacks, seat, context->random_bits);
    case SKILL_NORMAL: return bet_to_keep_pace(&stacks, seat);
    default: break;
    }
    if (!is_last_round(seen))
        return bet_for_standings(&stacks, seat).amount;
    return choose_last_bet(&seen->rules, &stacks, seat, context->cache);
}

static Money choose_bet(const CasinoBlackjack *seen, const SolverContext *context, int32_t seat)
{
    const Seats *const seats = &context->setup->seats;
    bool by_skill = true;
    const Money least = seats->at[seat].rival != NULL
                            ? casino_blackjack_habit_bet(seen, seats, seat, &by_skill)
                            : 0;
    return by_skill ? max64(least, bet_by_skill(seen, context, seat)) : least;
}

/* Before the last round the chart gives up almost nothing to a search, and is far quicker. */
static Verb choose_move(const CasinoBlackjack *seen, const TableView *view,
                        const SolverContext *context, Skill skill)
{
    if (skill == SKILL_PERFECT && is_last_round(seen)) {
        Advice advice = {0};
        last_moves_weigh(seen, context->cache, &advice);
        return advice_choice(&advice).verb;
    }
    return casino_blackjack_choose(view, skill == SKILL_EASY ? skill : SKILL_NORMAL,
                                   context->cache);
}

bool blackjack_tournament_computer(const CasinoBlackjack *seen, const SolverContext *context,
                                   Action *action)
{
    const Seats *const seats = &context->setup->seats;
    const int32_t seat = casino_blackjack_turn(seen);
    const bool is_betting = seen->phase == ROUND_BETTING;
    if (seat == NO_SEAT) {
        *action = action_by(NO_SEAT, VERB_DEAL);
        return is_betting && tournament_plays_itself(&seen->bank.tournament, seats);
    }
    if (seats->at[seat].skill == SKILL_PERSON || (!is_betting && !casino_blackjack_asks(seen)))
        return false;
    if (is_betting) {
        *action = action_with_chips(seat, VERB_BET, 0, choose_bet(seen, context, seat));
        return true;
    }
    const TableView view = casino_blackjack_view(seen);
    const Verb by_skill = choose_move(seen, &view, context, seats->at[seat].skill);
    *action = action_by(seat, casino_blackjack_habit_move(&view, &seats->at[seat], by_skill));
    return true;
}
