/* Shoes played through by the table of steps, for a bet of one and with chips for anything. Each
 * shuffle has a random stream of its own, so the next few can be played before their turn. */
#ifndef FELT_BLACKJACK_SIM_SHOES_H
#define FELT_BLACKJACK_SIM_SHOES_H

#include "felt/game/chance.h"
#include "plan.h"

enum { SHOES_AT_ONCE = 4, ROUND_END = 0xffff };

typedef struct PlayedShoe {
    Chance chance;
    int32_t cut;                          /* The last round is the one that reaches this card. */
    int16_t running_counts[MAX_SHOE + 1]; /* Before each card; only when counting. */
    uint8_t values[MAX_SHOE];
    /* From the second on, each is a round's last step, with the cards dealt by then in place of a
     * position. They may go on past the cut, and seldom stop short of it. */
    uint32_t rounds[MAX_SHOE];
    int32_t round_count;
} PlayedShoe;

/* Each shoe's chance must have been started. `first` counts the shuffles before them. */
void shoes_play(const Plan *plan, PlayedShoe shoes[SHOES_AT_ONCE], uint64_t first);

#endif
