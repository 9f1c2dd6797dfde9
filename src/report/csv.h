/* A report's main table, as comma-separated values. */
#ifndef FELT_REPORT_CSV_H
#define FELT_REPORT_CSV_H

#include "felt/report/report.h"

/* The report must have a part. */
void write_csv(const Report *report, Buffer *out);

#endif
