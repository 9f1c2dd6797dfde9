#include "felt/registry/registry.h"

#include "felt/blackjack/casino.h"
#include "felt/blackjack/duel.h"
#include "felt/craps/casino.h"
#include "felt/craps/classic.h"

static const Game *const GAMES[] = {
    &DUEL_GAME,
    &CRAPS_GAME,
    &CASINO_BLACKJACK_GAME,
    &CASINO_CRAPS_GAME,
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
        if (word_is(family, GAMES[i]->family) && game_has(GAMES[i], TRAIT_CHIPS) == casino)
            return GAMES[i];
    return NULL;
}

const Game *registry_with_systems(void)
{
    return &CASINO_CRAPS_GAME;
}
