#include "felt/base/record.h"

#include "felt/base/assets.h"
#include "felt/base/text.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>

/* A few of them can be added up without an overflow. */
#define LARGEST_NUMBER (INT64_C(1) << 61)

bool pair_split(char *line, Pair *pair)
{
    line = trim(line);
    if (line[0] == '\0' || text_span(line, "#") > 0)
        return false;
    char *const end = line + text_span_before(line, "=: \t");
    char *value = end + text_span(end, " \t");
    const bool has_sign = text_span(value, "=:") > 0;
    value = has_sign ? trim(value + utf8_length((uint8_t)*value)) : value;
    *pair = (Pair){line, has_sign || *value != '\0' ? value : NULL};
    *end = '\0';
    pair->name = trim(line);
    return true;
}

bool record_text(void *member, Pair pair)
{
    *(Phrase *)member = phrase("%s", pair.value);
    return strlen(pair.value) < PHRASE_SIZE;
}

bool record_number(void *member, Pair pair)
{
    return parse_integer(pair.value, 0, LARGEST_NUMBER, member);
}

bool record_flag(void *member, Pair pair)
{
    *(bool *)member = pair.value[0] == '\0' || word_is(pair.value, "yes");
    return *(bool *)member || word_is(pair.value, "no");
}

RecordStatus record_read_version(char *line, const RecordFormat *format, int32_t *version,
                                 Phrase *problem)
{
    cut_comment(line);
    const Words words = words_split(line);
    int64_t number = 0;
    if (words.count != 2 || !word_is(words.at[0], format->first_word) ||
        !parse_integer(words.at[1], 1, INT64_MAX, &number)) {
        *problem = phrase("%s", _(format->if_foreign));
        return RECORD_FOREIGN;
    }
    if (number > format->version) {
        *problem = phrase(_("This has format %1$s, from a newer felt. This one reads up to %2$d."),
                          phrase("%" PRId64, number).text, format->version);
        return RECORD_NEWER;
    }
    *version = (int32_t)number;
    return RECORD_OK;
}

/* The table's last row if no other has the name. */
static const RecordField *find_field(const RecordField *field, const char *name)
{
    while (field->name != NULL && !word_is(name, field->name))
        field++;
    return field;
}

void *record_items_add(RecordItems *items, size_t item_size)
{
    items->at = grow(items->at, &items->capacity, items->count + 1, item_size);
    return memset((char *)items->at + items->count++ * item_size, 0, item_size);
}

/* The item that a line of this field belongs to. NULL if none has been started. */
static char *item_for(const RecordField *field, const RecordFormat *format, void *record)
{
    RecordItems *const items = (void *)((char *)record + format->items_offset);
    const size_t size = format->item_size;
    if (field == format->item_fields)
        return record_items_add(items, size);
    return items->count > 0 ? (char *)items->at + (items->count - 1) * size : NULL;
}

static bool read_field(Pair pair, const RecordFormat *format, void *record)
{
    const RecordField *field =
        format->item_fields != NULL ? find_field(format->item_fields, pair.name) : NULL;
    char *owner = field != NULL && field->read != NULL ? item_for(field, format, record) : NULL;
    if (owner == NULL) {
        field = find_field(format->fields, pair.name);
        owner = record;
    }
    pair.value = pair.value != NULL ? pair.value : strchr(pair.name, '\0');
    return field->read != NULL && field->read(owner + field->offset, pair);
}

static bool read_pair(Pair pair, const RecordFormat *format, void *record, Phrase *problem)
{
    if (read_field(pair, format, record))
        return true;
    *problem = format->if_damaged != NULL
                   ? phrase("%s", _(format->if_damaged))
                   : phrase(_("The line %s makes no sense here."), quoted(pair.name).text);
    if (format->skip != NULL)
        format->skip(record, pair.name, problem);
    return format->skip != NULL;
}

static RecordStatus read_lines(Reader *reader, const RecordFormat *format, void *record,
                               Phrase *problem)
{
    ReadResult result;
    while ((result = reader_next(reader)) == READ_LINE) {
        Pair pair;
        if (reader->line_number == 1 && format->first_word != NULL) {
            const RecordStatus status =
                record_read_version(reader->line, format, &(int32_t){0}, problem);
            if (status != RECORD_OK)
                return status;
        } else if (pair_split(reader->line, &pair)) {
            if (format->last_line != NULL && word_is(pair.name, format->last_line))
                return RECORD_OK;
            if (!read_pair(pair, format, record, problem))
                return RECORD_DAMAGED;
        }
    }
    *problem = reader_problem(reader, result);
    return result == READ_END && format->last_line == NULL ? RECORD_OK : RECORD_DAMAGED;
}

RecordOutcome record_read(Reader *reader, const char *name, const RecordFormat *format,
                          void *record)
{
    Phrase problem;
    RecordOutcome outcome = {.status = read_lines(reader, format, record, &problem)};
    if (outcome.status == RECORD_OK && format->check != NULL && !format->check(record, &problem))
        outcome.status = RECORD_DAMAGED;
    if (outcome.status != RECORD_OK) {
        outcome.line = max64(reader->line_number, 1);
        reader_fail(reader, name, problem.text, &outcome.message);
    }
    return outcome;
}

void record_read_asset(const char *name, const RecordFormat *format, void *record)
{
    const char *const text = asset_text(name);
    Reader *const reader = reader_of_memory(text, strlen(text));
    const RecordOutcome outcome = record_read(reader, name, format, record);
    free(reader);
    if (outcome.status != RECORD_OK)
        give_up(outcome.message.text);
}
