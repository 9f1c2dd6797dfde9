/* What the files of casino craps share: casino.c takes actions, casino_bets.c says which bets are
 * allowed, casino_calls.c makes them, and casino_roll.c settles a roll. */
#ifndef FELT_CRAPS_CASINO_PARTS_H
#define FELT_CRAPS_CASINO_PARTS_H

#include "felt/craps/casino.h"

Money betting_least_to_add(const CasinoCraps *craps, int32_t seat, Spot spot);

/* Judges a VERB_BET, VERB_TAKE or VERB_WORK. */
Refusal betting_check(const CasinoCraps *craps, const Action *action);

/* Keeps what `rebet` will put back, once the seat's bets are settled. */
void call_note_seven_out(CrapsSeat *own);

void settle_roll(CasinoCraps *craps, Dice dice, Events *events);

/* What the bankroll pays for the spot to hold `stake`; less than 0 if it gets chips back. */
static inline Money cost_of_stake(const CasinoCraps *craps, int32_t seat, Spot spot, Money stake)
{
    return bet_outlay(spot, stake, &craps->rules) -
           bet_outlay(spot, craps->seats[seat].stakes[spot], &craps->rules);
}

/* Moves chips between the seat's bankroll and a spot, so that the spot holds `stake`. */
static inline void set_stake(CasinoCraps *craps, int32_t seat, Spot spot, Money stake)
{
    CrapsSeat *const own = &craps->seats[seat];
    const Money added = cost_of_stake(craps, seat, spot, stake);
    craps->bank.bankrolls[seat] -= added;
    own->staked += added;
    own->stakes[spot] = stake;
    if (stake > 0)
        spots_add(&own->up, spot);
    else
        spots_remove(&own->up, spot);
}

bool casino_craps_advise(const void *state, const SolverContext *context, Advice *advice);
void casino_craps_new_bets(const void *state, int32_t seat, Advice *bets);
void casino_craps_bets_of_move(const void *state, Action move, Advice *bets);

#endif
