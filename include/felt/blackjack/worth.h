/* What counting is worth, as far as a simulation has shown it. */
#ifndef FELT_BLACKJACK_WORTH_H
#define FELT_BLACKJACK_WORTH_H

#include "felt/blackjack/options.h"
#include "felt/report/estimate.h"

/* What follows from one value of the mean. */
typedef struct LongRun {
    double n0; /* These two are NaN for a game that loses. */
    double score;
    double risk_of_ruin;
    double bankroll_needed; /* In cents. NaN too where no risk was given. */
} LongRun;

/* In base bets a round. */
typedef struct Worth {
    Bettor bettor;
    double rounds;
    double shoes; /* At the least. A shoe's rounds have like counts, and so are one sample. */
    Estimate mean;
    Estimate deviation;
    Estimate average_bet;
    LongRun likely, worst, best; /* At the mean, and at each end of its margin. */
} Worth;

/* Fills a Worth, for the best ramp that the rounds so far show within the spread. */
void worth_of_spread(const Summary *summary, void *worth);

/* To two figures, which is more than a sample knows of it. */
int64_t roughly(double number);

#endif
