/* The coach at a craps tournament: the bet for the standings, and the chances on the last roll. */
#ifndef FELT_CRAPS_TOURNAMENT_COACH_H
#define FELT_CRAPS_TOURNAMENT_COACH_H

#include "felt/craps/casino.h"

/* As the members of GameCoach. The first gives the usual advice where there is no tournament. */
bool craps_tournament_advise(const void *seen, const SolverContext *context, Advice *advice);
double craps_tournament_chance_as_bet(const void *seen, const SolverContext *context, int32_t seat,
                                      Phrase *covers);

#endif
