/* results/: each game's share of the statistics. */
#include "shelves.h"

Result result_of(const Record *record, const char *journal)
{
    const Table *const table = record->table;
    Result result = {.game = table->game,
                     .seats = table->setup.seats,
                     .over = game_is_over(table->game, table->state),
                     .has_standing = true,
                     .standing = game_standing(table->game, table->state, table->setup.seats.count),
                     .journal = index_path_of(journal),
                     .tally = record->tally};
    result.summary = result_summary(&result);
    return result;
}

/* A count that only grows as a game goes on. An edited file could overflow an integer. */
static double progress(const Tally *tally)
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
    Phrase unused;
    return result_file_read("results", id, &stored, &unused) &&
           progress(&result->tally) < progress(&stored.tally);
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

bool result_store(const char *id, const Result *result, Phrase *error)
{
    Result stored;
    Phrase unused;
    Update update = update_begin(path_in_state("results", id).text);
    if (!result_file_read("results", id, &stored, &unused))
        stored = (Result){0};
    if (progress(&result->tally) < progress(&stored.tally))
        return update_end(&update, NULL, error);
    /* Results have one time and no length. That time stands in for the order if the index goes. */
    Result share = *result;
    share.played = result->order;
    share.length = 0;
    date_matches(&share, &stored);
    return result_file_write(&update, id, &share, error);
}

bool result_publish(const char *id, const Result *result, Phrase *error)
{
    const bool listed = index_store(result, error) && latest_store(result, error);
    return result_store(id, result, error) && listed;
}

void results_visit(ResultVisitor *visit, void *context, Buffer *problems)
{
    /* This brings up to date a game that was killed between two quiet moments. */
    LatestGames unused;
    find_latest_games(&unused);
    shelf_visit_results("results", visit, context, problems);
}
