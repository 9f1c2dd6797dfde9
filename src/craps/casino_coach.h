/* The coach at casino craps: what each bet is worth, and any cheaper way to make it. */
#ifndef FELT_CRAPS_CASINO_COACH_H
#define FELT_CRAPS_CASINO_COACH_H

#include "felt/craps/casino.h"

/* By the house's edge alone, for the seat that is betting. */
void casino_craps_advise(const CasinoCraps *craps, Advice *advice);

/* As the members of GameCoach. */
void casino_craps_new_bets(const void *state, int32_t seat, Advice *bets);
void casino_craps_bets_of_move(const void *state, Action move, Advice *bets);

#endif
