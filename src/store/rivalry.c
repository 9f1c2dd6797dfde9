#include "felt/store/rivalry.h"

#include "felt/store/results.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { EVENING_SECONDS = 8 * 3600 };

typedef struct GroupSearch {
    const Game *game;
    const Setup *setup;
    const char *except_id;
    SeatTally sums[MAX_SEATS];
    SeatTally sums_tonight[MAX_SEATS];
} GroupSearch;

static void add_sitting(void *context, const Result *result)
{
    GroupSearch *const search = context;
    int32_t places[MAX_SEATS] = {0};
    if (strcmp(result->name, search->except_id) == 0 || result->game != search->game ||
        result->is_tournament != (search->setup->tournament > 0) ||
        !group_places(&search->setup->seats, &result->seats, places))
        return;
    const bool is_tonight = time(NULL) - result->played / MICROSECONDS < EVENING_SECONDS;
    for (int32_t seat = 0; seat < result->seats.count; seat++) {
        tally_merge(&search->sums[places[seat]], &result->tally.seats[seat]);
        if (is_tonight)
            tally_merge(&search->sums_tonight[places[seat]], &result->tally.seats[seat]);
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

GroupRecord group_record(const Game *game, const Setup *setup, const char *except_id)
{
    const Seats *const seats = &setup->seats;
    GroupSearch search = {
        .game = game, .setup = setup, .except_id = except_id != NULL ? except_id : ""};
    result_files_visit("results", add_sitting, &search, NULL);
    return (GroupRecord){count_of_matches(search.sums, seats->count),
                         count_of_matches(search.sums_tonight, seats->count)};
}

/* The names that people have played under. */

typedef struct KnownPlayers {
    Seat *players; /* The latest first. */
    int64_t *orders;
    int32_t count;
    int32_t most;
} KnownPlayers;

/* Moves the player up from their place, or else from the last, past all who played earlier. */
static void consider(KnownPlayers *known, const Seat *player, int64_t order)
{
    int32_t place = 0;
    while (place < known->count && !word_is(known->players[place].given, player->given))
        place++;
    if (place == known->count && known->count < known->most)
        known->orders[known->count++] = -1;
    place = min32(place, known->count - 1);
    if (known->orders[place] >= order)
        return;
    for (; place > 0 && known->orders[place - 1] < order; place--) {
        known->players[place] = known->players[place - 1];
        known->orders[place] = known->orders[place - 1];
    }
    known->players[place] = *player;
    known->orders[place] = order;
}

static void add_players(void *context, const Result *result)
{
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        if (result->seats.at[seat].skill == SKILL_PERSON &&
            !name_is_stand_in(result->seats.at[seat].given))
            consider(context, &result->seats.at[seat], result->order);
}

int32_t known_players(Seat *out, int32_t most)
{
    if (most <= 0)
        return 0;
    KnownPlayers known = {out, allocate((size_t)most * sizeof(int64_t)), 0, most};
    results_visit(add_players, &known, NULL);
    free(known.orders);
    return known.count;
}
