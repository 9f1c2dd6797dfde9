#include "felt/base/local_time.h"

#include "felt/base/date.h"

#include <time.h>

enum { NOON = 12, FIRST_YEAR = 1900 };

static struct tm local_noon(int64_t seconds)
{
    struct tm local = {0};
    localtime_r(&(time_t){(time_t)seconds}, &local);
    local.tm_hour = NOON;
    local.tm_min = local.tm_sec = 0;
    local.tm_isdst = -1;
    return local;
}

int64_t day_start(int64_t seconds)
{
    struct tm noon = local_noon(seconds);
    return mktime(&noon);
}

int64_t week_start(int64_t seconds)
{
    struct tm noon = local_noon(seconds);
    noon.tm_mday -= ring_step(noon.tm_wday, -1, DAYS_A_WEEK);
    return mktime(&noon);
}

Phrase day_text(int64_t seconds)
{
    static const char *const months[] = {
        N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"),
        N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec"),
    };
    const struct tm day = local_noon(seconds);
    if (day.tm_year == local_noon(time(NULL)).tm_year)
        return phrase(C_("day and month", "%1$d %2$s"), day.tm_mday, _(months[day.tm_mon]));
    return phrase(C_("day, month and year", "%1$d %2$s %3$d"), day.tm_mday, _(months[day.tm_mon]),
                  FIRST_YEAR + day.tm_year);
}

Phrase day_token(int64_t seconds)
{
    const struct tm day = local_noon(seconds);
    return phrase("%04d-%02d-%02d", FIRST_YEAR + day.tm_year, day.tm_mon + 1, day.tm_mday);
}
