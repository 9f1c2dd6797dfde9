#include "felt/store/progress.h"

#include "felt/base/words.h"
#include "felt/store/replace.h"

#include <stdlib.h>
#include <string.h>

static const char *const KINDS[TOPIC_KIND_COUNT] = {"lesson", "drill", "hand"};

static bool read_topic(void *topics, Pair pair)
{
    TopicKind kind = 0;
    while (kind < TOPIC_KIND_COUNT && !word_is(pair.name, KINDS[kind]))
        kind++;
    if (kind == TOPIC_KIND_COUNT)
        return skip_player_name(topics, pair);
    const Words words = words_split(pair.value);
    if (words.count != 4 || strlen(words.at[0]) >= TOPIC_KEY_SIZE ||
        topics_find(topics, kind, words.at[0]) != NULL)
        return false;
    Topic *const topic = topics_add(topics, kind, words.at[0]);
    return parse_integer(words.at[1], 1, MOST_TRIES, &topic->tries) &&
           parse_integer(words.at[2], 0, topic->tries, &topic->misses) &&
           parse_integer(words.at[3], 0, topic->tries, &topic->streak);
}

static const RecordField PROGRESS_FIELDS[] = {{NULL, read_topic, 0}};

static const RecordFormat PROGRESS_FORMAT = {
    .fields = PROGRESS_FIELDS,
    .last_line = "end",
    .first_word = "felt-progress",
    .version = 1,
    .if_foreign = N_("This is not a file of progress."),
    .size_limit = 1 << 18,
};

static bool load(const char *name, Topics *topics, Phrase *error)
{
    return read_optional_record(path_of_player("progress", name).text, &PROGRESS_FORMAT, topics,
                                error);
}

static void tell(Progress *progress, const Phrase *error)
{
    if (!progress->has_told)
        progress->problem = phrase(_("Your progress is not being kept. %s"), error->text);
    progress->has_told = true;
}

Progress progress_open(const char *name, bool is_kept)
{
    Progress progress = {.name = phrase("%s", name), .is_kept = is_kept};
    Phrase error;
    if (!load(name, &progress.topics, &error)) {
        progress.topics.count = 0;
        tell(&progress, &error);
    }
    return progress;
}

void progress_close(Progress *progress)
{
    free(progress->topics.at);
    free(progress->unsaved.at);
    progress->topics = progress->unsaved = (Topics){0};
}

static bool store(Update *update, const char *name, const Topics *topics, Phrase *error)
{
    Buffer lines = {0};
    buffer_line(&lines, "name = %s", name);
    for (const Topic *topic = topics->at; topic < topics->at + topics->count; topic++)
        buffer_line(&lines, "%s = %s %" PRId64 " %" PRId64 " %" PRId64, KINDS[topic->kind],
                    topic->key, topic->tries, topic->misses, topic->streak);
    return update_end_record(update, &PROGRESS_FORMAT, &lines, error);
}

void progress_save(Progress *progress)
{
    Topics stored = {0};
    Phrase error;
    if (progress->unsaved.count == 0)
        return;
    Update update = update_begin(path_of_player("progress", progress->name.text).text);
    const bool is_read = load(progress->name.text, &stored, &error);
    for (size_t i = 0; is_read && i < progress->unsaved.count; i++) {
        const Topic *const try = &progress->unsaved.at[i];
        topics_count_try(&stored, try->kind, try->key, try->streak > 0);
    }
    if (!is_read)
        update_cancel(&update);
    if (is_read && store(&update, progress->name.text, &stored, &error))
        progress->unsaved.count = 0;
    else
        tell(progress, &error);
    free(stored.at);
}

Phrase progress_take_problem(Progress *progress)
{
    const Phrase problem = progress->problem;
    progress->problem.text[0] = '\0';
    return problem;
}
