/* The local day and week of a time, which is in seconds since 1970. */
#ifndef FELT_BASE_LOCAL_TIME_H
#define FELT_BASE_LOCAL_TIME_H

#include "felt/base/phrase.h"

/* Each day is known by its noon, which no change of the clocks skips; each week by its Monday's. */
int64_t day_start(int64_t seconds);
int64_t week_start(int64_t seconds);

/* "3 Oct", with the year if it is not this one. */
Phrase day_text(int64_t seconds);

/* "2026-10-03" */
Phrase day_token(int64_t seconds);

#endif
