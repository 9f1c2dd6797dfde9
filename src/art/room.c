#include "felt/art/room.h"

#include "felt/art/art.h"
#include "felt/base/assets.h"
#include "felt/base/record.h"
#include "felt/base/words.h"

#include <stdio.h>

enum { FARTHEST_LAYER = 999 };

static bool parse_color(const char *word, uint8_t *number)
{
    int64_t color = 0;
    const bool is_color = parse_integer(word, FIRST_PIGMENT, LAST_PIGMENT, &color);
    *number = (uint8_t)color;
    return is_color;
}

static bool read_color(void *member, Pair pair)
{
    return parse_color(pair.value, member);
}

static bool read_sky(void *record, Pair pair)
{
    Room *const room = record;
    const Words words = words_split(pair.value);
    for (int32_t i = 0; i < words.count; i++)
        if (room->band_count == MOST_SKY_BANDS ||
            !parse_color(words.at[i], &room->sky[room->band_count++]))
            return false;
    return true;
}

static bool read_distance(const char *word, int32_t *distance)
{
    int64_t pixels = LAYER_REPEATS;
    const bool is_known =
        word_is(word, "repeat") || parse_integer(word, 0, FARTHEST_LAYER, &pixels);
    *distance = (int32_t)pixels;
    return is_known;
}

static bool read_layer(void *record, Pair pair)
{
    Room *const room = record;
    const Words words = words_split(pair.value);
    if (words.count != 3 || room->layer_count == MOST_LAYERS)
        return false;
    Layer *const layer = &room->layers[room->layer_count++];
    return snprintf(layer->name, sizeof layer->name, "%s", words.at[0]) < ROOM_NAME_SIZE &&
           read_distance(words.at[1], &layer->from_right) &&
           read_distance(words.at[2], &layer->from_bottom);
}

static const RecordField FIELDS[] = {
    RECORD_FIELD("name", Room, name),
    RECORD_FIELD("short-name", Room, short_name),
    RECORD_FIELD("about", Room, about),
    {"felt", read_color, offsetof(Room, colors.felt)},
    {"band", read_color, offsetof(Room, colors.band)},
    {"print", read_color, offsetof(Room, colors.print)},
    {"faint-print", read_color, offsetof(Room, colors.faint_print)},
    {"red-print", read_color, offsetof(Room, colors.red_print)},
    {"line", read_color, offsetof(Room, colors.line)},
    {"rail", read_color, offsetof(Room, colors.rail)},
    {"glow", read_color, offsetof(Room, glow)},
    {"sky", read_sky, 0},
    {"layer", read_layer, 0},
    {NULL, NULL, 0},
};

bool room_read(const char *token, Room *room)
{
    const Phrase file = phrase("rooms/%s.txt", token);
    *room = (Room){0};
    if (asset_text(file.text)[0] == '\0')
        return false;
    snprintf(room->token, sizeof room->token, "%s", token);
    record_read_asset(file.text, &(RecordFormat){.fields = FIELDS}, room);
    return true;
}
