#include "felt/store/statistics.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static Career *career_of(Statistics *all, const Game *game, const Seat *player)
{
    for (size_t i = 0; i < all->career_count; i++)
        if (all->careers[i].game == game && word_is(all->careers[i].player.name, player->name))
            return &all->careers[i];
    all->careers = grow(all->careers, &all->career_capacity, all->career_count + 1, sizeof(Career));
    all->careers[all->career_count] = (Career){.game = game, .player = *player};
    return &all->careers[all->career_count++];
}

static Rivalry *rivalry_of(Statistics *all, const Game *game, const Seat *first, const Seat *second)
{
    for (size_t i = 0; i < all->rivalry_count; i++) {
        Rivalry *const rivalry = &all->rivalries[i];
        if (rivalry->game == game && word_is(rivalry->players[0].name, first->name) &&
            word_is(rivalry->players[1].name, second->name))
            return rivalry;
    }
    all->rivalries =
        grow(all->rivalries, &all->rivalry_capacity, all->rivalry_count + 1, sizeof(Rivalry));
    all->rivalries[all->rivalry_count] = (Rivalry){.game = game, .players = {*first, *second}};
    return &all->rivalries[all->rivalry_count++];
}

static void add_rivalry(Statistics *all, const Result *result)
{
    const Seat *const seats = result->seats.at;
    const int32_t first = strcasecmp(seats[0].name, seats[1].name) > 0;
    Rivalry *const rivalry = rivalry_of(all, result->game, &seats[first], &seats[1 - first]);
    for (int32_t side = 0; side < 2; side++) {
        rivalry->rounds_won[side] += result->tally.seats[side ^ first].won;
        rivalry->matches_won[side] += result->tally.seats[side ^ first].matches_won;
    }
    rivalry->matches_drawn += result->tally.seats[0].matches_drawn;
}

static void add_result(void *context, const Result *result)
{
    Statistics *const all = context;
    const SeatTally *const first = &result->tally.seats[0];
    for (int32_t seat = 0; seat < result->seats.count; seat++) {
        Career *const career = career_of(all, result->game, &result->seats.at[seat]);
        career->sittings++;
        tally_merge(&career->tally, &result->tally.seats[seat]);
    }
    if (result->seats.count == 2 && game_has(result->game, TRAIT_MATCH) &&
        first->won + first->lost + first->tied > 0)
        add_rivalry(all, result);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        all->rolls[total] += result->tally.rolls[total];
}

static int compare_careers(const void *a, const void *b)
{
    return strcasecmp(((const Career *)a)->player.name, ((const Career *)b)->player.name);
}

static int compare_rivalries(const void *a, const void *b)
{
    const Rivalry *const one = a;
    const Rivalry *const other = b;
    const int32_t by_first = strcasecmp(one->players[0].name, other->players[0].name);
    const int32_t by_second = strcasecmp(one->players[1].name, other->players[1].name);
    return by_first != 0    ? by_first
           : by_second != 0 ? by_second
                            : strcmp(one->game->id, other->game->id);
}

Statistics statistics_gather(void)
{
    Statistics all = {0};
    results_visit(add_result, &all, &all.problems);
    if (all.career_count > 0)
        qsort(all.careers, all.career_count, sizeof(Career), compare_careers);
    if (all.rivalry_count > 0)
        qsort(all.rivalries, all.rivalry_count, sizeof(Rivalry), compare_rivalries);
    return all;
}

void statistics_free(Statistics *statistics)
{
    free(statistics->careers);
    free(statistics->rivalries);
    buffer_free(&statistics->problems);
}
