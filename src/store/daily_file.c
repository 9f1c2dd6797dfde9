#include "felt/store/daily_file.h"

#include <stdlib.h>

static bool read_day(void *member, Pair pair)
{
    return date_parse(pair.value, member);
}

static const RecordField DAY_FIELDS[] = {
    {"day", read_day, offsetof(PlayedDay, day)},
    RECORD_FIELD("place", PlayedDay, place),
    RECORD_FIELD("chips", PlayedDay, chips),
    RECORD_FIELD("mistakes", PlayedDay, mistakes),
    {0},
};

static const RecordField DAYS_FIELDS[] = {{NULL, skip_player_name, 0}};

static const RecordFormat DAYS_FORMAT = {
    .fields = DAYS_FIELDS,
    .last_line = "end",
    .first_word = "felt-daily",
    .version = 1,
    .if_foreign = N_("This is not a file of daily tables."),
    .size_limit = 1 << 22,
    .item_fields = DAY_FIELDS,
    .item_size = sizeof(PlayedDay),
    .items_offset = offsetof(PlayedDays, items),
};

static int compare_days(const void *a, const void *b)
{
    return ((const PlayedDay *)a)->day - ((const PlayedDay *)b)->day;
}

bool played_days_load(const char *player, PlayedDays *days, Phrase *error)
{
    *days = (PlayedDays){0};
    const bool is_read =
        read_optional_record(path_of_player("daily", player).text, &DAYS_FORMAT, days, error);
    if (!is_read)
        played_days_free(days);
    if (days->items.count > 0)
        qsort(days->items.at, days->items.count, sizeof(PlayedDay), compare_days);
    return is_read;
}

void played_days_free(PlayedDays *days)
{
    free(days->items.at);
    *days = (PlayedDays){0};
}

const PlayedDay *played_days_find(const PlayedDays *days, Date day)
{
    return days->items.count == 0 ? NULL
                                  : bsearch(&(PlayedDay){.day = day}, days->items.at,
                                            days->items.count, sizeof(PlayedDay), compare_days);
}

static void write_day(const PlayedDay *played, Buffer *out)
{
    buffer_line(out, "day = %s", date_token(played->day).text);
    if (played->place > 0)
        buffer_line(out, "place = %" PRId64 "\nchips = %" PRId64 "\nmistakes = %" PRId64,
                    played->place, played->chips, played->mistakes);
}

bool played_days_store(const char *player, const PlayedDay *played, Phrase *error)
{
    PlayedDays days;
    Update update = update_begin(path_of_player("daily", player).text);
    const bool is_read = played_days_load(player, &days, error);
    const PlayedDay *const known = played_days_find(&days, played->day);
    if (!is_read || (known != NULL && (known->place > 0 || played->place == 0))) {
        played_days_free(&days);
        update_cancel(&update);
        return is_read;
    }
    Buffer lines = {0};
    buffer_line(&lines, "name = %s", player);
    const PlayedDay *const old = days.items.at;
    for (size_t i = 0; i < days.items.count; i++)
        if (&old[i] != known)
            write_day(&old[i], &lines);
    write_day(played, &lines);
    played_days_free(&days);
    return update_end_record(&update, &DAYS_FORMAT, &lines, error);
}

static int32_t days_in_a_row_until(const PlayedDays *days, Date last)
{
    int32_t count = 0;
    while (played_days_find(days, last - count) != NULL)
        count++;
    return count;
}

int32_t played_days_streak(const PlayedDays *days, Date today)
{
    const PlayedDay *const all = days->items.at;
    int32_t longest = 0;
    for (size_t i = 0; i < days->items.count; i++)
        if (all[i].day >= today - 1 && played_days_find(days, all[i].day + 1) == NULL)
            longest = max32(longest, days_in_a_row_until(days, all[i].day));
    return longest;
}
