/* Lifetime statistics: the sum of every game's results. */
#ifndef FELT_STORE_STATISTICS_H
#define FELT_STORE_STATISTICS_H

#include "felt/store/results.h"

/* One player at one table. */
typedef struct Career {
    const Game *game;
    Seat player;
    int64_t sittings;
    SeatTally tally;
} Career;

/* Two players who have met at a two-seat match. The names are in alphabetical order. */
typedef struct Rivalry {
    const Game *game;
    Seat players[2];
    int64_t rounds_won[2];
    int64_t matches_won[2];
    int64_t matches_drawn;
} Rivalry;

typedef struct Statistics {
    Career *careers;
    size_t career_count;
    size_t career_capacity;
    Rivalry *rivalries;
    size_t rivalry_count;
    size_t rivalry_capacity;
    int64_t rolls[HIGHEST_TOTAL + 1];
    Buffer problems;
} Statistics;

Statistics statistics_gather(void);
void statistics_free(Statistics *statistics);

typedef enum ReportStyle {
    REPORT_PRINTED,
    REPORT_PAGED, /* Each heading starts with "# ". */
    REPORT_PLAIN, /* No bars, which a screen reader would spell out. */
} ReportStyle;

/* A report 74 columns wide. */
void statistics_report(const Statistics *statistics, ReportStyle style, Buffer *out);
void statistics_json(const Statistics *statistics, Buffer *out);

#endif
