/* What each computer does at casino blackjack: at an open table, and in a tournament. */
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

static bool bet_in_tournament(const CasinoBlackjack *seen, const SolverContext *context,
                              Action *action)
{
    const Seats *const seats = &context->setup->seats;
    const int32_t seat = casino_blackjack_turn(seen);
    if (seat == NO_SEAT) {
        *action = action_by(NO_SEAT, VERB_DEAL);
        return tournament_plays_itself(&seen->bank.tournament, seats);
    }
    if (seats->at[seat].skill == SKILL_PERSON)
        return false;
    *action = action_with_chips(seat, VERB_BET, 0, choose_bet(seen, context, seat));
    return true;
}

/* At an open table. A rival changes its bet whenever its habit would. */
static bool rebuy_or_bet(const CasinoBlackjack *seen, const Seats *seats, int32_t seat,
                         Action *action)
{
    *action = action_by(seat, VERB_REBUY);
    if (bank_is_broke(&seen->bank, seat, 0))
        return seats->at[seat].skill != SKILL_PERSON;
    if (seats->at[seat].rival == NULL || seats->at[seat].script != NULL)
        return false;
    *action = action_with_chips(seat, VERB_BET, 0,
                                casino_blackjack_habit_bet(seen, seats, seat, &(bool){false}));
    return action->amount != casino_blackjack_next_bet(seen, seat);
}

static bool prepare_round(const CasinoBlackjack *seen, const SolverContext *context, Action *action)
{
    if (bank_is_tournament(&seen->bank))
        return bet_in_tournament(seen, context, action);
    for (int32_t seat = 0; seat < context->setup->seats.count; seat++)
        if (rebuy_or_bet(seen, &context->setup->seats, seat, action))
            return true;
    return false;
}

static Verb move_by_skill(const CasinoBlackjack *seen, const TableView *view, Skill skill,
                          void **cache)
{
    if (skill != SKILL_PERFECT || !bank_is_tournament(&seen->bank))
        return casino_blackjack_choose(view, skill, cache);
    /* Before the last round the chart gives up almost nothing to a search, and is far quicker. */
    if (!is_last_round(seen))
        return casino_blackjack_choose(view, SKILL_NORMAL, cache);
    Advice advice = {0};
    last_moves_weigh(seen, cache, &advice);
    return advice_choice(&advice).verb;
}

bool casino_blackjack_computer(const CasinoBlackjack *seen, const SolverContext *context,
                               Action *action)
{
    if (seen->phase == ROUND_BETTING)
        return prepare_round(seen, context, action);
    if (!casino_blackjack_asks(seen))
        return false;
    const Seat *const seat = &context->setup->seats.at[seen->turn];
    if (seat->skill == SKILL_PERSON)
        return false;
    const TableView view = casino_blackjack_view(seen);
    const Verb by_skill = move_by_skill(seen, &view, seat->skill, context->cache);
    *action = action_by(seen->turn, casino_blackjack_habit_move(&view, seat, by_skill));
    return true;
}
