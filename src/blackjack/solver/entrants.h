/* The seats of a tournament's last round, and each one's chance of ending with the most chips. */
#ifndef FELT_BLACKJACK_ENTRANTS_H
#define FELT_BLACKJACK_ENTRANTS_H

#include "hand_ends.h"

typedef struct Entrant {
    Money chips[DEALER_ENDS]; /* If the hand that is still to be played should push. */
    Money bet;                /* On that hand; 0 once the seat has finished. */
    Openings openings;
    Payoffs payoffs; /* As the seat is expected to play. */
} Entrant;

/* In the order of play. */
typedef struct Entrants {
    const Draws *draws;
    Entrant at[BLACKJACK_SEATS];
    int32_t count;
} Entrants;

/* What a seat may do with two cards, if it has `spare` chips beside its bet. */
VerbSet entrant_moves(const HouseRules *rules, Money bet, Money spare);

/* Expects everyone to play for money, which is where each seat's guess at the others starts. */
void entrants_expect(Entrants *field);

/* Where these chips come among all that the others may end with. Chips of one rank fare alike. */
int32_t entrants_rank(const Entrants *field, int32_t place, int32_t dealer, Money chips);

/* The chance of `asker`, when the seats after `place` in turn play to win against the rest. */
double entrants_chance_after(const Entrants *field, int32_t place, int32_t asker);

/* The same, before anyone has played. */
double entrants_chance(Entrants *field, int32_t asker);

#endif
