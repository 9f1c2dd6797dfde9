#include "felt/store/rivalry.h"

#include "shelves.h"

#include <string.h>

typedef struct Search {
    const Game *game;
    const Seats *seats;
    const char *except_id;
    GroupRecord record;
} Search;

static int32_t seat_named(const Seats *seats, const Seat *player)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (word_is(seats->at[seat].given, player->given))
            return seat;
    return NO_SEAT;
}

static void add_sitting(void *context, const char *id)
{
    Search *const search = context;
    Result result;
    Phrase unused;
    if (!identity_is_valid(id) || strcmp(id, search->except_id) == 0 ||
        !result_file_read("results", id, &result, &unused) || result.game != search->game ||
        result.seats.count != search->seats->count)
        return;
    GroupRecord sum = search->record;
    for (int32_t i = 0; i < result.seats.count; i++) {
        const int32_t seat = seat_named(search->seats, &result.seats.at[i]);
        if (seat == NO_SEAT)
            return;
        sum.matches_won[seat] += result.tally.seats[i].matches_won;
        sum.rounds_won[seat] += result.tally.seats[i].won;
    }
    sum.matches_drawn += result.tally.seats[0].matches_drawn;
    search->record = sum;
}

GroupRecord group_record(const Game *game, const Seats *seats, const char *except_id)
{
    Search search = {.game = game, .seats = seats, .except_id = except_id != NULL ? except_id : ""};
    Buffer problems = {0};
    shelf_visit("results", add_sitting, &search, &problems);
    buffer_free(&problems);
    return search.record;
}
