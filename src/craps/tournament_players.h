/* How each computer player bets in a tournament. Before the last roll, the perfect one and the
 * coach match the nearest rival's line bet when ahead, and else make the least pass bet. When
 * behind in the last three rolls they bet enough on the field to lead, and start two rolls
 * sooner for each time that the gap holds the maximum bet, or half of their chips if that is
 * less. Before the last five rolls they stake at most half of the bankroll. */
#ifndef FELT_CRAPS_TOURNAMENT_PLAYERS_H
#define FELT_CRAPS_TOURNAMENT_PLAYERS_H

#include "felt/craps/casino.h"

/* The next bet that the seat wants. It has finished if the amount is 0 or the rules refuse it, and
 * the caller then pays any line bet that it still owes. */
Action tournament_player_bet(const CasinoCraps *craps, int32_t seat, const SolverContext *context);

#endif
