/* A table of steps as a Markov chain. */
#ifndef FELT_CRAPS_SYSTEMS_CHAIN_H
#define FELT_CRAPS_SYSTEMS_CHAIN_H

#include "felt/craps/steps.h"

typedef struct Step {
    int32_t next;
    int32_t effect;
} Step;

/* Of a roll in the long run. NaN if it is too much work, or is stopped. */
Flow chain_mean_flow(const StepTable *table, const Step *steps, const atomic_bool *stop);

#endif
