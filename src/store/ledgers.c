/* The sums of each set of players, whoever sat where. */
#include "rivalries.h"

#include <stdlib.h>
#include <string.h>

struct Ledger {
    const Game *game;
    Seats seats; /* As first met: the sums and the timeline go by these. */
    Seats latest_seats;
    int64_t latest_order;
    int64_t sittings;
    SeatTally sums[MAX_SEATS];
    Timeline timeline;
};

static Ledger *ledger_of(Ledgers *ledgers, const Result *result)
{
    int32_t places[MAX_SEATS];
    for (size_t i = 0; i < ledgers->count; i++)
        if (ledgers->at[i].game == result->game &&
            group_places(&ledgers->at[i].seats, &result->seats, places))
            return &ledgers->at[i];
    ledgers->at = grow(ledgers->at, &ledgers->capacity, ledgers->count + 1, sizeof(Ledger));
    ledgers->at[ledgers->count] = (Ledger){.game = result->game, .seats = result->seats};
    return &ledgers->at[ledgers->count++];
}

static bool is_contest(const Result *result)
{
    const SeatTally *const first = &result->tally.seats[0];
    return result->seats.count > 1 && game_has(result->game, TRAIT_MATCH) &&
           first->won + first->lost + first->tied > 0;
}

void ledgers_add(Ledgers *ledgers, const Result *result)
{
    if (!is_contest(result))
        return;
    Ledger *const ledger = ledger_of(ledgers, result);
    int32_t places[MAX_SEATS] = {0};
    group_places(&ledger->seats, &result->seats, places);
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        tally_merge(&ledger->sums[places[seat]], &result->tally.seats[seat]);
    timeline_add(&ledger->timeline, result, places);
    ledger->sittings++;
    if (result->order >= ledger->latest_order) {
        ledger->latest_order = result->order;
        ledger->latest_seats = result->seats;
    }
}

static Rivalry close_ledger(Ledger *ledger)
{
    Rivalry rivalry = {.game = ledger->game,
                       .count = ledger->seats.count,
                       .sittings = ledger->sittings,
                       .order = ledger->latest_order,
                       .matches = tally_match_count(&ledger->sums[0]),
                       .matches_drawn = matches_without_winner(ledger->sums, ledger->seats.count)};
    int32_t places[MAX_SEATS] = {0};
    group_places(&ledger->seats, &ledger->latest_seats, places);
    for (int32_t seat = 0; seat < rivalry.count; seat++)
        rivalry.rivals[seat] =
            (Rival){.player = ledger->latest_seats.at[seat], .tally = ledger->sums[places[seat]]};
    timeline_close(&ledger->timeline, places, &rivalry);
    return rivalry;
}

static int compare_latest_first(const void *a, const void *b)
{
    const Rivalry *const one = a;
    const Rivalry *const other = b;
    if (one->order != other->order)
        return one->order < other->order ? 1 : -1;
    return strcmp(one->game->id, other->game->id);
}

Rivalry *ledgers_close(Ledgers *ledgers)
{
    if (ledgers->count == 0)
        return NULL;
    Rivalry *const rivalries = allocate(ledgers->count * sizeof(Rivalry));
    for (size_t i = 0; i < ledgers->count; i++)
        rivalries[i] = close_ledger(&ledgers->at[i]);
    qsort(rivalries, ledgers->count, sizeof(Rivalry), compare_latest_first);
    free(ledgers->at);
    *ledgers = (Ledgers){0};
    return rivalries;
}
