/* The rules of one bet on one spot, which calls are planned by and rolls are settled by. */
#ifndef FELT_CRAPS_RULES_BETTING_H
#define FELT_CRAPS_RULES_BETTING_H

#include "felt/craps/calls.h"

Money betting_least_to_add(const CasinoCraps *craps, int32_t seat, Spot spot);

/* Whether this amount may go on the spot; go on it as a put bet; or come off it. */
Refusal betting_check_bet(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount);
Refusal betting_check_put(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount);
Refusal betting_check_take(const CasinoCraps *craps, int32_t seat, Spot spot, Money amount);

/* Moves chips between the seat's bankroll and a spot, so that the spot holds `stake`. */
void set_stake(CasinoCraps *craps, int32_t seat, Spot spot, Money stake);

#endif
