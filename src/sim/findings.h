/* What a simulation has found, and its report. */
#ifndef FELT_SIM_FINDINGS_H
#define FELT_SIM_FINDINGS_H

#include "felt/options/roll_file.h"
#include "felt/sim/forecast.h"
#include "workers.h"

/* The length of a trip that only its shooters end. */
enum { ENDLESS_TRIP = INT32_MAX };

/* What is worked out once, before any play. */
typedef struct Run {
    const Game *game;
    const Options *options;
    const atomic_bool *stop;
    int32_t count; /* Of the systems; 1 at a table with none. */
    Preparation at[MAX_COMPARED];
    atomic_int progress[MAX_COMPARED];
} Run;

void run_open(Run *run, const Game *game, const Options *options, const atomic_bool *stop);

/* Each block prepares one system, and leaves no result. */
Work run_preparation(Run *run);
void run_close(Run *run);

/* Sums over batches. */
typedef struct Sums {
    Moments moments; /* In these two each visit is one cycle. */
    Moments settled;
    Moments within; /* Of the game's own cycles. */
    Sample wagered;
    double bets;
    Sample drawdowns;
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
    Money *finals; /* Each trip's last chips. NULL but for JSON, or beside recorded rolls. */
    Money *settled_finals; /* The same with open bets at their true worth. */
    Money curves[CURVES][CURVE_POINTS];
} Finding;

/* Of one long run, or of many trips. */
typedef struct Findings {
    const Run *run;
    Setup setup;
    int64_t planned_trips;
    int64_t length;
    int64_t batch_count;
    int64_t block_size; /* In batches. */
    int64_t trips;
    bool ends_when_sure;
    RollFile *rolls; /* For one trip on those rolls; or NULL. */
    bool interrupted;
    Finding at[MAX_COMPARED];
} Findings;

Findings *findings_open(const Run *run, int64_t trips, int64_t length);
Findings *findings_open_planned(const Run *run); /* As its options ask. */
Work findings_work(Findings *findings);
void findings_sort(Findings *findings);
void findings_close(Findings *findings);

/* Of the first system, or of the only player. */
Summary findings_summary(const Findings *findings);

/* False, with the file and the line, if a system has failed. */
bool findings_are_sound(const Findings *findings, Phrase *error);

/* A mean is a round's, in base bets or points. `moments` are one of that system's sums. */
Estimate findings_mean(const Findings *findings, int32_t system, const Moments *moments);

/* What a report may claim of that mean: the exact figure, or else the sample's. */
Estimate findings_best_mean(const Findings *findings, int32_t system);
Estimate findings_visit_gain(const Findings *findings, int32_t system);

/* `finals` are the trips' chips at their ends, in rising order. */
double finals_percentile_error(const Money *finals, int64_t count, int32_t percent);
Money finals_percentile(const Money *finals, int64_t count, int32_t percent);
double finals_share_from(const Money *finals, int64_t count, Money least);
Bins bins_between(Money low, Money high);
double bin_share(const Money *finals, int64_t count, Bins bins, int32_t bin);

typedef struct RuleUses {
    RuleUse at[MOST_RULES];
    int32_t count;
} RuleUses;

RuleUses findings_rule_uses(const Findings *findings, int32_t system);

/* A sign that a rule does not do what its writer meant. */
typedef struct Flaw {
    const char *token; /* NULL if it has none. */
    Phrase text;
} Flaw;

Flaw rule_flaw(const RuleUse *use);

/* The hour comes from `findings`, and the rest from `visits`, which may be the same. */
void forecast_make(Forecast *forecast, const Findings *findings, const Findings *visits);

const char *ending_token(Ending ending);

/* "200 rolls" */
Phrase rounds_text(RoundUnit unit, int64_t count);

/* `size` is such a text, and `conditions` may be empty. A listener hears all this last. */
void report_title(Report *report, const Game *game, uint64_t seed, const char *size,
                  const char *conditions, bool is_interrupted);

/* The keys that say which system it is. */
void report_strategy(Report *report, const Findings *findings, int32_t system);

/* charts.c: the share of visits that end in each range of chips, and the chips through some. */
void report_histogram(Report *report, const Forecast *forecast, const SystemForecast *figures);
void report_curves(Report *report, const Forecast *forecast, const SystemForecast *figures);

/* backtest.c: `recorded` is the trip on those rolls, and `fair` has as long trips with fair dice.
 */
void backtest_report(const Findings *recorded, const Findings *fair, Report *report);

/* `forecast` is NULL in JSON, where there are no chips, and where no visit was finished. */
void findings_report(const Findings *findings, const Forecast *forecast, Report *report);

#endif
