/* How the simulated seat plays, and its table of steps. A position is a round as far as it has
 * gone, and a card's value or a move decides the next. Each step is worked out once, by the real
 * rules. */
#ifndef FELT_BLACKJACK_SIM_PLAN_H
#define FELT_BLACKJACK_SIM_PLAN_H

#include "felt/blackjack/counting.h"
#include "felt/blackjack/options.h"

enum { COUNTS = 2 * DECK_SIZE + 1 };

/* A row has a step for each card's value, or else for each move. The first row is the deal's. */
enum { COLUMN_PASS = 0, ROW_WIDTH = 16 };

/* The parts of a step. One that ends a round has its gain and its stakes, in tenths of the bet. */
enum {
    STEP_POSITION = 0x7fff,
    STEP_WAITS = 0x8000, /* For a split, or for a move that goes by the count. */
    STEP_GAIN_SHIFT = 16,
    STEP_STAKES_SHIFT = 24,
};

static inline int32_t step_gain(uint32_t step)
{
    return (int8_t)(step >> STEP_GAIN_SHIFT);
}

static inline int32_t step_stakes(uint32_t step)
{
    return (int32_t)(step >> STEP_STAKES_SHIFT);
}

static inline int32_t column_of_move(Verb verb)
{
    return 1 + (int32_t)(verb - VERB_HIT);
}

typedef struct Choices {
    uint8_t by_count[INDEXED_COUNTS]; /* Verbs. */
    int16_t hole_tag;
} Choices;

typedef struct PlayPlan {
    Counting counting;
    Chart chart;
    Indexes indexes; /* These two are only for a seat that plays by the indexes. */
    int32_t insurance;
    CasinoBlackjack fresh; /* Between rounds, with a bet of a dollar and chips for anything. */
    /* Made beforehand, since passing an action that has only just been written stalls. */
    Action card_actions[DECK_SIZE];
    Action verb_actions[VERB_COUNT];
    uint32_t *steps;
    Choices *choices;       /* For each position. */
    CasinoBlackjack *games; /* One that is in each position, with a full shoe. */
} PlayPlan;

/* The count's tag for the dealer's hidden card, while a seat is being asked. */
static inline int32_t hole_tag(const CasinoBlackjack *game)
{
    return game->rules.peeks ? count_tag(card_value(game->dealer.cards[1])) : 0;
}

/* For a seat that is being asked. */
Verb plan_move(const PlayPlan *plan, const CasinoBlackjack *game, int32_t count);

/* All that the round's hands and insurance came to. */
Money round_stakes(const CasinoBlackjack *game);

/* The step that ends this round, which began from the plan's fresh game. */
uint32_t step_of_result(const PlayPlan *plan, const CasinoBlackjack *game);

void plan_find_steps(PlayPlan *plan, const Setup *setup);

/* The counters are three for each true count. Gains are in tenths of that round's bet. */
typedef enum CountSum { SUM_OF_ROUNDS, SUM_OF_GAINS, SUM_OF_SQUARES, COUNT_SUMS } CountSum;

static inline size_t counter_of(int32_t count)
{
    return (size_t)(count + DECK_SIZE) * COUNT_SUMS;
}

static inline bool is_counting(const Counting *counting)
{
    return counting->ramp_length > 0 || counting->indexes;
}

/* In base bets. */
static inline int64_t ramp_at(const Counting *counting, int32_t count)
{
    return counting->ramp_length > 0 ? counting->ramp[clamp32(count, 1, counting->ramp_length) - 1]
                                     : 1;
}

Played play_casino_blackjack(const Batch *batch);

void counting_report(const Summary *summary, Report *report);

#endif
