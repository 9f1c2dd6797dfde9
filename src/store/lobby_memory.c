#include "felt/store/lobby_memory.h"

#include "felt/registry/registry.h"

#include <stdlib.h>
#include <string.h>

static const char *const MODE_WORDS[MODE_COUNT] = {"", "solo", "tournament"};

static Path memory_path(void)
{
    return path_in_state("lobby", "memory");
}

static RememberedValue *find(const LobbyMemory *memory, TableKey table, const Option *option)
{
    for (size_t i = 0; i < memory->count; i++)
        if (memory->at[i].option == option && table_key_is(memory->at[i].table, table))
            return &memory->at[i];
    return NULL;
}

static RememberedValue *find_or_add(LobbyMemory *memory, TableKey table, const Option *option)
{
    RememberedValue *const found = find(memory, table, option);
    if (found != NULL)
        return found;
    memory->at = grow(memory->at, &memory->capacity, memory->count + 1, sizeof *memory->at);
    memory->at[memory->count] = (RememberedValue){.table = table, .option = option};
    return &memory->at[memory->count++];
}

static Phrase setting_of(const Option *option, const Options *settings)
{
    return word_in(option->name, settings->named.in_settings.text) ? option_text(option, settings)
                                                                   : phrase_empty();
}

const char *lobby_memory_value(const LobbyMemory *memory, TableKey table, const Option *option)
{
    const RememberedValue *const found = find(memory, table, option);
    return found != NULL ? found->value.text : NULL;
}

const char *lobby_memory_lone_player(const LobbyMemory *memory)
{
    return lobby_memory_value(memory, (TableKey){0}, options_find("players", USE_PLAY, NULL));
}

void lobby_memory_note(LobbyMemory *memory, TableKey table, const Option *option,
                       const Options *options, const Options *settings)
{
    *find_or_add(memory, table, option) = (RememberedValue){
        table, option, option_text(option, options), setting_of(option, settings)};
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

typedef struct LobbyReading {
    LobbyMemory memory;
    TableKey table;
    RememberedValue *latest; /* What a "setting" line would be about. */
    bool is_table_unknown;
    ScriptCache scripts;
    Options scratch;
    Phrase refusal; /* Why an option did not take its value. */
} LobbyReading;

static bool read_table_key(void *member, Pair pair)
{
    TableKey *const key = member;
    const Words words = words_split(pair.value);
    *key = (TableKey){words.count > 0 ? registry_by_id(words.at[0]) : NULL, MODE_USUAL};
    while (key->mode < MODE_COUNT &&
           !word_is(words.count > 1 ? words.at[1] : "", MODE_WORDS[key->mode]))
        key->mode++;
    return key->game != NULL && key->mode < MODE_COUNT;
}

static bool read_table(void *record, Pair pair)
{
    LobbyReading *const reading = record;
    reading->is_table_unknown = !read_table_key(&reading->table, pair);
    return !reading->is_table_unknown;
}

static bool read_computer(void *member, Pair pair)
{
    Seats seats;
    Phrase unused;
    return seats_parse(pair.value, &seats, &unused) && seats.count == 1 &&
           seats_count_people(&seats) == 0 && seats_check_rivals(&seats, &unused) &&
           record_text(member, pair);
}

static bool read_value(void *record, Pair pair)
{
    LobbyReading *const reading = record;
    const Option *const option =
        options_find(pair.name, USE_SETTINGS | USE_JOURNAL, reading->table.game);
    reading->latest = NULL;
    if (option == NULL || reading->is_table_unknown ||
        !option_read(option, pair.value, &reading->scratch, &reading->refusal))
        return false;
    reading->latest = find_or_add(&reading->memory, reading->table, option);
    reading->latest->value = option_text(option, &reading->scratch);
    return true;
}

static bool read_setting(void *record, Pair pair)
{
    RememberedValue *const latest = ((LobbyReading *)record)->latest;
    return latest == NULL || record_text(&latest->setting, pair);
}

/* A value may go bad by itself, as when a system's file is deleted, so it costs only its line. */
static void drop_line(void *record, const char *name, const Phrase *problem)
{
    LobbyReading *const reading = record;
    LobbyMemory *const memory = &reading->memory;
    if (phrase_is_empty(&memory->dropped)) {
        memory->dropped = phrase("%s", name);
        memory->why_dropped = phrase_is_empty(&reading->refusal) ? *problem : reading->refusal;
    }
}

static const RecordField LOBBY_FIELDS[] = {
    RECORD_FIELD("asked-names", LobbyReading, memory.has_asked_names),
    {"last", read_table_key, offsetof(LobbyReading, memory.last)},
    {"skill", read_computer, offsetof(LobbyReading, memory.computer)},
    {"table", read_table, 0},
    {"setting", read_setting, 0},
    {NULL, read_value, 0},
};

static const RecordFormat LOBBY_FORMAT = {
    .fields = LOBBY_FIELDS,
    .last_line = "end",
    .first_word = "felt-lobby",
    .version = 1,
    .if_foreign = N_("This is not the lobby's file."),
    .size_limit = 1 << 16,
    .skip = drop_line,
};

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
    LobbyReading *const reading = allocate(sizeof *reading);
    reading->scratch.scripts = &reading->scripts;
    const RecordOutcome outcome = read_newest_record(memory_path().text, &LOBBY_FORMAT, reading);
    LobbyMemory memory = reading->memory;
    script_cache_free(&reading->scripts);
    free(reading);
    if (outcome.status != RECORD_OK && outcome.status != RECORD_MISSING) {
        *problem = outcome.message;
        lobby_memory_free(&memory);
    }
    memory.is_newer = outcome.status == RECORD_NEWER;
    forget_changed(&memory, settings);
    return memory;
}

/* Writing. */

static void write_table_key(const char *name, TableKey key, Buffer *out)
{
    if (key.game != NULL)
        buffer_add(out, "%s = %s%s%s\n", name, key.game->id, key.mode != MODE_USUAL ? " " : "",
                   MODE_WORDS[key.mode]);
}

static void write_table(const LobbyMemory *memory, TableKey table, Buffer *out)
{
    for (size_t i = 0, written = 0; i < memory->count; i++) {
        const RememberedValue *const one = &memory->at[i];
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
    if (memory->has_asked_names)
        buffer_line(&text, "asked-names");
    write_table_key("last", memory->last, &text);
    if (!phrase_is_empty(&memory->computer))
        buffer_line(&text, "skill = %s", memory->computer.text);
    write_table(memory, (TableKey){0}, &text);
    for (int32_t i = 0; i < registry_count(); i++)
        for (TableMode mode = MODE_USUAL; mode < MODE_COUNT; mode++)
            write_table(memory, (TableKey){registry_at(i), mode}, &text);
    memory->is_stale = false;
    return update_end_record(update, &LOBBY_FORMAT, &text, error);
}
