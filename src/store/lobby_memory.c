#include "felt/store/lobby_memory.h"

#include "felt/base/text.h"
#include "pairs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOBBY_FORMAT = 1, MEMORY_SIZE_LIMIT = 1 << 16 };

static const char SOLO[] = "solo";

static Path memory_path(void)
{
    return path_in_state("lobby", "memory");
}

static Remembered *find(const LobbyMemory *memory, TableKey table, const Option *option)
{
    for (size_t i = 0; i < memory->count; i++)
        if (memory->at[i].option == option && table_key_is(memory->at[i].table, table))
            return &memory->at[i];
    return NULL;
}

static Remembered *find_or_add(LobbyMemory *memory, TableKey table, const Option *option)
{
    Remembered *const found = find(memory, table, option);
    if (found != NULL)
        return found;
    memory->at = grow(memory->at, &memory->capacity, memory->count + 1, sizeof *memory->at);
    memory->at[memory->count] = (Remembered){.table = table, .option = option};
    return &memory->at[memory->count++];
}

static Phrase setting_of(const Option *option, const Options *settings)
{
    return word_in(option->name, settings->named.in_settings.text) ? option_text(option, settings)
                                                                   : phrase_empty();
}

const char *lobby_memory_value(const LobbyMemory *memory, TableKey table, const Option *option)
{
    const Remembered *const found = find(memory, table, option);
    return found != NULL ? found->value.text : NULL;
}

void lobby_memory_note(LobbyMemory *memory, TableKey table, const Option *option,
                       const Options *options, const Options *settings)
{
    *find_or_add(memory, table, option) =
        (Remembered){table, option, option_text(option, options), setting_of(option, settings)};
}

void lobby_memory_forget(LobbyMemory *memory, const Option *option)
{
    size_t kept = 0;
    for (size_t i = 0; i < memory->count; i++)
        if (memory->at[i].option != option)
            memory->at[kept++] = memory->at[i];
    memory->is_stale |= kept < memory->count;
    memory->has_asked_names &= kept == memory->count || option->kind != OPTION_PLAYERS;
    memory->count = kept;
}

void lobby_memory_free(LobbyMemory *memory)
{
    free(memory->at);
    *memory = (LobbyMemory){0};
}

/* Reading. */

typedef struct Reading {
    LobbyMemory memory;
    TableKey table;
    Remembered *latest; /* What a "setting" line would be about. */
    bool is_table_unknown;
    bool has_ended;
    Options scratch;
} Reading;

static bool read_table_key(char *text, TableKey *key)
{
    const Words words = words_split(text);
    *key = (TableKey){words.count > 0 ? registry_by_id(words.at[0]) : NULL, words.count > 1};
    return key->game != NULL && (!key->solo || word_is(words.at[1], SOLO));
}

static bool read_skill(const char *text, Skill *skill)
{
    for (Skill known = SKILL_EASY; known < SKILL_COUNT; known++)
        if (word_is(text, skill_name(known)))
            *skill = known;
    return *skill != SKILL_PERSON;
}

static bool read_value(Reading *reading, Pair pair, Phrase *problem)
{
    const Option *const option = options_find(pair.name, USE_SETTINGS, reading->table.game);
    reading->latest = NULL;
    if (option == NULL || reading->is_table_unknown ||
        !option_read(option, pair.value, &reading->scratch, problem))
        return false;
    reading->latest = find_or_add(&reading->memory, reading->table, option);
    reading->latest->value = option_text(option, &reading->scratch);
    return true;
}

static bool read_pair(Reading *reading, Pair pair, Phrase *problem)
{
    LobbyMemory *const memory = &reading->memory;
    if (pair.value == NULL) {
        reading->has_ended = word_is(pair.name, "end");
        memory->has_asked_names |= word_is(pair.name, "asked-names");
        return word_in(pair.name, "end asked-names");
    }
    if (word_is(pair.name, "last"))
        return read_table_key(pair.value, &memory->last);
    if (word_is(pair.name, "table")) {
        reading->is_table_unknown = !read_table_key(pair.value, &reading->table);
        return !reading->is_table_unknown;
    }
    if (word_is(pair.name, "skill"))
        return read_skill(pair.value, &memory->skill);
    if (!word_is(pair.name, "setting"))
        return read_value(reading, pair, problem);
    if (reading->latest != NULL)
        reading->latest->setting = phrase("%s", pair.value);
    return true;
}

