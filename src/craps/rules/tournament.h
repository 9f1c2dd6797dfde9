/* What a tournament adds to the rules of casino craps: line bets, and betting in turn. */
#ifndef FELT_CRAPS_RULES_TOURNAMENT_H
#define FELT_CRAPS_RULES_TOURNAMENT_H

#include "felt/craps/casino.h"

/* Of a VERB_ROLL, VERB_DONE or VERB_REMATCH whose turn has been checked. */
Refusal craps_tournament_check(const CasinoCraps *craps, const Action *action);

/* Of these seats, the first with the most chips: the next to bet, when seats bet in turn. */
int32_t craps_tournament_richest(const CasinoCraps *craps, SeatSet seats);

/* Gives the betting to whoever should have it now. */
void craps_tournament_pass_turn(CasinoCraps *craps);

void craps_tournament_end_roll(CasinoCraps *craps, Events *events);

#endif
