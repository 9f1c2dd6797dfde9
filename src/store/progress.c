#include "felt/store/progress.h"

#include "felt/base/text.h"
#include "felt/base/words.h"
#include "felt/store/replace.h"
#include "pairs.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_FORMAT = 1, SIZE_LIMIT = 1 << 18, NAME_IN_PATH = 24 };

#define MOST_TRIES INT64_C(1000000000000)

static const char *const KINDS[TOPIC_KIND_COUNT] = {"lesson", "drill", "hand"};

/* Names are told apart as the statistics do it. A hash makes any of them a file's name. */
static Path path_for(const char *name)
{
    char letters[NAME_IN_PATH + 1] = {0};
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t length = 0; *name != '\0'; name++) {
        const uint8_t byte = (uint8_t)*name < 0x80 ? (uint8_t)tolower(*name) : (uint8_t)*name;
        hash = (hash ^ byte) * UINT64_C(0x100000001b3);
        if (byte < 0x80 && isalnum(byte) && length < NAME_IN_PATH)
            letters[length++] = (char)byte;
    }
    return path_in_state(
        "progress", phrase("%s.%016" PRIx64, letters[0] != '\0' ? letters : "player", hash).text);
}

static Topic *find(const Topics *topics, TopicKind kind, const char *key)
{
    for (size_t i = 0; i < topics->count; i++)
        if (topics->at[i].kind == kind && strcmp(topics->at[i].key, key) == 0)
            return &topics->at[i];
    return NULL;
}

static Topic *add(Topics *topics, TopicKind kind, const char *key)
{
    topics->at = grow(topics->at, &topics->capacity, topics->count + 1, sizeof(Topic));
    Topic *const topic = &topics->at[topics->count++];
    *topic = (Topic){.kind = kind};
    snprintf(topic->key, sizeof topic->key, "%s", key);
    return topic;
}

static void count_try(Topics *topics, TopicKind kind, const char *key, bool is_right)
{
    Topic *const found = find(topics, kind, key);
    Topic *const topic = found != NULL ? found : add(topics, kind, key);
    topic->tries = min64(topic->tries + 1, MOST_TRIES);
    topic->misses = min64(topic->misses + !is_right, topic->tries);
    topic->streak = is_right ? min64(topic->streak + 1, topic->tries) : 0;
}

static bool read_topic(Pair pair, Topics *topics)
{
    TopicKind kind = 0;
    while (kind < TOPIC_KIND_COUNT && !word_is(pair.name, KINDS[kind]))
        kind++;
    if (kind == TOPIC_KIND_COUNT || pair.value == NULL)
        return word_is(pair.name, "name");
    const Words words = words_split(pair.value);
    if (words.count != 4 || strlen(words.at[0]) >= TOPIC_KEY_SIZE ||
        find(topics, kind, words.at[0]) != NULL)
        return false;
    Topic *const topic = add(topics, kind, words.at[0]);
    return parse_integer(words.at[1], 1, MOST_TRIES, &topic->tries) &&
           parse_integer(words.at[2], 0, topic->tries, &topic->misses) &&
           parse_integer(words.at[3], 0, topic->tries, &topic->streak);
}

static bool read_lines(Reader *reader, Topics *topics, Phrase *problem)
{
    for (Pair pair;;) {
        const ReadResult result = reader_next(reader);
        if (result != READ_LINE)
            return fail_with(problem, "%s", reader_problem(reader, result).text);
        if (reader->line_number == 1) {
            if (read_format_line(reader->line, "felt-progress", PROGRESS_FORMAT,
                                 _("This is not a file of progress."), problem) == 0)
                return false;
        } else if (pair_split(reader->line, &pair)) {
            if (word_is(pair.name, "end"))
                return true;
            if (!read_topic(pair, topics))
                return fail_with(problem, _("The line %s makes no sense here."),
                                 quoted(pair.name).text);
        }
    }
}

/* A file that is not there is empty. */
static bool load(const char *name, Topics *topics, Phrase *error)
{
    const Path path = path_for(name);
    const int32_t file = open_newest(path.text, error);
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR;
    Reader *const reader = reader_of_file(file, SIZE_LIMIT);
    const bool is_read =
        read_lines(reader, topics, error) || reader_fail(reader, path.text, error->text, error);
    free(reader);
    close(file);
    return is_read;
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

Topic progress_of(const Progress *progress, TopicKind kind, const char *key)
{
    const Topic *const topic = find(&progress->topics, kind, key);
    return topic != NULL ? *topic : (Topic){0};
}

void progress_note(Progress *progress, TopicKind kind, const char *key, bool is_right)
{
    count_try(&progress->topics, kind, key, is_right);
    if (progress->is_kept)
        add(&progress->unsaved, kind, key)->streak = is_right;
}

static void write_topics(const char *name, const Topics *topics, Buffer *text)
{
    buffer_add(text, "felt-progress %d\nname = %s\n", PROGRESS_FORMAT, name);
    for (size_t i = 0; i < topics->count; i++) {
        const Topic *const topic = &topics->at[i];
        buffer_add(text, "%s = %s %" PRId64 " %" PRId64 " %" PRId64 "\n", KINDS[topic->kind],
                   topic->key, topic->tries, topic->misses, topic->streak);
    }
    buffer_add(text, "end\n");
}

void progress_save(Progress *progress)
{
    Topics stored = {0};
    Phrase error;
    if (progress->unsaved.count == 0)
        return;
    Update update = update_begin(path_for(progress->name.text).text);
    const bool is_read = load(progress->name.text, &stored, &error);
    for (size_t i = 0; is_read && i < progress->unsaved.count; i++) {
        const Topic *const try = &progress->unsaved.at[i];
        count_try(&stored, try->kind, try->key, try->streak > 0);
    }
    Buffer text = {0};
    write_topics(progress->name.text, &stored, &text);
    if (update_end(&update, is_read ? &text : NULL, &error) && is_read)
        progress->unsaved.count = 0;
    else
        tell(progress, &error);
    buffer_free(&text);
    free(stored.at);
}

Phrase progress_take_problem(Progress *progress)
{
    const Phrase problem = progress->problem;
    progress->problem.text[0] = '\0';
    return problem;
}