/* A value may go bad by itself, as when a system's file is deleted, so it costs only its line. */
static void read_line(Reading *reading, char *line)
{
    Pair pair;
    if (!pair_split(line, &pair))
        return;
    Phrase why = phrase(_("The line %s makes no sense here."), quoted(pair.name).text);
    LobbyMemory *const memory = &reading->memory;
    if (!read_pair(reading, pair, &why) && phrase_is_empty(&memory->dropped)) {
        memory->dropped = phrase("%s", pair.name);
        memory->why_dropped = why;
    }
}

static bool read_format(Reading *reading, char *line, Phrase *problem)
{
    const char *const other = _("This is not the lobby's file.");
    if (read_format_line(line, "felt-lobby", LOBBY_FORMAT, other, problem) != 0)
        return true;
    reading->memory.is_newer = strcmp(problem->text, other) != 0;
    return false;
}

static bool read_lines(Reading *reading, Reader *reader, Phrase *problem)
{
    while (!reading->has_ended) {
        const ReadResult result = reader_next(reader);
        if (result != READ_LINE) {
            *problem = result == READ_END ? phrase("%s", _("The file is cut short."))
                                          : reader_problem(reader, result);
            return false;
        }
        if (reader->line_number > 1)
            read_line(reading, reader->line);
        else if (!read_format(reading, reader->line, problem))
            return false;
    }
    return true;
}

static LobbyMemory read_file(int32_t file, const char *path, Phrase *problem)
{
    Reader *const reader = reader_of_file(file, MEMORY_SIZE_LIMIT);
    Reading *const reading = allocate(sizeof *reading);
    Phrase fault;
    const bool is_whole = read_lines(reading, reader, &fault);
    LobbyMemory memory = reading->memory;
    if (!is_whole) {
        reader_fail(reader, path, fault.text, problem);
        free(memory.at);
        memory = (LobbyMemory){.is_newer = memory.is_newer};
    }
    free(reading);
    free(reader);
    return memory;
}

static void forget_changed(LobbyMemory *memory, const Options *settings)
{
    for (size_t i = 0; i < memory->count;) {
        const Option *const option = memory->at[i].option;
        const bool is_same =
            strcmp(memory->at[i].setting.text, setting_of(option, settings).text) == 0;
        if (!is_same)
            lobby_memory_forget(memory, option);
        i = is_same ? i + 1 : 0;
    }
}

LobbyMemory lobby_memory_load(const Options *settings, Phrase *problem)
{
    const Path path = memory_path();
    Phrase error;
    const int32_t file = open_newest(path.text, &error);
    if (file < 0) {
        if (errno != ENOENT && errno != ENOTDIR)
            *problem = error;
        return (LobbyMemory){0};
    }
    LobbyMemory memory = read_file(file, path.text, problem);
    close(file);
    forget_changed(&memory, settings);
    return memory;
}

/* Writing. */

static void write_table_key(const char *name, TableKey key, Buffer *out)
{
    if (key.game != NULL)
        buffer_add(out, "%s = %s%s%s\n", name, key.game->id, key.solo ? " " : "",
                   key.solo ? SOLO : "");
}

static void write_table(const LobbyMemory *memory, TableKey table, Buffer *out)
{
    for (size_t i = 0, written = 0; i < memory->count; i++) {
        const Remembered *const one = &memory->at[i];
        if (!table_key_is(one->table, table))
            continue;
        if (written++ == 0)
            write_table_key("table", table, out);
        buffer_add(out, "%s = %s\n", option_key(one->option), one->value.text);
        if (!phrase_is_empty(&one->setting))
            buffer_add(out, "setting = %s\n", one->setting.text);
    }
}

Update lobby_memory_begin_update(void)
{
    return update_begin(memory_path().text);
}

bool lobby_memory_store(LobbyMemory *memory, Update *update, Phrase *error)
{
    if (memory->is_newer)
        return update_end(update, NULL, error);
    Buffer text = {0};
    buffer_add(&text, "felt-lobby %d\n%s", LOBBY_FORMAT,
               memory->has_asked_names ? "asked-names\n" : "");
    write_table_key("last", memory->last, &text);
    if (memory->skill != SKILL_PERSON)
        buffer_add(&text, "skill = %s\n", skill_name(memory->skill));
    write_table(memory, (TableKey){0}, &text);
    for (int32_t i = 0; i < 2 * registry_count(); i++)
        write_table(memory, (TableKey){registry_at(i / 2), i % 2 == 1}, &text);
    buffer_add(&text, "end\n");
    const bool stored = update_end(update, &text, error);
    memory->is_stale = false;
    buffer_free(&text);
    return stored;
}
