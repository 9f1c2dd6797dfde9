/* What a game gives the simulator. A stretch is one unbroken spell of play from a fresh table: a
 * trip, or a block of a long run. */
#ifndef FELT_GAME_SIMULATION_H
#define FELT_GAME_SIMULATION_H

#include "felt/game/setup.h"

#include <stdatomic.h>

/* Sums over independent cycles, each of some rounds and some gain. A cycle is a round, or at casino
 * craps, where bets outlive a roll, all the rolls up to a seven-out. */
typedef struct Moments {
    double cycles;
    double rounds;
    double gain;
    double rounds_squared;
    double gain_squared;
    double gain_by_rounds;
} Moments;

static inline void moments_add_cycle(Moments *moments, double rounds, double gain)
{
    moments->cycles += 1;
    moments->rounds += rounds;
    moments->gain += gain;
    moments->rounds_squared += rounds * rounds;
    moments->gain_squared += gain * gain;
    moments->gain_by_rounds += gain * rounds;
}

/* For cycles of one round each. */
static inline Moments moments_of_rounds(int64_t rounds, double gain, double gain_squared)
{
    return (Moments){(double)rounds, (double)rounds, gain, (double)rounds, gain_squared, gain};
}

typedef struct Stretch {
    const Setup *setup; /* Its bankroll is the stretch's. */
    const void *prepared;
    int32_t system;
    Money bet;
    uint64_t seed;
    int64_t length;
    const atomic_bool *stop;
} Stretch;

static inline bool stretch_goes_on(const Stretch *stretch, int64_t done)
{
    return done < stretch->length && !atomic_load_explicit(stretch->stop, memory_order_relaxed);
}

/* Gains are in cents at the casino tables. */
typedef struct Played {
    Moments moments;
    bool broke; /* It ended early, because the next bet could not be covered. */
} Played;

/* The mean that the solvers know, in base bets or points; NaN where they do not. */
typedef struct Expectation {
    double exact;
    double off_full_shoe;
} Expectation;

enum { MAX_COMPARED = 8 };

/* The betting systems that are compared. */
typedef struct Systems {
    const Choice *at[MAX_COMPARED];
    int32_t count;
} Systems;

/* A seed's result depends on the size of a block. It is long, so that starting afresh biases
 * nothing. */
enum { USUAL_ROUNDS = 10000000, USUAL_BLOCK_ROUNDS = 1 << 18 };

typedef enum RoundUnit { UNIT_ROUND, UNIT_GAME, UNIT_ROLL } RoundUnit;

typedef struct Simulation {
    RoundUnit unit;
    int64_t usual_rounds;
    int64_t block_rounds;
    const Choice *systems; /* The first is the usual one. NULL where there are none. */
    size_t prepared_size;
    Expectation (*prepare)(const Stretch *stretch, void *prepared);
    Played (*play)(const Stretch *stretch);
    /* Why these systems have no use for that house rule, or NULL. May itself be NULL. */
    const char *(*why_unused)(const char *rule, const Systems *systems);
    /* A sentence for the report, or nothing, on rules that change what is played. May be NULL. */
    Phrase (*conditions)(const Setup *setup);
} Simulation;

#endif
