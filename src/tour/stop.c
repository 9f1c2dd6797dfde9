#include "felt/tour/stop.h"

#include "felt/art/room.h"
#include "felt/base/assets.h"
#include "felt/base/record.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "stops/"

static bool read_table(void *member, Pair pair)
{
    return (*(const Game **)member = registry_by_id(pair.value)) != NULL;
}

static const RecordField STOP_FIELDS[] = {
    RECORD_FIELD("room", Stop, room),
    {"table", read_table, offsetof(Stop, game)},
    RECORD_FIELD("options", Stop, options),
    RECORD_FIELD("rivals", Stop, rivals),
    RECORD_FIELD("news", Stop, news),
    RECORD_FIELD("second-star", Stop, slips),
    RECORD_FIELD("lesson", Stop, lesson),
    RECORD_FIELD("for-moves", Stop, for_moves),
    RECORD_FIELD("for-last-round", Stop, for_last_round),
    {0},
};

static const RecordFormat STOP_FORMAT = {.fields = STOP_FIELDS};

int32_t stop_count(void)
{
    return asset_count(FOLDER);
}

Stop stop_at(int32_t index)
{
    const Asset *const asset = asset_at(FOLDER, index);
    Stop stop = {.name = asset_stem(asset)};
    record_read_asset(asset->name, &STOP_FORMAT, &stop);
    Room room;
    stop.title = room_read(stop.room.text, &room) ? phrase("%s", _(room.name.text)) : stop.name;
    if (!phrase_is_empty(&stop.news))
        stop.news = phrase("%s", _(stop.news.text));
    return stop;
}

int32_t stop_find(const char *name)
{
    int32_t index = stop_count() - 1;
    while (index >= 0 && !word_is(name, asset_stem(asset_at(FOLDER, index)).text))
        index--;
    return index;
}

int32_t stop_first_at(const Game *game)
{
    for (int32_t i = 0; i < stop_count(); i++)
        if (stop_at(i).game == game)
            return i;
    return -1;
}

Seats stop_rivals(const Stop *stop)
{
    Seats rivals = {0};
    seats_parse(stop->rivals.text, &rivals, &(Phrase){0}); /* stop_set_up tells of a fault. */
    return rivals;
}

bool stop_set_up(const Stop *stop, const char *player, uint64_t seed, ScriptCache *scripts,
                 Setup *setup, Phrase *error)
{
    Options *const options = allocate(sizeof *options);
    options_init(options, scripts);
    bool is_set =
        seats_parse(phrase("%s,%s", player, stop->rivals.text).text, &options->setup.seats, error);
    Phrase settings = stop->options;
    for (char *rest = settings.text, *value; is_set && (value = strsep(&rest, " ")) != NULL;) {
        const char *const name = strsep(&value, "=");
        is_set = name[0] == '\0' ||
                 options_assign(options, name, value, USE_PLAY, stop->game, "", error);
    }
    options->setup.seed = seed;
    options->setup.has_seed = options->setup.seed_is_drawn = true;
    is_set = is_set && options_settle(options, stop->game, error);
    *setup = options->setup;
    free(options);
    return is_set;
}

Phrase stop_star_text(const Stop *stop, int32_t star)
{
    if (star == 1 || star == MOST_STARS)
        return phrase("%s", star == 1 ? C_("a star's rule", "Win") : _("Win with no mistake"));
    return phrase(
        PLURAL("Win with at most %d mistake", "Win with at most %d mistakes", (int32_t)stop->slips),
        (int32_t)stop->slips);
}
