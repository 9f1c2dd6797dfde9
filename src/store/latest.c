/* latest/: a short list for each table, which spares the lobby a search. It has the table's latest
 * game, and then the games that other players have left unfinished there, the newest first. */
#include "felt/base/text.h"
#include "felt/store/rivalry.h"
#include "shelves.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 8 };

/* A missing list calls for a search, so a table that has no game says so. */
static const char NO_GAME[] = "(none)";

typedef struct Entry {
    char key[GAME_ID_SIZE];
    char *journal;
    const Game *game;
    Seats seats;
    int64_t order;
    bool over;
} Entry;

typedef struct Entries {
    Entry *at;
    size_t count;
    size_t capacity;
} Entries;

typedef struct List {
    char keys[MOST_LISTED][GAME_ID_SIZE];
    int32_t count;
} List;

static Path list_path(const Game *game)
{
    return path_in_state("latest", game->id);
}

/* False if it is missing or damaged, or from a felt that listed only one game. */
static bool read_list(const Game *game, List *list)
{
    Buffer text = {0};
    Phrase line;
    *list = (List){0};
    read_newest(list_path(game).text, &text, &line);
    const char *rest = buffer_text(&text);
    do {
        line = text_wrap(&rest, GAME_ID_SIZE);
        if (!word_is(line.text, "end") && identity_is_valid(line.text) && list->count < MOST_LISTED)
            memcpy(list->keys[list->count++], line.text, GAME_ID_SIZE);
    } while (identity_is_valid(line.text) ? *rest != '\0' : word_is(line.text, NO_GAME));
    buffer_free(&text);
    return word_is(line.text, "end");
}

static void add_entry(void *context, const Result *result)
{
    Entries *const entries = context;
    entries->at = grow(entries->at, &entries->capacity, entries->count + 1, sizeof(Entry));
    Entry *const entry = &entries->at[entries->count++];
    *entry = (Entry){
        "", strdup(result->journal.text), result->game, result->seats, result->order, result->over};
    memcpy(entry->key, index_key_of(result->journal.text).text, GAME_ID_SIZE - 1);
}

static void free_entries(Entries *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        free(entries->at[i].journal);
    free(entries->at);
}

/* Players who have begun another game at the table have given up the one before. */
static bool is_given_up(const Entries *entries, const Entry *entry)
{
    int32_t places[MAX_SEATS];
    for (const Entry *later = entries->at; later < entry; later++)
        if (later->game == entry->game && group_places(&later->seats, &entry->seats, places))
            return true;
    return false;
}

/* `entries` has the newest first. */
static List list_of(const Entries *entries, const Game *game)
{
    List list = {0};
    for (size_t i = 0; i < entries->count && list.count < MOST_LISTED; i++) {
        const Entry *const entry = &entries->at[i];
        if (entry->game == game &&
            (list.count == 0 || (!entry->over && !is_given_up(entries, entry))))
            memcpy(list.keys[list.count++], entry->key, GAME_ID_SIZE);
    }
    return list;
}

static bool write_list(Update *update, const List *list, Phrase *error)
{
    Buffer text = {0};
    for (int32_t i = 0; i < max32(list->count, 1); i++)
        buffer_add(&text, "%s\n", list->count > 0 ? list->keys[i] : NO_GAME);
    buffer_add(&text, "end\n");
    const bool written = update_end(update, &text, error);
    buffer_free(&text);
    return written;
}

static bool read_entry(const char *key, Result *result)
{
    Phrase unused;
    return result_file_read("index", key, result, &unused) ||
           result_file_read("results", key, result, &unused);
}

bool latest_store(const Result *result, Phrase *error)
{
    const Phrase key = index_key_of(result->journal.text);
    Update update = update_begin(list_path(result->game).text);
    List list;
    if (read_list(result->game, &list) && strcmp(list.keys[0], key.text) == 0)
        return update_end(&update, NULL, error);
    Entries entries = {0};
    Result older;
    add_entry(&entries, result);
    for (int32_t i = 0; i < list.count; i++)
        if (strcmp(list.keys[i], key.text) != 0 && read_entry(list.keys[i], &older))
            add_entry(&entries, &older);
    list = list_of(&entries, result->game);
    free_entries(&entries);
    return write_list(&update, &list, error);
}

