/* How each computer player bets in a tournament. */
#ifndef FELT_CRAPS_TOURNAMENT_PLAYERS_H
#define FELT_CRAPS_TOURNAMENT_PLAYERS_H

#include "felt/craps/casino.h"

/* The next bet that the seat wants. It has finished if the amount is 0 or the rules refuse it, and
 * the caller then pays any line bet that it still owes. */
Action tournament_player_bet(const CasinoCraps *craps, int32_t seat, const SolverContext *context);

#endif
