/* A system's table of remembered steps. A position, with the bets made, and a roll decide the next
 * position and the gain; each step is worked out once, by the real rules and the system. */
#ifndef FELT_CRAPS_SIM_STEPS_H
#define FELT_CRAPS_SIM_STEPS_H

#include "felt/base/key_set.h"
#include "felt/craps/system.h"

enum { MOST_POSITIONS = 200000, MOST_PATTERNS = 65536, DIFFERENT_ROLLS = 21 };

/* What a step does, which many steps have in common. */
typedef struct Effect {
    Money gain;
    Money need; /* The chips that the next bets take; INT64_MAX for a step that is not known. */
    Money wagered;
    int32_t pattern; /* Of the rules that fire and are refused. */
    int32_t ends_hand;
} Effect;

/* In cents. */
typedef struct Flow {
    double gain;
    double wagered;
} Flow;

typedef enum Coverage {
    COVERS_ALL,
    COVERS_NOTHING, /* The system reads money. */
    COVERS_SOME,    /* There are too many positions. */
    COVERS_UNTIL_END,
} Coverage;

/* A position has a row of `width` steps: one for each total, and one more for each roll that the
 * system's bets tell from the rest of its total. The first position is that of sitting down. */
typedef struct StepTable {
    const Script *script;
    Coverage coverage;
    int32_t last_line;    /* Where the system can end. */
    int32_t last_betting; /* The positions found when it last changed a bet; or NO_KEY. */
    int32_t width;
    uint8_t columns[DICE_OUTCOMES];
    /* The number of each step's effect, above that of its next position. Half the size of two
     * numbers, a table of thousands of positions stays in the processor's cache. */
    uint32_t *steps;
    int32_t position_bits;
    const Effect *effects;
    Flow mean;         /* A roll's in the long run; or NaN. */
    Effect opening;    /* Of the first bets. */
    double *unsettled; /* For each position, as steps_unsettled gives it. */
    SideBetValues *side_bets;
    KeySet positions, effect_set, patterns;
} StepTable;

/* A table with one seat, which plays the batch's system. */
void steps_sit_down(const Batch *batch, CasinoCraps *craps);

/* Rolls these dice at such a table. */
Effect steps_roll(CasinoCraps *craps, Dice dice);

/* What its open bets are worth, beyond their face value. */
double steps_unsettled(const StepTable *table, const CasinoCraps *craps);

/* If it is stopped, the table is of no use but to be freed. */
StepTable *steps_find(const Batch *batch);
void steps_free(void *table);

/* The position of a seat that has made its bets, or NO_KEY. */
int32_t steps_position(const StepTable *table, const CasinoCraps *craps);

/* Puts the seat into that position, with `chips` in all, staked or not. */
void steps_restore(const StepTable *table, int32_t position, Money chips, CasinoCraps *craps);

typedef struct Step {
    int32_t next;
    int32_t effect;
} Step;

/* chain.c: of a roll in the long run. NaN if it is too much work, or is stopped. */
Flow chain_mean_flow(const StepTable *table, const Step *steps, const atomic_bool *stop);

#endif
