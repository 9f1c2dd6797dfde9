#include "felt/store/results.h"

#include "felt/base/key_set.h"
#include "felt/base/local_time.h"

#include <stdlib.h>
#include <string.h>

static bool read_result(const char *folder, const char *name, Result *result)
{
    return result_file_read(folder, name, result).status == RECORD_OK;
}

/* results/: each game's share of the statistics. */

/* A count that only grows as a game goes on. An edited file could overflow an integer. */
static double how_far(const Tally *tally)
{
    double count = (double)tally_roll_count(tally->rolls);
    for (const SeatTally *seat = tally->seats; seat < tally->seats + MAX_SEATS; seat++)
        count += (double)(seat->won + seat->lost + seat->tied) +
                 (double)(seat->decisions + seat->rebuys);
    return count;
}

bool result_is_behind(const char *id, const Result *result)
{
    Result stored;
    return read_result("results", id, &stored) && how_far(&result->tally) < how_far(&stored.tally);
}

/* A match keeps the time that it was first stored with, however much later its game is resumed. */
static void date_matches(Result *share, const Result *stored)
{
    const int64_t counted = tally_match_count(&stored->tally.seats[0]);
    for (int32_t i = 0; i < share->tally.matches.count; i++)
        share->match_orders[i] = i < stored->tally.matches.count ? stored->match_orders[i]
                                 : i < counted                   ? stored->order
                                                                 : share->order;
}

static bool are_alike(const TallySnapshot *one, const TallySnapshot *other)
{
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
            if (tally_get(&one->seats[seat], field) != tally_get(&other->seats[seat], field))
                return false;
    return true;
}

/* Makes room at the cost of the oldest that shares its week with the next, so no decision moves. */
static void drop_snapshot(RecordItems *snapshots)
{
    TallySnapshot *const at = snapshots->at;
    size_t next = 1;
    while (next < snapshots->count && week_start(at[next - 1].played / MICROSECONDS) !=
                                          week_start(at[next].played / MICROSECONDS))
        next++;
    next = next < snapshots->count ? next : 1;
    memmove(at + next - 1, at + next, (snapshots->count-- - next) * sizeof *at);
}

/* Keeps the time of what was stored. If no move has been made since, the figures are the game's
 * own, as an older felt stored fewer. */
static void take_snapshot(Result *share, const Result *stored)
{
    RecordItems *const snapshots = &share->snapshots;
    const Tally *const tally =
        how_far(&share->tally) > how_far(&stored->tally) ? &stored->tally : &share->tally;
    TallySnapshot taken = {.played = stored->order};
    for (int32_t seat = 0; seat < share->seats.count; seat++)
        if (share->seats.at[seat].skill == SKILL_PERSON)
            taken.seats[seat] = tally->seats[seat];
    if (are_alike(&taken, snapshots->count > 0
                              ? (TallySnapshot *)snapshots->at + snapshots->count - 1
                              : &(TallySnapshot){0}))
        return;
    snapshots->at = grow(snapshots->at, &snapshots->capacity, snapshots->count + 1, sizeof taken);
    ((TallySnapshot *)snapshots->at)[snapshots->count++] = taken;
    while (snapshots->count > MAX_SNAPSHOTS)
        drop_snapshot(snapshots);
}

/* Does nothing with one that is behind. */
static bool result_store(const char *id, const Result *result, bool is_reopened, Phrase *error)
{
    Result stored;
    Update update = update_begin(path_in_state("results", id).text);
    const bool is_stored = result_file_read_whole("results", id, &stored).status == RECORD_OK;
    if (!is_stored) {
        free(stored.snapshots.at);
        stored = (Result){0};
    }
    /* Results have one time and no length. That time stands in for the order if the index goes. */
    Result share = *result;
    share.played = result->order;
    share.length = 0;
    share.snapshots = stored.snapshots;
    date_matches(&share, &stored);
    if (is_stored && (is_reopened || day_start(stored.order / MICROSECONDS) !=
                                         day_start(share.order / MICROSECONDS)))
        take_snapshot(&share, &stored);
    const bool is_done = how_far(&result->tally) < how_far(&stored.tally)
                             ? update_end(&update, NULL, error)
                             : result_file_write(&update, id, &share, error);
    free(share.snapshots.at);
    return is_done;
}

