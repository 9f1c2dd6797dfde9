/* A player's daily tables, in daily/NAME.HASH: each day begun, with its result once it is over.
 *
 *   felt-daily 1
 *   name = Ann
 *   day = 2026-12-01
 *   place = 2
 *   chips = 114000
 *   mistakes = 1
 *   end
 */
#ifndef FELT_STORE_DAILY_FILE_H
#define FELT_STORE_DAILY_FILE_H

#include "felt/base/date.h"
#include "felt/store/replace.h"

/* A day whose first move has been made. */
typedef struct PlayedDay {
    Date day;
    int64_t place; /* From 1; 0 until it is over. */
    int64_t chips;
    int64_t mistakes;
} PlayedDay;

typedef struct PlayedDays {
    RecordItems items; /* Of PlayedDay, the earliest first. */
} PlayedDays;

/* A file that is not there has no days. Neither has one that cannot be read, which sets `error`. */
bool played_days_load(const char *player, PlayedDays *days, Phrase *error);
void played_days_free(PlayedDays *days);

/* NULL for a day that was not played. */
const PlayedDay *played_days_find(const PlayedDays *days, Date day);

/* Adds it to the file as that now is, unless that day's result is there. Leaves a damaged file
 * alone. */
bool played_days_store(const char *player, const PlayedDay *played, Phrase *error);

/* The days in a row that reach `today` or the day before. A clock that is behind takes none away.
 */
int32_t played_days_streak(const PlayedDays *days, Date today);

#endif
