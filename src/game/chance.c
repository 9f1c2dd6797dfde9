#include "felt/game/chance.h"

#include <stdlib.h>
#include <string.h>

/* How far the shuffle runs ahead of the cards that are drawn. */
enum { AHEAD = 16 };

void chance_start(Chance *chance, const Setup *setup, uint64_t seed)
{
    *chance = (Chance){.setup = setup, .seed = seed, .rng = rng_seeded(seed)};
    if (setup->generator == GENERATOR_LIBC)
        srand((uint32_t)seed);
}

static uint8_t textbook_die(void)
{
    return (uint8_t)(1 + rand() % DIE_FACES);
}

Dice chance_roll(Chance *chance)
{
    const Setup *const setup = chance->setup;
    if (chance->stacked_used < setup->dice.count)
        return setup->dice.at[chance->stacked_used++];
    if (setup->generator == GENERATOR_LIBC) {
        const uint8_t first = textbook_die();
        return (Dice){first, textbook_die()};
    }
    return dice_outcome((int32_t)rng_below(&chance->rng, DICE_OUTCOMES));
}

void chance_roll_many(Chance *chance, uint8_t *outcomes, int32_t count)
{
    if (chance->setup->generator == GENERATOR_XOSHIRO && chance->setup->dice.count == 0) {
        rng_fill_below(&chance->rng, DICE_OUTCOMES, outcomes, count);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        outcomes[i] = (uint8_t)dice_index(chance_roll(chance));
}

static void swap_cards(Card *a, Card *b)
{
    const Card kept = *a;
    *a = *b;
    *b = kept;
}

static void stack_on_top(Chance *chance)
{
    const StackedCards *const stacked = &chance->setup->cards;
    for (int32_t i = chance->stacked_used; i < stacked->count; i++) {
        int32_t place = chance->settled;
        while (place < chance->size && chance->deck[place] != stacked->at[i])
            place++;
        if (place == chance->size)
            break;
        swap_cards(&chance->deck[chance->settled++], &chance->deck[place]);
    }
    chance->stacked_in_deck = chance->settled;
}

void chance_shuffle(Chance *chance, const Shoe *shoe)
{
    chance->stacked_used += min32(chance->dealt, chance->stacked_in_deck);
    /* Each shuffle has a stream of its own, so how the last shoe was played cannot move it. */
    chance->rng = rng_seeded(rng_stream_seed(chance->seed, chance->shuffles++));
    chance->size = shoe_list(shoe, chance->deck);
    chance->dealt = chance->settled = 0;
    stack_on_top(chance);
}

Card chance_draw(Chance *chance)
{
    if (chance->dealt == chance->settled) {
        const int32_t left = chance->size - chance->settled;
        rng_shuffle(&chance->rng, chance->deck + chance->settled, left, min32(AHEAD, left));
        chance->settled += min32(AHEAD, left);
    }
    return chance->deck[chance->dealt++];
}
