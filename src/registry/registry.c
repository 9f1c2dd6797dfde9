#include "felt/registry/registry.h"

#define TABLE(name) extern const Game name##_GAME;
#include "felt/registry/tables.def"
#undef TABLE

static const Game *const GAMES[] = {
#define TABLE(name) &name##_GAME,
#include "felt/registry/tables.def"
};

_Static_assert(COUNT_OF(GAMES) <= MAX_GAMES, "raise MAX_GAMES");

int32_t registry_count(void)
{
    return COUNT_OF(GAMES);
}

const Game *registry_at(int32_t index)
{
    return GAMES[index];
}

int32_t registry_index(const Game *game)
{
    int32_t index = 0;
    while (GAMES[index] != game)
        index++;
    return index;
}

const Game *registry_by_id(const char *id)
{
    for (int32_t i = 0; i < COUNT_OF(GAMES); i++)
        if (word_is(id, GAMES[i]->id))
            return GAMES[i];
    return NULL;
}

const Game *registry_by_family(const char *family, bool casino)
{
    for (int32_t i = 0; i < COUNT_OF(GAMES); i++)
        if (word_is(family, GAMES[i]->family->name) && GAMES[i]->is_casino == casino)
            return GAMES[i];
    return NULL;
}

Phrase table_title(const Game *game, bool is_tournament)
{
    if (!is_tournament)
        return phrase("%s", _(game->title));
    /* TRANSLATORS: "Blackjack" or "Craps". */
    return phrase(_("%s tournament"), _(registry_by_family(game->family->name, false)->title));
}

int32_t usual_tournament_length(const Game *game, const Seats *seats)
{
    const bool is_crowded = seats_count_people(seats) > 2; /* Computers take next to no time. */
    if (game_has(game, TRAIT_DICE))
        return is_crowded ? 12 : 20;
    return is_crowded ? 8 : 12;
}

void setup_offer_tournament(Setup *setup, const Game *game)
{
    Seats *const seats = &setup->seats;
    Phrase unused;
    if (setup->tournament == 0)
        setup->tournament = usual_tournament_length(game, seats);
    if (seats->count < 2)
        seats_parse(
            phrase("%s,cpu:moss,cpu:lark", seats->count > 0 ? seats_list(seats).text : "Player")
                .text,
            seats, &unused);
}

const Game *registry_with_systems_at(int32_t index)
{
    for (int32_t has_dice = 1; has_dice >= 0; has_dice--)
        for (int32_t table = 0; table < COUNT_OF(GAMES); table++)
            if (game_has_systems(GAMES[table]) && game_has(GAMES[table], TRAIT_DICE) == has_dice &&
                index-- == 0)
                return GAMES[table];
    return NULL;
}

const Game *registry_with_systems(void)
{
    return registry_with_systems_at(0);
}

const GameFamily *registry_family(int32_t index)
{
    for (int32_t i = 0; i < COUNT_OF(GAMES); i++)
        if (!GAMES[i]->is_casino && index-- == 0)
            return GAMES[i]->family;
    return NULL;
}
