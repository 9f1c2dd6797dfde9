/* index/: how each saved game stands. It is apart from results/, which people delete. */
#include "shelves.h"

#include <string.h>
#include <unistd.h>

Path index_path_of(const char *journal)
{
    const Path usual = path_in_state("games", path_name(journal));
    if (strcmp(journal, usual.text) == 0)
        return usual;
    const Path real = path_resolved(journal);
    return strcmp(real.text, path_resolved(usual.text).text) == 0 ? usual : real;
}

/* FNV-1a. */
static uint64_t hash_of(const char *text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text != '\0'; text++)
        hash = (hash ^ (uint8_t)*text) * UINT64_C(0x100000001b3);
    return hash;
}

Phrase index_key_of(const char *journal)
{
    const char *const name = path_name(journal);
    const Phrase id = phrase("%.*s", (int32_t)strcspn(name, "."), name);
    if (identity_is_valid(id.text) && strcmp(journal, journal_path_of(id.text).text) == 0)
        return id;
    return phrase("at-%016" PRIx64, hash_of(journal));
}

bool index_store(const Result *result, Phrase *error)
{
    Result entry = *result;
    entry.tally = (Tally){0};
    for (int32_t seat = 0; seat < result->seats.count; seat++) {
        const SeatTally *const all = &result->tally.seats[seat];
        entry.tally.seats[seat] = (SeatTally){.matches_won = all->matches_won,
                                              .matches_lost = all->matches_lost,
                                              .matches_drawn = all->matches_drawn};
    }
    const Phrase key = index_key_of(result->journal.text);
    Update update = update_begin(path_in_state("index", key.text).text);
    return result_file_write(&update, key.text, &entry, error);
}

/* Results that are there are brought up to date, and those that were cleared stay so. What may be
 * told of a game with a card down is for its session to say. */
static void catch_up_results(const Record *record, const Result *result)
{
    const char *const id = record->identity.id;
    Result stored;
    Phrase unused;
    if (record->identity.counted && !game_has_secret(result->game, record->table->state) &&
        (result_file_read("results", id, &stored, &unused) ||
         access(path_in_state("results", id).text, F_OK) == 0))
        result_store(id, result, &unused);
}

static bool load_game(const char *journal, int64_t order, Result *result, Phrase *error)
{
    Record record = {0};
    if (!record_load(&record, journal, (Listener){0}, error))
        return false;
    table_supply_chance(record.table);
    *result = result_of(&record, journal);
    result->played = path_changed(journal);
    result->order = max64(order, result->played);
    catch_up_results(&record, result);
    table_close(record.table);
    return true;
}

static bool read_entry(const char *folder, const char *journal, Result *result)
{
    Phrase unused;
    if (!result_file_read(folder, index_key_of(journal).text, result, &unused))
        return false;
    result->summary = result_summary(result);
    return strcmp(result->journal.text, journal) == 0;
}

bool index_load(const char *journal, Result *result, Phrase *error)
{
    const int64_t length = path_size(journal);
    const bool is_known = read_entry("index", journal, result);
    /* Results say all that an entry does, and games from before the index have only those. */
    if (is_known ? result->length == length : read_entry("results", journal, result))
        return true;
    /* A known game that has been damaged stays on offer, so that opening it tells what is wrong. */
    if (!load_game(journal, is_known ? result->order : 0, result, error) && !is_known)
        return false;
    Phrase unused;
    result->length = length;
    if (result->has_standing)
        index_store(result, &unused);
    return true;
}