static void insert_in_order(LatestGames *latest, const Result *result)
{
    int32_t place = latest->count++;
    for (; place > 0 && latest->at[place - 1].order < result->order; place--)
        latest->at[place] = latest->at[place - 1];
    latest->at[place] = *result;
}

/* What a search has `found` comes first, since the index may be impossible to write. */
static Path journal_at(const char *key, const Entries *found)
{
    for (size_t i = 0; i < found->count; i++)
        if (strcmp(found->at[i].key, key) == 0 && found->at[i].journal != NULL)
            return path_of("%s", found->at[i].journal);
    Result result;
    return read_entry(key, &result) ? index_path_of(result.journal.text) : journal_path_of(key);
}

/* Takes the latest game and the latest unfinished one. False if the list cannot be trusted. */
static bool follow_list(const List *list, const Game *game, const Entries *found,
                        LatestGames *latest)
{
    Result result = {.over = true};
    for (int32_t i = 0; i < list->count && result.over; i++) {
        const Path journal = journal_at(list->keys[i], found);
        Phrase unused;
        if (path_size(journal.text) == 0 || !index_load(journal.text, &result, &unused) ||
            result.game != game)
            return false;
        if (i == 0 || !result.over)
            insert_in_order(latest, &result);
    }
    return true;
}

static int compare_newest_first(const void *a, const void *b)
{
    const int64_t one = ((const Entry *)a)->order;
    const int64_t other = ((const Entry *)b)->order;
    return (one < other) - (one > other);
}

/* All the lists are written, so that latest/ is newer than games/ again. */
static void search(LatestGames *latest)
{
    Entries entries = {0};
    Buffer problems = {0};
    saves_visit(add_entry, &entries, &problems);
    buffer_free(&problems);
    latest->count = 0;
    if (entries.count == 0)
        return;
    qsort(entries.at, entries.count, sizeof(Entry), compare_newest_first);
    for (int32_t i = 0; i < registry_count(); i++) {
        const List list = list_of(&entries, registry_at(i));
        Update update = update_begin(list_path(registry_at(i)).text);
        Phrase unused;
        write_list(&update, &list, &unused);
        follow_list(&list, registry_at(i), &entries, latest);
    }
    free_entries(&entries);
}

void find_latest_games(LatestGames *latest)
{
    latest->count = 0;
    /* felt lists each game that it adds. If games/ changed later, something else did it. */
    bool is_sound = path_changed(path_in_state("games", "").text) <=
                    path_changed(path_in_state("latest", "").text);
    for (int32_t i = 0; i < registry_count() && is_sound; i++) {
        List list;
        is_sound = read_list(registry_at(i), &list) &&
                   follow_list(&list, registry_at(i), &(Entries){0}, latest);
    }
    if (!is_sound)
        search(latest);
}

bool result_load_latest(const Game *game, Result *result)
{
    LatestGames latest;
    find_latest_games(&latest);
    int32_t place = 0;
    while (place < latest.count && latest.at[place].game != game)
        place++;
    if (place < latest.count)
        *result = latest.at[place];
    return place < latest.count;
}

bool result_find_last_played(Result *result)
{
    LatestGames latest;
    find_latest_games(&latest);
    if (latest.count > 0)
        *result = latest.at[0];
    return latest.count > 0;
}

bool result_find_resumable(Result *result)
{
    LatestGames latest;
    find_latest_games(&latest);
    if (latest.count == 0)
        return false;
    *result = latest.at[0];
    for (int32_t i = latest.count - 1; i >= 0; i--)
        if (!latest.at[i].over)
            *result = latest.at[i];
    return true;
}
