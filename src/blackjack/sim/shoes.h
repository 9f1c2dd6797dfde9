/* Shoes played through by the table of steps, for a bet of one and with chips for anything. Each
 * shuffle has a random stream of its own, so the next few can be played before their turn. */
#ifndef FELT_BLACKJACK_SIM_SHOES_H
#define FELT_BLACKJACK_SIM_SHOES_H

#include "felt/game/chance.h"
#include "plan.h"

enum { SHOES_AT_ONCE = 8 };

typedef struct PlayedShoe {
    Chance chance;
    int32_t cut;                          /* The last round is the one that reaches this card. */
    int16_t running_counts[MAX_SHOE + 1]; /* Before each card; only when counting. */
    uint8_t values[MAX_SHOE + 1];         /* COLUMN_PASS for the rest of a split round's. */
    uint32_t trail[MAX_SHOE];             /* The step that each card takes. */
    /* The cards whose steps end a round. They may go on past the cut, and seldom stop short of it.
     */
    uint16_t round_ends[MAX_SHOE];
    int32_t round_count;
} PlayedShoe;

/* Each shoe's chance must have been started. `first` counts the shuffles before them. */
void shoes_play(const Plan *plan, PlayedShoe shoes[SHOES_AT_ONCE], uint64_t first);

#endif
