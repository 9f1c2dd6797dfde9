/* What the coach adds for a counter who gave --indexes, --top or --ramp. */
#ifndef FELT_BLACKJACK_WORDS_COUNTER_COACH_H
#define FELT_BLACKJACK_WORDS_COUNTER_COACH_H

#include "felt/blackjack/casino_player.h"

/* "The ramp calls for $20.", or nothing. */
Phrase ramp_outlook(const CasinoBlackjack *seen, const Setup *setup);

/* Where one of those indexes changes the play, puts its move and reason in the chart's place. */
void hold_to_indexes(const CasinoBlackjack *seen, const SolverContext *context, Advice *advice);

#endif
