#include "felt/base/messages.h"

#include <stdint.h>
#include <string.h>

/* The GNU .mo format: a header gives the number of messages and the places of two tables. Each
 * row of a table is a string's length and its place. The originals are sorted. */
enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16, ROW_SIZE = 8, PLACE_IN_ROW = 4 };

static const char *in_use;

void messages_use(const char *catalogue)
{
    in_use = catalogue;
}

static uint32_t number_at(uint32_t place)
{
    uint32_t number = 0;
    memcpy(&number, in_use + place, sizeof number);
    return number;
}

static const char *string_at(uint32_t table, uint32_t row)
{
    return in_use + number_at(number_at(table) + row * ROW_SIZE + PLACE_IN_ROW);
}

/* The empty key is the catalogue's own header, and no message. */
static const char *look_up(const char *key, const char *english)
{
    uint32_t low = 0;
    uint32_t high = in_use != NULL && key[0] != '\0' ? number_at(COUNT_AT) : 0;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        const int32_t order = strcmp(key, string_at(ORIGINALS_AT, middle));
        if (order == 0)
            return string_at(TRANSLATIONS_AT, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return english;
}

const char *translate(const char *text)
{
    return look_up(text, text);
}

const char *translate_in_context(const char *key, const char *text)
{
    return look_up(key, text);
}

/* Chinese has one form for every number. */
const char *translate_plural(const char *one, const char *many, bool is_one)
{
    return look_up(one, is_one ? one : many);
}
