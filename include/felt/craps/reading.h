/* Help with typing a call. */
#ifndef FELT_CRAPS_READING_H
#define FELT_CRAPS_READING_H

#include "felt/craps/house_rules.h"

enum { MOST_COMPLETIONS = 48 };

typedef struct Completions {
    const char *at[MOST_COMPLETIONS];
    int32_t count;
} Completions;

/* The words of calls, at a table with these rules, that begin with `start`. */
Completions craps_completions(const char *start, const CrapsRules *rules);

#endif