/* index/: how each saved game stands. It is apart from results/, which people delete. */

/* The one spelling of a journal's path that the index knows it by. */
static Path index_path_of(const char *journal)
{
    const Path usual = path_in_state("games", path_name(journal));
    if (strcmp(journal, usual.text) == 0)
        return usual;
    const Path real = path_resolved(journal);
    return strcmp(real.text, path_resolved(usual.text).text) == 0 ? usual : real;
}

/* The name of a journal's entry: its id if it is in the usual place, else a hash of its path. */
static Phrase index_key_of(const char *journal)
{
    const char *const name = path_name(journal);
    const Phrase id = phrase("%.*s", (int32_t)strcspn(name, "."), name);
    if (game_id_is_valid(id.text) && strcmp(journal, journal_path_of(id.text).text) == 0)
        return id;
    return phrase("at-%s", hashed_name(journal).text);
}

Result result_of_game(const SavedGame *saved, const char *journal)
{
    const Table *const table = saved->table;
    Result result = {.game = table->game,
                     .is_tournament = table->setup.tournament > 0,
                     .seats = table->setup.seats,
                     .over = game_is_over(table->game, table->state),
                     .has_standing = true,
                     .standing = game_standing(table->game, table->state, table->setup.seats.count),
                     .journal = index_path_of(journal),
                     .tally = saved->tally};
    result.summary = result_summary(&result);
    return result;
}

static bool index_store(const Result *result, Phrase *error)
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
static void catch_up_results(const SavedGame *saved, const Result *result)
{
    Phrase unused;
    if (saved->counted && !game_has_secret(result->game, saved->table->state) &&
        result_file_read("results", saved->id, &(Result){0}).status != RECORD_MISSING)
        result_store(saved->id, result, false, &unused);
}

static bool load_game(const char *journal, int64_t order, Result *result, Phrase *error)
{
    ScriptCache scripts = {0};
    SavedGame saved = {.scripts = &scripts};
    const bool is_loaded = saved_game_load(&saved, journal, (Listener){0}, error);
    if (is_loaded) {
        table_supply_chance(saved.table);
        *result = result_of_game(&saved, journal);
        result->played = path_changed(journal);
        result->order = max64(order, result->played);
        catch_up_results(&saved, result);
    }
    table_close(saved.table);
    script_cache_free(&scripts);
    return is_loaded;
}

static bool read_entry(const char *folder, const char *journal, Result *result)
{
    if (!read_result(folder, index_key_of(journal).text, result))
        return false;
    result->summary = result_summary(result);
    return strcmp(result->journal.text, journal) == 0;
}

/* A journal's entry. If that is missing or out of date, the game is loaded to make it. */
static bool index_load(const char *journal, Result *result, Phrase *error)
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

/* Finding every saved game: those in games/, and those elsewhere that a file here points to. */

/* One that is gone, or that a power cut has left empty, holds no game. */
static void add_journal(KeySet *journals, const char *path)
{
    if (path_size(path) > 0)
        key_set_add(journals, path, strlen(path) + 1, INT32_MAX);
}

static void add_journal_of(void *journals, const Result *result)
{
    add_journal(journals, index_path_of(result->journal.text).text);
}

static KeySet find_journals(Buffer *problems)
{
    KeySet journals = {0};
    Buffer names = list_newest(path_in_state("games", "").text, problems);
    /* Copies that were set aside, by felt or by a sync tool, may have more after the ".felt". */
    for (const char *name = NULL; (name = next_name(&names, name)) != NULL;)
        if (name[0] != '.' && strstr(name, ".felt") != NULL)
            add_journal(&journals, path_in_state("games", name).text);
    result_files_visit("index", add_journal_of, &journals, NULL);
    result_files_visit("results", add_journal_of, &journals, NULL);
    buffer_free(&names);
    return journals;
}

void saves_visit(ResultVisitor *visit, void *context, Buffer *problems)
{
    KeySet journals = find_journals(problems);
    for (int32_t i = 0; i < journals.count; i++) {
        Result result;
        Phrase error;
        if (index_load(key_set_at(&journals, i), &result, &error))
            visit(context, &result);
        else if (problems != NULL)
            buffer_line(problems, "%s", error.text);
    }
    key_set_free(&journals);
}

