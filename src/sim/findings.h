/* What a simulation has found, and its reports. */
#ifndef FELT_SIM_FINDINGS_H
#define FELT_SIM_FINDINGS_H

#include "felt/sim/forecast.h"
#include "workers.h"

/* What is worked out once, before any play. */
typedef struct Run {
    const Game *game;
    const Options *options;
    const atomic_bool *stop;
    int32_t count; /* Of the systems; 1 at a table with none. */
    Preparation at[MAX_COMPARED];
} Run;

void run_open(Run *run, const Game *game, const Options *options, const atomic_bool *stop);
void run_close(Run *run);

/* Sums over stretches. */
typedef struct Sums {
    Moments moments;
    Moments settled;
    double wagered;
    double drawdowns;
    Money worst_drawdown;
    int64_t settled_ahead;
    int64_t endings[ENDING_COUNT];
    const char *fault; /* The first, as in Played. */
    int32_t fault_line;
} Sums;

typedef struct Finding {
    const Script *script;
    Sums sums;
    int64_t *counters;
    /* Each trip's chips at its end, at face value and settled. findings_sort sorts them. */
    Money *finals;
    Money *settled_finals;
    Money curves[CURVES][CURVE_POINTS];
} Finding;

/* Of one long run, or of many trips. */
typedef struct Findings {
    const Run *run;
    Setup setup;
    int64_t planned_trips;
    int64_t length;
    int64_t stretch_count;
    int64_t block_size; /* In stretches. */
    int64_t trips;
    bool interrupted;
    Finding at[MAX_COMPARED];
} Findings;

Findings *findings_open(const Run *run, int64_t trips, int64_t length);
Work findings_work(Findings *findings);
void findings_sort(Findings *findings);
void findings_close(Findings *findings);

Summary findings_summary(const Findings *findings);

/* False, with the file and the line, if a system has failed. */
bool findings_are_sound(const Findings *findings, Phrase *error);

/* statistics.c. The mean is a round's, in base bets or points. */
Estimate findings_mean(const Findings *findings, const Moments *moments);
Money finals_percentile(const Money *finals, int64_t count, int32_t percent);
double finals_share_from(const Money *finals, int64_t count, Money least);
Bins bins_between(Money low, Money high);
double bin_share(const Money *finals, int64_t count, Bins bins, int32_t bin);

/* The hour comes from `main`, and the rest from `visits`, which may be the same. */
void forecast_make(Forecast *forecast, const Findings *main, const Findings *visits);

/* `forecast` is NULL where there are no chips, or no visit was finished. */
void report_text(const Findings *findings, const Forecast *forecast, Buffer *out);
void report_json(const Findings *findings, Buffer *out);

/* report_visits.c */
void report_dollars(const Forecast *forecast, bool is_spoken, Buffer *out);
void report_visit(const Forecast *forecast, const Prospect *prospect, bool is_spoken, Buffer *out);

#endif
