#include "felt/base/date.h"

#include "felt/base/text.h"
#include "felt/base/words.h"

#include <string.h>
#include <time.h>

enum { DAY_SECONDS = 86400, FIRST_YEAR = 1970, TM_FIRST_YEAR = 1900, THURSDAY = 3 };

static Date day_of_date(struct tm *date)
{
    date->tm_hour = date->tm_min = date->tm_sec = 0;
    return (Date)(timegm(date) / DAY_SECONDS);
}

Date date_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    return day_of_date(localtime_r(&now, &local));
}

Phrase date_token(Date day)
{
    const time_t seconds = (time_t)day * DAY_SECONDS;
    struct tm date;
    Phrase text;
    strftime(text.text, sizeof text.text, "%Y-%m-%d", gmtime_r(&seconds, &date));
    return text;
}

int32_t date_weekday(Date day)
{
    return (day + THURSDAY) % DAYS_A_WEEK;
}

bool date_parse(const char *text, Date *day)
{
    static const int64_t limits[3][2] = {{FIRST_YEAR, 9999}, {1, 12}, {1, 31}};
    Phrase plain = text_plain(text);
    char *rest = plain.text;
    int64_t parts[3] = {0};
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        if (rest == NULL ||
            !parse_integer(strsep(&rest, "-/."), limits[i][0], limits[i][1], &parts[i]))
            return false;
    struct tm date = {.tm_year = (int)parts[0] - TM_FIRST_YEAR,
                      .tm_mon = (int)parts[1] - 1,
                      .tm_mday = (int)parts[2]};
    *day = day_of_date(&date);
    return rest == NULL && date.tm_mday == parts[2]; /* The 30th of February has moved on. */
}
