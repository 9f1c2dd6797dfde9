#include "felt/store/rivalry.h"

#include "shelves.h"

#include <string.h>
#include <time.h>

enum { EVENING_SECONDS = 8 * 3600, MICROSECONDS = 1000000 };

typedef struct Search {
    const Game *game;
    const Seats *seats;
    const char *except_id;
    SeatTally sums[MAX_SEATS];
    SeatTally recent_sums[MAX_SEATS];
} Search;

static int32_t seat_named(const Seats *seats, const Seat *player)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (word_is(seats->at[seat].given, player->given))
            return seat;
    return NO_SEAT;
}

bool group_places(const Seats *group, const Seats *seats, int32_t places[MAX_SEATS])
{
    if (seats->count != group->count)
        return false;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        places[seat] = seat_named(group, &seats->at[seat]);
        if (places[seat] == NO_SEAT)
            return false;
    }
    return true;
}

static void add_sitting(void *context, const char *id)
{
    Search *const search = context;
    Result result;
    Phrase unused;
    int32_t places[MAX_SEATS] = {0};
    if (!identity_is_valid(id) || strcmp(id, search->except_id) == 0 ||
        !result_file_read("results", id, &result, &unused) || result.game != search->game ||
        !group_places(search->seats, &result.seats, places))
        return;
    for (int32_t seat = 0; seat < result.seats.count; seat++) {
        tally_merge(&search->sums[places[seat]], &result.tally.seats[seat]);
        if (time(NULL) - result.played / MICROSECONDS < EVENING_SECONDS)
            tally_merge(&search->recent_sums[places[seat]], &result.tally.seats[seat]);
    }
}

static MatchCount count_of_matches(const SeatTally *sums, int32_t seats)
{
    MatchCount count = {.matches_drawn = matches_without_winner(sums, seats)};
    for (int32_t seat = 0; seat < seats; seat++) {
        count.matches_won[seat] = sums[seat].matches_won;
        count.rounds_won[seat] = sums[seat].won;
    }
    return count;
}

GroupRecord group_record(const Game *game, const Seats *seats, const char *except_id)
{
    Search search = {.game = game, .seats = seats, .except_id = except_id != NULL ? except_id : ""};
    Buffer problems = {0};
    shelf_visit("results", add_sitting, &search, &problems);
    buffer_free(&problems);
    return (GroupRecord){count_of_matches(search.sums, seats->count),
                         count_of_matches(search.recent_sums, seats->count)};
}
