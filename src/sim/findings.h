/* What a simulation has found, and its report. */
#ifndef FELT_SIM_FINDINGS_H
#define FELT_SIM_FINDINGS_H

#include "felt/options/options.h"

typedef struct Finding {
    const Choice *system; /* NULL at a table that has none. */
    Moments moments;
    double exact; /* NaN where no solver knows it. */
    int64_t broke;
    Money *finals; /* Each trip's chips at its end, sorted; or NULL. */
} Finding;

typedef struct Findings {
    const Game *game;
    const Options *options;
    Finding at[MAX_COMPARED];
    int32_t count;
    int64_t trips;
    double unit; /* Of the mean, in the moments' own units. */
    double off_full_shoe;
    bool interrupted;
} Findings;

void findings_text(const Findings *findings, Buffer *out);
void findings_json(const Findings *findings, Buffer *out);

#endif
