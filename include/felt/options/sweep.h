/* One system, with several starting values of one of its variables. */
#ifndef FELT_OPTIONS_SWEEP_H
#define FELT_OPTIONS_SWEEP_H

#include "felt/options/scripts.h"

typedef struct Sweep {
    Phrase variable;
    int64_t values[MAX_COMPARED];
    int32_t count; /* 0 for no sweep. */
} Sweep;

/* "hits=1..5", "base=10..50 by 10" or "hits=1,2,5" */
bool sweep_read(const char *text, void *sweep, Phrase *error);

/* Turns the one system into one for each value. */
bool sweep_expand(const Sweep *sweep, ScriptCache *cache, Systems *systems, Phrase *error);

#endif
