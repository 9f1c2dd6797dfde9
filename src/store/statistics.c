#include "rivalries.h"

#include <stdlib.h>
#include <strings.h>

typedef struct Gathering {
    Statistics all;
    Ledgers ledgers;
} Gathering;

static Career *career_of(Statistics *all, const Game *game, const Seat *player)
{
    for (size_t i = 0; i < all->career_count; i++)
        if (all->careers[i].game == game && word_is(all->careers[i].player.given, player->given))
            return &all->careers[i];
    all->careers = grow(all->careers, &all->career_capacity, all->career_count + 1, sizeof(Career));
    all->careers[all->career_count] = (Career){.game = game, .player = *player};
    return &all->careers[all->career_count++];
}

static void add_result(void *context, const Result *result)
{
    Gathering *const gathering = context;
    Statistics *const all = &gathering->all;
    for (int32_t seat = 0; seat < result->seats.count; seat++) {
        Career *const career = career_of(all, result->game, &result->seats.at[seat]);
        career->sittings++;
        tally_merge(&career->tally, &result->tally.seats[seat]);
    }
    ledgers_add(&gathering->ledgers, result);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        all->rolls[total] += result->tally.rolls[total];
}

static int compare_careers(const void *a, const void *b)
{
    return strcasecmp(((const Career *)a)->player.given, ((const Career *)b)->player.given);
}

Statistics statistics_gather(void)
{
    Gathering gathering = {0};
    Statistics *const all = &gathering.all;
    results_visit(add_result, &gathering, &all->problems);
    if (all->career_count > 0)
        qsort(all->careers, all->career_count, sizeof(Career), compare_careers);
    all->rivalry_count = gathering.ledgers.count;
    all->rivalries = ledgers_close(&gathering.ledgers);
    return *all;
}

void statistics_free(Statistics *statistics)
{
    free(statistics->careers);
    free(statistics->rivalries);
    buffer_free(&statistics->problems);
}
