/* Betting systems, for computer seats and for the simulator. */
#ifndef FELT_CRAPS_STRATEGY_H
#define FELT_CRAPS_STRATEGY_H

#include "felt/craps/casino.h"

#define NO_STRATEGY STRATEGY_COUNT

/* The strategy that a computer seat plays; NO_STRATEGY for a person's. */
Strategy strategy_of_seat(const Setup *setup, int32_t seat);

/* Whether the table has the bets of the strategies simulated, or with none, of its computers'. */
bool strategy_check_rules(const Setup *setup, const Systems *simulated, Phrase *error);

/* The next bet that the strategy wants and the seat can cover, from a base bet of `base`. False
 * when it is ready for the roll. */
bool strategy_next(Strategy strategy, const CasinoCraps *craps, int32_t seat, Money base,
                   Action *bet);

/* Makes all the first seat's bets for the next roll. False if it is left with none up, and wants
 * one that it cannot make. */
bool strategy_bet(Strategy strategy, CasinoCraps *craps, Money base);

/* Whether the seat has nothing staked, and too little for the bet that its strategy now wants. */
bool strategy_is_stuck(Strategy strategy, const CasinoCraps *craps, int32_t seat);

#endif
