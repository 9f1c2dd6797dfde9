/* The quickest way to play: for whole blocks of a long run, which nothing can end and whose chips
 * are not watched. The steps are only counted, and summed afterwards. Its cycles are legs. */
#ifndef FELT_CRAPS_SIM_LONG_RUN_H
#define FELT_CRAPS_SIM_LONG_RUN_H

#include "steps.h"

/* False, with nothing played, if the batches are not such. */
bool play_long_run(const Batch *batches, int32_t count, Played *played);

#endif
