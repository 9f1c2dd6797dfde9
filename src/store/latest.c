/* latest/: a pointer to each table's latest game, which spares the lobby a search. */
#include "shelves.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* A missing pointer calls for a search, so a table that has no game says so. */
static const char NO_GAME[] = "(none)";

static Phrase read_pointer(const Game *game)
{
    Phrase unused;
    char bytes[GAME_ID_SIZE] = {0};
    const int32_t file =
        open_regular_file(path_in_state("latest", game->id).text, O_RDONLY, &unused);
    const ssize_t length = file >= 0 ? read(file, bytes, sizeof bytes - 1) : 0;
    if (file >= 0)
        close(file);
    return phrase("%.*s", length > 0 ? (int32_t)strcspn(bytes, "\r\n") : 0, bytes);
}

static bool write_pointer(const Game *game, const char *key, Phrase *error)
{
    Buffer text = {0};
    buffer_add(&text, "%s\n", key);
    const bool written = replace_file(path_in_state("latest", game->id).text, &text, true, error);
    buffer_free(&text);
    return written;
}

bool latest_store(const Result *result, Phrase *error)
{
    const Phrase key = index_key_of(result->journal.text);
    return strcmp(read_pointer(result->game).text, key.text) == 0 ||
           write_pointer(result->game, key.text, error);
}

static int32_t place_of(const LatestGames *latest, const Game *game)
{
    int32_t place = 0;
    while (place < latest->count && latest->at[place].game != game)
        place++;
    return place;
}

/* Keeps the later of this game and its table's, in order. */
static void consider(void *context, const Result *result)
{
    LatestGames *const latest = context;
    int32_t place = place_of(latest, result->game);
    if (place < latest->count && latest->at[place].order >= result->order)
        return;
    latest->count += place == latest->count;
    for (; place > 0 && latest->at[place - 1].order < result->order; place--)
        latest->at[place] = latest->at[place - 1];
    latest->at[place] = *result;
}

static Path journal_at(const char *key)
{
    Result result;
    Phrase unused;
    const bool is_known = result_file_read("index", key, &result, &unused) ||
                          result_file_read("results", key, &result, &unused);
    return is_known ? index_path_of(result.journal.text) : journal_path_of(key);
}

/* False if the pointer cannot be trusted. */
static bool follow_pointer(const Game *game, LatestGames *latest)
{
    const Phrase key = read_pointer(game);
    if (!identity_is_valid(key.text))
        return strcmp(key.text, NO_GAME) == 0;
    const Path journal = journal_at(key.text);
    Result result;
    Phrase unused;
    if (path_size(journal.text) == 0 || !index_load(journal.text, &result, &unused) ||
        result.game != game)
        return false;
    consider(latest, &result);
    return true;
}

/* All are written, so that latest/ is newer than games/ again. */
static void write_pointers(const LatestGames *latest)
{
    for (int32_t i = 0; i < registry_count(); i++) {
        const int32_t place = place_of(latest, registry_at(i));
        Phrase unused;
        write_pointer(registry_at(i),
                      place < latest->count ? index_key_of(latest->at[place].journal.text).text
                                            : NO_GAME,
                      &unused);
    }
}

void find_latest_games(LatestGames *latest)
{
    latest->count = 0;
    /* felt points to each game that it adds. If games/ changed later, something else did it. */
    bool is_sound = path_changed(path_in_state("games", "").text) <=
                    path_changed(path_in_state("latest", "").text);
    for (int32_t i = 0; i < registry_count(); i++)
        is_sound = follow_pointer(registry_at(i), latest) && is_sound;
    if (is_sound)
        return;
    Buffer problems = {0};
    saves_visit(consider, latest, &problems);
    buffer_free(&problems);
    if (latest->count > 0)
        write_pointers(latest);
}

bool result_load_latest(const Game *game, Result *result)
{
    LatestGames latest;
    find_latest_games(&latest);
    const int32_t place = place_of(&latest, game);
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
