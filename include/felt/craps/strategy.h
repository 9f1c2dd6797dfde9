/* Betting systems, for computer seats and for the simulator. */
#ifndef FELT_CRAPS_STRATEGY_H
#define FELT_CRAPS_STRATEGY_H

#include "felt/craps/casino.h"

/* The strategy that a computer seat plays. */
Strategy strategy_of_seat(const Setup *setup, int32_t seat);

/* The next bet that the strategy wants and the seat can cover, from a base bet of `base`. False
 * when it is ready for the roll. */
bool strategy_next(Strategy strategy, const CasinoCraps *craps, int32_t seat, Money base,
                   Action *bet);

#endif
