/* A figure that knows how sure it is, and the only words in which a simulation may give one. */
#ifndef FELT_REPORT_ESTIMATE_H
#define FELT_REPORT_ESTIMATE_H

#include "felt/base/money.h"

typedef struct Estimate {
    double value;
    double error;     /* The standard error; 0 if it is exact, and NaN if it is not known. */
    bool never_gains; /* The truth is known not to be above 0, whatever a sample shows. */
} Estimate;

/* Sums over independent values. */
typedef struct Sample {
    double count;
    double sum;
    double squares;
} Sample;

static inline void sample_add(Sample *sample, double value)
{
    *sample = (Sample){sample->count + 1, sample->sum + value, sample->squares + value * value};
}

static inline void samples_add(Sample *all, const Sample *more)
{
    *all = (Sample){all->count + more->count, all->sum + more->sum, all->squares + more->squares};
}

/* Forgets an error that comes from too few samples to be trusted. */
Estimate estimate_from(Estimate estimate, double samples);
Estimate estimate_of_mean(Sample sample);
Estimate estimate_of_share(double share, double samples);
Estimate estimate_scaled(Estimate estimate, double factor);

/* A margin is this many standard errors. A gain or a loss is claimed only beyond it. */
enum { MARGIN_ERRORS = 3 };

static inline double estimate_margin(Estimate estimate)
{
    return MARGIN_ERRORS * estimate.error;
}

typedef enum Conclusion { SHOWS_LOSS, SHOWS_GAIN, SHOWS_NEITHER } Conclusion;

Conclusion estimate_conclusion(Estimate gain);

/* Money is in cents. "-$2.09", and past $1,000 without the cents. */
Phrase dollars_text(double cents, bool with_sign);

/* For tables: "-$4.20", or "unclear" for a gain that cannot be; and "±$0.51", or nothing. */
Phrase gain_cell(Estimate gain);
Phrase margin_cell(Estimate cents);

/* For sentences: "give or take $1"; "$46 (give or take $1)"; "44.1% (give or take 4.7%)". */
Phrase margin_words(Estimate cents);
Phrase dollars_words(Estimate cents);
Phrase share_words(Estimate share);

/* The same for any other figure. `form` is as "%.3f". */
Phrase figure_words(Estimate figure, const char *form);

/* Whole sentences. `edge` is the gain for each unit bet. */
Phrase hour_claim(Estimate gain, const char *name);
Phrase visit_claim(Estimate gain, const char *name);
Phrase edge_claim(Estimate edge);

#endif
