/* What the coach adds for a counter who gave --indexes, --top or --ramp. */
#ifndef FELT_BLACKJACK_WORDS_COUNTER_COACH_H
#define FELT_BLACKJACK_WORDS_COUNTER_COACH_H

#include "felt/blackjack/casino_player.h"

/* "The ramp calls for $20.", or nothing. */
Phrase ramp_outlook(const CasinoBlackjack *seen, const Setup *setup);

/* The move that the player is held to: the chart's, unless one of those indexes changes the play.
 * The advice then teaches that index. */
Verb expected_move(const CasinoBlackjack *seen, const TableView *view, const SolverContext *context,
                   Advice *advice);

#endif
