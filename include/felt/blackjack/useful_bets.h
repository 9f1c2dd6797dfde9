/* The arithmetic of a blackjack tournament: the bets that the standings call for, and the lead that
 * each outcome of a round would leave. */
#ifndef FELT_BLACKJACK_USEFUL_BETS_H
#define FELT_BLACKJACK_USEFUL_BETS_H

#include "felt/blackjack/casino.h"

typedef enum UsefulKind {
    USEFUL_MATCH,
    USEFUL_LEAD,
    USEFUL_HALF,
    USEFUL_ALL,
    USEFUL_COUNT
} UsefulKind;

typedef struct UsefulBet {
    Money wanted; /* What would do its job. */
    Money amount; /* The nearest that the seat may bet. */
} UsefulBet;

/* For the seat that is to bet. With nobody before it, the bet to match is one of the last round. */
UsefulBet useful_bet(const CasinoBlackjack *game, UsefulKind kind);

/* Whether the seat on turn has a bet to make. */
bool seat_is_to_bet(const CasinoBlackjack *game);

/* What the seat has riding on this round: its bet once it is made, and then its open hands. */
Money seat_riding(const CasinoBlackjack *game, int32_t seat);

typedef enum BetFate { STAKE_LOSES = -1, STAKE_PUSHES, STAKE_WINS } BetFate;

/* Over the best of the other seats, or negative, once all their bets have met one fate and the
 * seat's own another, with `more` added to them. Insurance is taken to lose. */
Money lead_after(const CasinoBlackjack *game, int32_t seat, Money more, BetFate own,
                 BetFate others);

/* Whether the seat on turn must double or split, and can, to lead if
 * every seat wins. That counts on the last round, and on the two before it for a double that cannot
 * bust. */
bool second_bet_takes_lead(const CasinoBlackjack *game, Verb verb);

#endif
