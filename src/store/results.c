/* results/: each game's share of the statistics. */
#include "shelves.h"

enum { SUMMARY_NAME_WIDTH = 24 };

Result result_of(const Session *session, const char *journal)
{
    const Table *const table = session->table;
    Setup setup = table->setup;
    seats_shorten(&setup.seats, SUMMARY_NAME_WIDTH);
    const Standing standing = game_standing(table->game, table->state, setup.seats.count);
    return (Result){
        .game = table->game,
        .seats = table->setup.seats,
        .over = game_is_over(table->game, table->state),
        .summary = table->game->summary(&standing, &(Voice){&setup, MEDIUM_SCREEN, NO_SEAT}),
        .journal = index_path_of(journal),
        .tally =
            game_has_secret(table->game, table->state) ? session->tally_at_deal : session->tally,
    };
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

bool result_store(const char *id, const Result *result, Phrase *error)
{
    /* Format 1 has one time and no length. That time stands in for the order if the index goes. */
    Result share = *result;
    share.played = result->order;
    share.length = 0;
    return result_is_behind(id, result) || result_file_write("results", id, &share, error);
}

void results_visit(ResultVisitor *visit, void *context, Buffer *problems)
{
    latest_games(); /* This brings up to date a game that was killed between two quiet moments. */
    shelf_visit_results("results", visit, context, problems);
}
