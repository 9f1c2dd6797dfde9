/* The course of a round, once casino.c has accepted an action. */
#ifndef FELT_BLACKJACK_CASINO_ROUND_H
#define FELT_BLACKJACK_CASINO_ROUND_H

#include "felt/blackjack/casino.h"

void round_begin(CasinoBlackjack *game, Events *events);
void round_shuffle(CasinoBlackjack *game, Events *events);
void round_receive_card(CasinoBlackjack *game, Card card, Events *events);
void round_insure(CasinoBlackjack *game, bool insures, Events *events);
void round_decide(CasinoBlackjack *game, Verb verb, Events *events);
void round_reveal(CasinoBlackjack *game, Events *events);

#endif
