#include "felt/blackjack/useful_bets.h"

bool seat_is_to_bet(const CasinoBlackjack *game)
{
    return bank_is_tournament(&game->bank) && game->phase == ROUND_BETTING &&
           casino_blackjack_turn(game) != NO_SEAT;
}

Money seat_riding(const CasinoBlackjack *game, int32_t seat)
{
    const BlackjackSeat *const own = &game->seats[seat];
    if (game->phase == ROUND_BETTING)
        return seats_have(game->bank.tournament.has_bet, seat) ? own->standing_bet : 0;
    Money riding = 0;
    for (const BetHand *hand = own->hands; hand < own->hands + own->hand_count; hand++)
        riding += hand->result == RESULT_OPEN ? hand->bet : 0;
    return riding;
}

static Money chips_after(const CasinoBlackjack *game, int32_t seat, BetFate fate)
{
    const BlackjackSeat *const own = &game->seats[seat];
    const Money held = game->bank.bankrolls[seat];
    const Money riding = seat_riding(game, seat);
    if (game->phase == ROUND_BETTING)
        return held + fate * riding;
    if (seat_has_natural(own))
        return held + riding + riding * game->rules.natural_tenths / 10;
    return held + (own->hands[0].surrendered ? riding / 2 : riding + fate * riding);
}

Money lead_after(const CasinoBlackjack *game, int32_t seat, Money more, BetFate own, BetFate others)
{
    Money best = 0;
    for (int32_t other = 0; other < game->bank.seat_count; other++)
        if (other != seat && tournament_is_in(&game->bank.tournament, other))
            best = max64(best, chips_after(game, other, others));
    return chips_after(game, seat, own) + own * more - best;
}

static Money wanted_bet(const CasinoBlackjack *game, UsefulKind kind)
{
    const Bank *const bank = &game->bank;
    const int32_t seat = bank->betting;
    int32_t before = seat;
    for (int32_t step = 1; step < bank->seat_count; step++)
        if (tournament_is_in(&bank->tournament, ring_step(seat, step, bank->seat_count)))
            before = ring_step(seat, step, bank->seat_count);
    const Money gap = -lead_after(game, seat, 0, STAKE_WINS, STAKE_WINS);
    switch (kind) {
    case USEFUL_MATCH: return game->seats[before].standing_bet;
    case USEFUL_LEAD: return max64(bank->minimum, whole_dollars(max64(gap, 0)) + DOLLAR);
    case USEFUL_HALF: return whole_dollars(bank->bankrolls[seat] / 2);
    default: return whole_dollars(bank->bankrolls[seat]);
    }
}

UsefulBet useful_bet(const CasinoBlackjack *game, UsefulKind kind)
{
    const Bank *const bank = &game->bank;
    const Money most = min64(bank->maximum, whole_dollars(bank->bankrolls[bank->betting]));
    const Money wanted = wanted_bet(game, kind);
    return (UsefulBet){wanted, clamp64(wanted, bank->minimum, most)};
}

bool second_bet_takes_lead(const CasinoBlackjack *game, Verb verb)
{
    enum { CANNOT_BUST = 11 };
    const TournamentStage stage = tournament_stage(&game->bank.tournament);
    const int32_t seat = game->turn;
    if (stage < TOURNAMENT_CLOSING || refused(casino_blackjack_check(game, action_by(seat, verb))))
        return false;
    const BetHand *const own = casino_blackjack_hand(game);
    return (stage == TOURNAMENT_LAST ||
            (verb == VERB_DOUBLE && hand_total(&own->hand) <= CANNOT_BUST)) &&
           lead_after(game, seat, 0, STAKE_WINS, STAKE_WINS) <= 0 &&
           lead_after(game, seat, own->bet, STAKE_WINS, STAKE_WINS) > 0;
}
