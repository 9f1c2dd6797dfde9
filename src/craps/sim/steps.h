/* A system's table of remembered steps. A position, with the bets made, and a roll decide the next
 * position and the gain; each step is worked out once, by the real rules and the system. */
#ifndef FELT_CRAPS_SIM_STEPS_H
#define FELT_CRAPS_SIM_STEPS_H

#include "felt/base/key_set.h"
#include "felt/craps/rolls.h"
#include "felt/craps/system.h"
#include "position.h"

enum { MOST_POSITIONS = 200000, MOST_PATTERNS = 65536 };

/* What a step does, which many steps have in common. */
typedef struct Effect {
    Money gain;
    Money need;  /* The chips that the next bets take; INT64_MAX for a step that is not known. */
    Money limit; /* With so many, or fewer than `need`, a system that compares them goes another
                    way. */
    Money wagered;
    int32_t pattern; /* Of the rules that fire and are refused. */
    int16_t ends_hand;
    int16_t ends_trip; /* The system has quit, and has nothing left up. */
} Effect;

/* In cents. */
typedef struct Flow {
    double gain;
    double wagered;
} Flow;

typedef enum Coverage {
    COVERS_ALL,
    COVERS_NOTHING, /* The system computes with its chips. */
    COVERS_SOME,    /* There are too many positions. */
    COVERS_UNTIL_END,
} Coverage;

/* A step for other chips than the table's own step is for. */
typedef struct OtherStep {
    uint32_t step;
    int32_t next; /* One more than its place among the others; 0 ends the list. */
} OtherStep;

/* A position has a row of `width` steps: one for each total, and one more for each roll that the
 * system's bets tell from the rest of its total. The first position is that of sitting down. */
typedef struct StepTable {
    const Script *script;
    Coverage coverage;
    int32_t last_line;    /* Where the system can end. */
    int32_t last_betting; /* The positions found when it last changed a bet; or NO_KEY. */
    int32_t width;
    uint8_t columns[DICE_OUTCOMES];
    Dice rolls[DICE_PAIRS]; /* One for each column. */
    /* The number of each step's effect, above that of its next position. Half the size of two
     * numbers, a table of thousands of positions stays in the processor's cache. */
    uint32_t *steps;
    int32_t position_bits;
    Money bankroll; /* That a system's profit is taken from. */
    /* For each step, as `next` is; NULL unless the system compares its chips. */
    int32_t *first_others;
    OtherStep *others;
    bool was_cut_short;   /* A longer run would have had more of it worked out. */
    int32_t plain_effort; /* Of a roll, on average; 0 if the table has every position. */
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

static inline int32_t step_position(const StepTable *table, uint32_t step)
{
    return (int32_t)(step & ((UINT32_C(1) << table->position_bits) - 1));
}

static inline const Effect *step_effect(const StepTable *table, uint32_t step)
{
    return &table->effects[step >> table->position_bits];
}

static inline size_t step_place(const StepTable *table, int32_t position, int32_t outcome)
{
    return (size_t)position * (size_t)table->width + table->columns[outcome];
}

/* The step at this place that holds for a seat that has `chips` before the roll. False if none
 * does. */
bool steps_find_for_chips(const StepTable *table, size_t place, Money chips, uint32_t *step);

/* The position of a seat that has made its bets, or NO_KEY. */
int32_t steps_position(const StepTable *table, const CasinoCraps *craps);

/* Puts the seat into that position, with `chips` in all, staked or not. */
void steps_restore(const StepTable *table, int32_t position, Money chips, CasinoCraps *craps);

typedef struct Step {
    int32_t next;
    int32_t effect;
} Step;

/* chain.c: of a roll in the long run. NaN if it takes more than `most_work` sums, or is stopped. */
Flow chain_mean_flow(const StepTable *table, const Step *steps, int64_t most_work,
                     const atomic_bool *stop);

/* goal.c: the chance that the batch, with no end to its rolls, reaches its ceiling. NaN, with the
 * reason, if that is too much work. The table must cover all. */
double goal_chance(const StepTable *table, const Batch *batch, Phrase *why_not);

/* play.c, as the member of Simulation. The counters are those of the rules, and then one for each
 * pattern. */
void play_system(const Batch *batches, int32_t count, Played *played);

static inline int32_t first_pattern_counter(const Script *script)
{
    return COUNTERS_OF_RULE * system_facts(script)->rule_count;
}

#endif
