#include "felt/store/awards.h"

#include "felt/base/words.h"
#include "felt/store/replace.h"

#include <stdlib.h>

void award_append(RecordItems *awards, const Award *award)
{
    awards->at = grow(awards->at, &awards->capacity, awards->count + 1, sizeof *award);
    ((Award *)awards->at)[awards->count++] = *award;
}

const Award *award_find(const RecordItems *awards, const char *token)
{
    const Award *const at = awards->at;
    for (size_t i = 0; i < awards->count; i++)
        if (word_is(at[i].token.text, token))
            return &at[i];
    return NULL;
}

/* "trophy = TOKEN SECONDS" */
static bool read_award(void *awards, Pair pair)
{
    const Words words = words_split(pair.value);
    Award award = {0};
    if (words.count != 2 || !parse_integer(words.at[1], 1, INT64_MAX, &award.earned_at))
        return false;
    award.token = phrase("%s", words.at[0]);
    award_append(awards, &award);
    return true;
}

static const RecordField AWARD_FIELDS[] = {{"trophy", read_award, 0}, {NULL, skip_player_name, 0}};

static const RecordFormat AWARDS_FORMAT = {
    .fields = AWARD_FIELDS,
    .last_line = "end",
    .first_word = "felt-trophies",
    .version = 1,
    .if_foreign = N_("This is not a file of trophies."),
    .size_limit = 1 << 14,
};

bool awards_load(const char *name, RecordItems *awards, Phrase *error)
{
    *awards = (RecordItems){0};
    if (read_optional_record(path_of_player("trophies", name).text, &AWARDS_FORMAT, awards, error))
        return true;
    awards->count = 0;
    return false;
}

static bool store(Update *update, const char *name, const RecordItems *awards, Phrase *error)
{
    const Award *const at = awards->at;
    Buffer lines = {0};
    buffer_line(&lines, "name = %s", name);
    for (size_t i = 0; i < awards->count; i++)
        buffer_line(&lines, "trophy = %s %" PRId64, at[i].token.text, at[i].earned_at);
    return update_end_record(update, &AWARDS_FORMAT, &lines, error);
}

bool awards_add(const char *name, RecordItems *fresh, Phrase *error)
{
    Award *const at = fresh->at;
    const size_t offered = fresh->count;
    RecordItems awards;
    Update update = update_begin(path_of_player("trophies", name).text);
    const bool is_read = awards_load(name, &awards, error);
    fresh->count = 0;
    for (size_t i = 0; is_read && i < offered; i++)
        if (award_find(&awards, at[i].token.text) == NULL) {
            award_append(&awards, &at[i]);
            at[fresh->count++] = at[i];
        }
    const bool is_kept = fresh->count > 0 ? store(&update, name, &awards, error)
                                          : update_end(&update, NULL, error) && is_read;
    free(awards.at);
    return is_kept;
}
