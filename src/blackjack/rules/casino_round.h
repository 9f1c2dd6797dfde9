/* The path of a round, once casino.c has accepted an action. */
#ifndef FELT_BLACKJACK_CASINO_ROUND_H
#define FELT_BLACKJACK_CASINO_ROUND_H

#include "felt/blackjack/casino.h"

/* For the hand on turn. */
Refusal casino_blackjack_check_split(const CasinoBlackjack *game);

static inline bool is_split_ace(const BlackjackSeat *seat, const BetHand *own)
{
    return seat->hand_count > 1 && card_rank(own->hand.cards[0]) == RANK_ACE;
}

void round_begin(CasinoBlackjack *game, Events *events);
void round_shuffle(CasinoBlackjack *game, Events *events);
void round_receive_card(CasinoBlackjack *game, Card card, Events *events);
void round_answer_surrender(CasinoBlackjack *game, Verb verb, Events *events);
void round_insure(CasinoBlackjack *game, Verb verb, Events *events);
void round_decide(CasinoBlackjack *game, Verb verb, Events *events);
void round_reveal(CasinoBlackjack *game, Events *events);

#endif
