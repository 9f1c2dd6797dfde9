/* The indexes, in the order of what they earn. */
#ifndef FELT_BLACKJACK_RANKING_H
#define FELT_BLACKJACK_RANKING_H

#include "felt/blackjack/indexes.h"
#include "felt/blackjack/options.h"

/* So many are drilled and shown in the chart, unless --top is given. */
enum { USUAL_TOP = 18 };

/* Each of four plays may start and stop in each cell. */
enum { MOST_INDEXES = 2 * 4 * (CHART_PLACES + 2 * VALUE_TEN) + 1 };

typedef struct RankedIndex {
    int32_t up;
    ChartPlace hand; /* Hard 5 and 6 have rows of their own. Insurance has none. */
    Verb play;
    bool is_reverse; /* The play is made below the count, and not from it. */
    int32_t count;
    double worth; /* What 100 rounds lose without it, in base bets. */
} RankedIndex;

typedef struct Ranking {
    RankedIndex at[MOST_INDEXES]; /* The best first. */
    int32_t count;
    Chart chart;
    Indexes indexes; /* Only those that are listed. */
} Ranking;

/* For these bets; and unless `top` is 0, only so many. It is released with free(). */
Ranking *ranking_new(const HouseRules *rules, const Bettor *bettor, int32_t top);

/* "Hard 16 against a 10: stand from +0." */
Phrase ranked_index_text(const RankedIndex *index);

/* What `felt odds --indexes` lists. */
void report_indexes(Report *report, const Setup *setup);

#endif
