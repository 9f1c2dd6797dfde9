/* How the simulated seat plays, and its table of steps. A position is a round as far as it has
 * gone, and a card's value or a move decides the next. Each step is worked out once, by the real
 * rules. */
#ifndef FELT_BLACKJACK_SIM_PLAN_H
#define FELT_BLACKJACK_SIM_PLAN_H

#include "count_sums.h"
#include "felt/base/key_set.h"
#include "felt/blackjack/indexes.h"
#include "shoe.h"

/* A row has a step for each card's value, or else for each move. The first row is the deal's.
 * One that waits has the number of its Choices too. */
enum { ROW_WIDTH = 16, COLUMN_OF_CHOICES = 0 };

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
    Hidden hidden;
    uint8_t by_count[MOST_PLACES]; /* Verbs. */
} Choices;

typedef struct PlayPlan {
    const Script *script; /* NULL unless a system bets. */
    Counting counting;
    Bettor bettor;
    CountBounds bounds;
    Money *bets; /* At each of those counts; NULL for one who does not count. */
    SimCards cards;
    Indexes indexes;       /* For a seat that does not play by them: one chart, and no insurance. */
    CasinoBlackjack fresh; /* Between rounds, with a bet of a dollar and chips for anything. */
    /* Made beforehand, since passing an action that has only just been written stalls. */
    Action card_actions[DECK_SIZE];
    Action verb_actions[VERB_COUNT];
    uint32_t *steps;
    KeySet choices;         /* Many positions have the same. */
    CasinoBlackjack *games; /* One that is in each position, with a full shoe. */
} PlayPlan;

/* While a seat is being asked. */
static inline Hidden hidden_in(const CasinoBlackjack *game)
{
    return game->rules.peeks
               ? (Hidden){1, game->rules.counting.tags[card_value(game->dealer.cards[1])]}
               : (Hidden){0};
}

static inline const Choices *choices_at(const PlayPlan *plan, size_t position)
{
    return (const Choices *)(const void *)plan->choices.bytes.bytes +
           plan->steps[position * ROW_WIDTH + COLUMN_OF_CHOICES];
}

/* For a seat that is being asked. */
Verb plan_move(const PlayPlan *plan, const CasinoBlackjack *game, int32_t count);

/* The step that ends this round, which began with so many chips. */
uint32_t step_of_result(const CasinoBlackjack *game, Money chips);

void plan_find_steps(PlayPlan *plan, const Setup *setup);

Played play_casino_blackjack(const Batch *batch);

#endif
