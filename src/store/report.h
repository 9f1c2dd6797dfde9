/* The parts of the statistics' report. */
#ifndef FELT_STORE_REPORT_H
#define FELT_STORE_REPORT_H

#include "felt/store/statistics.h"

enum { NAME_COLUMNS = 16 };

typedef struct Report {
    const Statistics *all;
    ReportStyle style;
    Buffer *out;
} Report;

void report_heading(const Report *report, const char *text);

/* A long name gets a line of its own. */
Phrase report_name_cell(const char *name);

/* A line for each pair, in alphabetical order. */
void report_head_to_head(const Report *report);
void head_to_head_json(const Statistics *all, Json *json);

Phrase dice_heading(const Statistics *all);
double expected_rolls(const Statistics *all, int32_t total);
Phrase rivalry_heading(const Rivalry *rivalry);

/* A table for each rivalry. */
void report_rivalries(const Report *report);
void rivalries_json(const Statistics *all, Json *json);

/* All of it in sentences. */
void report_speak(const Report *report);

#endif
