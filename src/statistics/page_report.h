/* The players' pages as a report. */
#ifndef FELT_STATISTICS_PAGE_REPORT_H
#define FELT_STATISTICS_PAGE_REPORT_H

#include "felt/report/report.h"
#include "felt/statistics/player_page.h"

void report_pages(Report *report, const PlayerPage *pages, size_t count);

#endif
