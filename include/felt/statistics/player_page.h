/* One person's results over time, their records and their trophies. Times are seconds since 1970.
 */
#ifndef FELT_STATISTICS_PLAYER_PAGE_H
#define FELT_STATISTICS_PLAYER_PAGE_H

#include "felt/game/setup.h"
#include "felt/statistics/trophies.h"

/* All that was won at the open casino tables until then. It starts from 0. */
typedef struct NetPoint {
    int64_t time;
    Money net;
} NetPoint;

typedef struct Week {
    int64_t start; /* Noon of its Monday. */
    int64_t decisions;
    int64_t mistakes;
} Week;

typedef struct PersonalRecord {
    const char *token;
    const char *label; /* "No mistakes". These two are in the player's language. */
    const char *unit;  /* "moves", to follow the value. */
    int64_t value;     /* 0 if there is none yet. */
    int64_t set_at;
} PersonalRecord;

enum { PERSONAL_RECORDS = 4 };

typedef struct PlayerPage {
    Seat player;
    int64_t since; /* The first and the last play. */
    int64_t until;
    int64_t decisions; /* That were graded, at any table. */
    NetPoint *net;     /* The oldest first, as are the weeks. Either may be empty. */
    size_t net_count;
    Week *weeks; /* Only those with a decision. */
    size_t week_count;
    PersonalRecord records[PERSONAL_RECORDS];
    Trophies trophies;
} PlayerPage;

/* Of somebody who has yet to play. The caller frees its trophies. */
PlayerPage player_page_empty(void);

#endif
