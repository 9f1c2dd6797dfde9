/* What visits to a casino table come to, in the terms that a player asks in. Money is in cents, and
 * open bets count at their true worth. */
#ifndef FELT_SIM_FORECAST_H
#define FELT_SIM_FORECAST_H

#include "felt/options/options.h"
#include "felt/report/estimate.h"

enum { CURVES = 5, MOST_BINS = 12, PERCENTILE_COUNT = 5 };

extern const int32_t PERCENTILES[PERCENTILE_COUNT];

/* Of a round width. The last also takes the few trips beyond it. */
typedef struct Bins {
    Money from;
    Money width;
    int32_t count;
} Bins;

typedef struct SystemForecast {
    const Script *script; /* NULL at a table with no systems. */
    Phrase flaw;          /* Of the first rule that seems not to do what was meant; or nothing. */
    Estimate hour;        /* Where it is exact, with no end to the time or the money. */
    Estimate visit;
    Estimate wagered; /* In a visit. */
    double ahead;     /* These are shares of the visits. */
    double endings[ENDING_COUNT];
    double shares[MOST_BINS];
    Estimate mean_drawdown;
    Money worst_drawdown;
    Money percentiles[PERCENTILE_COUNT];
    double percentile_error;            /* The largest of theirs. */
    Money curves[CURVES][CURVE_POINTS]; /* The first visits, at face value. */
} SystemForecast;

/* The systems have the same dice, and share the scales. */
typedef struct Forecast {
    SystemForecast at[MAX_COMPARED];
    int32_t count;
    int64_t visits;
    int64_t length;
    Money bankroll;
    int32_t curve_count;
    Bins bins;
    double tallest_bin;
} Forecast;

typedef struct Span {
    Money low;
    Money high;
} Span;

/* What the first `curves` curves of every system lie within. It is never empty. */
Span forecast_span(const Forecast *forecast, int32_t curves);

/* The row of a chart of `levels` rows, from 0 at the top. */
int32_t span_level(Span span, Money chips, int32_t levels);

#endif
