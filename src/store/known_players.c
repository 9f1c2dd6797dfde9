/* The names that people have played under. */
#include "felt/store/results.h"
#include "felt/store/rivalry.h"

#include <stdlib.h>

typedef struct Known {
    Seat *players; /* The latest first. */
    int64_t *orders;
    int32_t count;
    int32_t most;
} Known;

/* Moves the player up from their place, or else from the last, past all who played earlier. */
static void consider(Known *known, const Seat *player, int64_t order)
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
    Known known = {out, allocate((size_t)most * sizeof(int64_t)), 0, most};
    Buffer problems = {0};
    results_visit(add_players, &known, &problems);
    buffer_free(&problems);
    free(known.orders);
    return known.count;
}