/* latest/: a short list for each table, which spares the lobby a search. It has the table's latest
 * game, and then the games that other players have left unfinished there, the newest first. */

enum { MOST_LISTED = 8 };

/* A missing list calls for a search, so a table that has no game says so. */
static const char NO_GAME[] = "(none)";

typedef struct ListedGame {
    char key[GAME_ID_SIZE];
    char *journal;
    const Game *game;
    bool is_tournament;
    Seats seats;
    int64_t order;
    bool over;
} ListedGame;

typedef struct ListedGames {
    ListedGame *at;
    size_t count;
    size_t capacity;
} ListedGames;

typedef struct LatestList {
    char keys[MOST_LISTED][GAME_ID_SIZE];
    int32_t count;
} LatestList;

static Path list_path(const Game *game)
{
    return path_in_state("latest", game->id);
}

static bool read_key(void *record, Pair pair)
{
    LatestList *const list = record;
    if (!game_id_is_valid(pair.name))
        return word_is(pair.name, NO_GAME);
    if (list->count < MOST_LISTED)
        memcpy(list->keys[list->count++], pair.name, strlen(pair.name) + 1);
    return true;
}

static const RecordField LIST_FIELDS[] = {{NULL, read_key, 0}};
static const RecordFormat LIST_FORMAT = {
    .fields = LIST_FIELDS, .last_line = "end", .size_limit = 1 << 16};

/* False if it is missing or damaged, or from a felt that listed only one game. */
static bool read_list(const Game *game, LatestList *list)
{
    *list = (LatestList){0};
    return read_newest_record(list_path(game).text, &LIST_FORMAT, list).status == RECORD_OK;
}

static void add_listed(void *context, const Result *result)
{
    ListedGames *const games = context;
    games->at = grow(games->at, &games->capacity, games->count + 1, sizeof(ListedGame));
    ListedGame *const listed = &games->at[games->count++];
    *listed = (ListedGame){.journal = copy_text(result->journal.text),
                           .game = result->game,
                           .is_tournament = result->is_tournament,
                           .seats = result->seats,
                           .order = result->order,
                           .over = result->over};
    memcpy(listed->key, index_key_of(result->journal.text).text, GAME_ID_SIZE - 1);
}

static void free_listed(ListedGames *games)
{
    for (size_t i = 0; i < games->count; i++)
        free(games->at[i].journal);
    free(games->at);
}

/* Players who have begun another game at the table have given up the one before. */
static bool is_given_up(const ListedGames *games, const ListedGame *listed)
{
    int32_t places[MAX_SEATS];
    for (const ListedGame *later = games->at; later < listed; later++)
        if (later->game == listed->game && later->is_tournament == listed->is_tournament &&
            group_places(&later->seats, &listed->seats, places))
            return true;
    return false;
}

/* `games` has the newest first. */
static LatestList list_of(const ListedGames *games, const Game *game)
{
    LatestList list = {0};
    for (size_t i = 0; i < games->count && list.count < MOST_LISTED; i++) {
        const ListedGame *const listed = &games->at[i];
        if (listed->game == game &&
            (list.count == 0 || (!listed->over && !is_given_up(games, listed))))
            memcpy(list.keys[list.count++], listed->key, GAME_ID_SIZE);
    }
    return list;
}

static bool write_list(Update *update, const LatestList *list, Phrase *error)
{
    Buffer lines = {0};
    if (list->count == 0)
        buffer_line(&lines, "%s", NO_GAME);
    for (int32_t i = 0; i < list->count; i++)
        buffer_line(&lines, "%s", list->keys[i]);
    return update_end_record(update, &LIST_FORMAT, &lines, error);
}

static bool read_listed(const char *key, Result *result)
{
    return read_result("index", key, result) || read_result("results", key, result);
}

