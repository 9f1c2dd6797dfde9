/* One batch of a system's play. */
#ifndef FELT_CRAPS_SYSTEMS_BATCH_H
#define FELT_CRAPS_SYSTEMS_BATCH_H

#include "felt/craps/steps.h"

/* The counters are these for each rule, and then one for each pattern. */
enum { COUNTER_FIRED, COUNTER_REFUSED, COUNTER_ADDED, RULE_COUNTERS };

static inline int32_t first_pattern_counter(const Script *script)
{
    return RULE_COUNTERS * system_facts(script)->rule_count;
}

/* `prepared` is the system's StepTable. */
void play_system(const Batch *batches, int32_t count, Played *played);

#endif
