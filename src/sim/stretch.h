/* A stretch is one unbroken spell of play from a fresh table: a trip, or a block of a long run. */
#ifndef FELT_SIM_STRETCH_H
#define FELT_SIM_STRETCH_H

#include "felt/blackjack/chart.h"
#include "felt/options/options.h"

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

typedef struct Stretch {
    const Setup *setup; /* Its bankroll is the stretch's. */
    const Chart *chart;
    Strategy strategy;
    Money bet;
    uint64_t seed;
    int64_t length;
    const atomic_bool *stop;
} Stretch;

/* Gains are in cents at the casino tables. */
typedef struct Played {
    Moments moments;
    bool broke; /* It ended early, because the next bet could not be covered. */
} Played;

Played play_craps(const Stretch *stretch);
Played play_duel(const Stretch *stretch);
Played play_casino_craps(const Stretch *stretch);
Played play_casino_blackjack(const Stretch *stretch);

/* The exact gain a roll of a strategy, in base bets; NaN where none is known. */
double exact_craps_gain(const Setup *setup, Strategy strategy, Money bet);

#endif
