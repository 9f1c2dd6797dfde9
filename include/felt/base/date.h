/* Days of the calendar, as the player's own clock has them. */
#ifndef FELT_BASE_DATE_H
#define FELT_BASE_DATE_H

#include "felt/base/phrase.h"

typedef int32_t Date; /* In days since 1970-01-01. */

enum { DAYS_A_WEEK = 7 };

Date date_today(void);

/* "2026-12-01" */
Phrase date_token(Date day);

/* 0 for Monday. */
int32_t date_weekday(Date day);

/* Takes a year, a month and a day, in that order, parted by dashes, slashes or dots. */
bool date_parse(const char *text, Date *day);

#endif
