/* A table of steps as a Markov chain. */
#ifndef FELT_CRAPS_SYSTEMS_CHAIN_H
#define FELT_CRAPS_SYSTEMS_CHAIN_H

#include "felt/craps/steps.h"

typedef struct Step {
    int32_t next;
    int32_t effect;
} Step;

/* The long-run gain a roll, in cents. NaN if it is too much work, or is stopped. */
double chain_mean_gain(const StepTable *table, const Step *steps, const atomic_bool *stop);

#endif
