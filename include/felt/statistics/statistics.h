/* Lifetime statistics: the sum of every game's results. */
#ifndef FELT_STATISTICS_STATISTICS_H
#define FELT_STATISTICS_STATISTICS_H

#include "felt/report/report.h"
#include "felt/statistics/player_page.h"
#include "felt/store/results.h"

/* One player at one table. */
typedef struct Career {
    const Game *game;
    bool is_tournament; /* Those chips are only a score, so they are counted apart. */
    Seat player;
    int64_t sittings;
    SeatTally tally;
} Career;

/* Matches won in a row. The two differ where the order of some matches is lost. */
typedef struct Streak {
    int64_t least;
    int64_t most;
} Streak;

typedef struct Rival {
    Seat player;
    SeatTally tally; /* In this company alone. */
    Streak present;
    Streak best;
} Rival;

enum { RECENT_MATCHES = 40 };
enum { MATCH_DRAWN = -1, MATCH_OUT_OF_ORDER = -2 };

/* The same two or more players at one table of matches or tournaments, seated as they last were. */
typedef struct Rivalry {
    const Game *game;
    bool is_tournament;
    Phrase title; /* Of the table. */
    Rival rivals[MAX_SEATS];
    int32_t count;
    int32_t leader; /* The first seat with the most matches won. */
    int64_t sittings;
    int64_t order; /* Of the latest sitting. */
    int64_t matches;
    int64_t matches_drawn;
    int64_t matches_out_of_order;   /* Counted, but with no telling which came first. */
    int32_t recent[RECENT_MATCHES]; /* Each winner's seat, or a MATCH_ value; the latest last. */
    int32_t recent_count;
} Rivalry;

/* What cannot be known of its streaks; usually nothing. */
Phrase rivalry_caveat(const Rivalry *rivalry);

typedef struct Statistics {
    Career *careers;
    size_t career_count;
    size_t career_capacity;
    Rivalry *rivalries; /* The last played comes first. */
    size_t rivalry_count;
    PlayerPage *pages; /* One for each person, the last played first. */
    size_t page_count;
    int64_t rolls[HIGHEST_TOTAL + 1];
    Buffer problems;
} Statistics;

Statistics statistics_gather(void);
void statistics_free(Statistics *statistics);

/* It is 74 columns wide. The screen gives players and rivalries pages of their own, so
 * REPORT_PAGED has neither. */
void statistics_report(const Statistics *statistics, ReportStyle style, Buffer *out);

/* Adds a player's row: the name, the matches won, and the other figures that rivals compare. */
void report_rival(Report *report, const Rivalry *rivalry, int32_t seat);

#endif