/* Makes it its table's latest game. */
static bool latest_store(const Result *result, Phrase *error)
{
    const Phrase key = index_key_of(result->journal.text);
    Update update = update_begin(list_path(result->game).text);
    LatestList list;
    if (read_list(result->game, &list) && strcmp(list.keys[0], key.text) == 0)
        return update_end(&update, NULL, error);
    ListedGames games = {0};
    Result older;
    add_listed(&games, result);
    for (int32_t i = 0; i < list.count; i++)
        if (strcmp(list.keys[i], key.text) != 0 && read_listed(list.keys[i], &older))
            add_listed(&games, &older);
    list = list_of(&games, result->game);
    free_listed(&games);
    return write_list(&update, &list, error);
}

bool result_publish(const char *id, const Result *result, Phrase *error)
{
    Result entry;
    const bool is_reopened =
        read_result("index", index_key_of(result->journal.text).text, &entry) &&
        entry.length == result->length;
    const bool listed = index_store(result, error) && latest_store(result, error);
    return result_store(id, result, is_reopened, error) && listed;
}

static void insert_in_order(LatestGames *latest, const Result *result)
{
    int32_t place = latest->count++;
    for (; place > 0 && latest->at[place - 1].order < result->order; place--)
        latest->at[place] = latest->at[place - 1];
    latest->at[place] = *result;
}

/* What a search has `found` comes first, since the index may be impossible to write. */
static Path journal_at(const char *key, const ListedGames *found)
{
    for (size_t i = 0; i < found->count; i++)
        if (strcmp(found->at[i].key, key) == 0 && found->at[i].journal != NULL)
            return path_of("%s", found->at[i].journal);
    Result result;
    return read_listed(key, &result) ? index_path_of(result.journal.text) : journal_path_of(key);
}

/* Takes the latest game and the latest unfinished one. False if the list cannot be trusted. */
static bool follow_list(const LatestList *list, const Game *game, const ListedGames *found,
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
    const int64_t one = ((const ListedGame *)a)->order;
    const int64_t other = ((const ListedGame *)b)->order;
    return (one < other) - (one > other);
}

/* All the lists are written, so that latest/ is newer than games/ again. */
static void search_all_games(LatestGames *latest)
{
    ListedGames games = {0};
    saves_visit(add_listed, &games, NULL);
    latest->count = 0;
    if (games.count == 0)
        return;
    qsort(games.at, games.count, sizeof(ListedGame), compare_newest_first);
    for (int32_t i = 0; i < registry_count(); i++) {
        const LatestList list = list_of(&games, registry_at(i));
        Update update = update_begin(list_path(registry_at(i)).text);
        Phrase unused;
        write_list(&update, &list, &unused);
        follow_list(&list, registry_at(i), &games, latest);
    }
    free_listed(&games);
}

void find_latest_games(LatestGames *latest)
{
    latest->count = 0;
    /* felt lists each game that it adds. If games/ changed later, something else did it. */
    bool is_sound = path_changed(path_in_state("games", "").text) <=
                    path_changed(path_in_state("latest", "").text);
    for (int32_t i = 0; i < registry_count() && is_sound; i++) {
        LatestList list;
        is_sound = read_list(registry_at(i), &list) &&
                   follow_list(&list, registry_at(i), &(ListedGames){0}, latest);
    }
    if (!is_sound)
        search_all_games(latest);
}

/* A NULL game stands for any table. */
static bool find_latest(const Game *game, bool prefers_unfinished, Result *result)
{
    LatestGames latest;
    find_latest_games(&latest);
    const Result *found = NULL;
    for (const Result *one = latest.at; one < latest.at + latest.count; one++)
        if ((game == NULL || one->game == game) &&
            (found == NULL || (prefers_unfinished && found->over && !one->over)))
            found = one;
    if (found != NULL)
        *result = *found;
    return found != NULL;
}

bool result_load_latest(const Game *game, Result *result)
{
    return find_latest(game, false, result);
}

bool result_find_last_played(Result *result)
{
    return find_latest(NULL, false, result);
}

bool result_find_resumable(Result *result)
{
    return find_latest(NULL, true, result);
}

void results_visit(ResultVisitor *visit, void *context, Buffer *problems)
{
    /* This brings up to date a game that was killed between two quiet moments. */
    LatestGames unused;
    find_latest_games(&unused);
    result_files_visit("results", visit, context, problems);
}
