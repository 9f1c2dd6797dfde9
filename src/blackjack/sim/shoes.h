/* Shoes played through by the table of steps, for a bet of one and with chips for anything. Each
 * shuffle has a random stream of its own, so the next few can be played before their turn. */
#ifndef FELT_BLACKJACK_SIM_SHOES_H
#define FELT_BLACKJACK_SIM_SHOES_H

#include "felt/game/chance.h"
#include "plan.h"

enum { SHOES_AT_ONCE = 16, CARDS_IN_WORD = 32 };

/* A shoe's rounds as far as the cut, taken together, in tenths of a flat bet. */
typedef struct Tally {
    int32_t rounds;
    int32_t gain;
    int32_t gain_squared;
    int32_t stakes;
    int32_t peak; /* The most and the least that the gain has been, the start included. */
    int32_t trough;
    int32_t drawdown;
} Tally;

typedef struct PlayedShoe {
    Chance chance;
    bool reaches_cut;                     /* The table has finished all its rounds. */
    Tally tally;                          /* Only when not counting. */
    int16_t running_counts[MAX_SHOE + 1]; /* Before each card; only when counting. */
    uint8_t values[MAX_SHOE + 1];         /* COLUMN_PASS for the rest of a split round's. */
} PlayedShoe;

typedef struct Shoes {
    Card unshuffled[MAX_SHOE];
    int32_t size;
    int32_t count; /* Of the lanes in use. The rest have only passes. */
    int32_t cut;   /* A shoe's last round is the one that reaches this card. */
    int32_t limit; /* The cards that have been shuffled. */
    PlayedShoe lanes[SHOES_AT_ONCE];
    /* The step that each card takes, and 0 after the last round. The shoes lie side by side, so
     * that the compiler can work on them all at once. */
    uint32_t trail[MAX_SHOE + CARDS_IN_WORD][SHOES_AT_ONCE];
    /* A bit for each card whose step ends a round. */
    uint32_t round_ends[MAX_SHOE / CARDS_IN_WORD][SHOES_AT_ONCE];
} Shoes;

void shoes_start(Shoes *shoes, const Plan *plan, const Batch *batch);

/* `first` counts the shuffles before these. */
void shoes_play(Shoes *shoes, const Plan *plan, uint64_t first);

/* The cards whose steps end a shoe's rounds. They seldom stop short of the cut. */
typedef struct RoundEnds {
    int32_t count;
    uint16_t cards[MAX_SHOE];
} RoundEnds;

void shoes_list_rounds(const Shoes *shoes, int32_t lane, RoundEnds *ends);

#endif
