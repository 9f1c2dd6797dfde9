/* The simulator's shoe. Each card is picked at random from those left as it is needed, so that a
 * shuffle costs nothing. */
#ifndef FELT_BLACKJACK_SIM_SHOE_H
#define FELT_BLACKJACK_SIM_SHOE_H

#include "felt/base/rng.h"
#include "felt/blackjack/counting.h"

typedef struct TaggedCard {
    uint8_t value;
    uint8_t card;
    int16_t tag;
} TaggedCard;

/* Those that have been dealt come first. */
typedef struct SimCards {
    TaggedCard at[MAX_SHOE];
} SimCards;

typedef struct SimShoe {
    Rng rng;
    TaggedCard *cards;
    int32_t size; /* Less than a whole shoe once the discards are in use. */
    int32_t dealt;
    int32_t running;     /* With any hole card counted. */
    int32_t round_start; /* What had been dealt before this round. */
    int32_t deck_tags;
} SimShoe;

static inline void sim_shoe_shuffle(SimShoe *shoe, int32_t decks)
{
    shoe->size = decks * DECK_SIZE;
    shoe->dealt = 0;
    shoe->running = shoe->deck_tags * (1 - decks);
}

/* For a shoe that empties within a round. */
static inline void sim_shoe_take_discards(SimShoe *shoe)
{
    shoe->size = shoe->round_start;
    shoe->dealt = 0;
    shoe->running = shoe->deck_tags;
    for (int32_t i = 0; i < shoe->size; i++)
        shoe->running -= shoe->cards[i].tag;
}

static inline TaggedCard sim_shoe_draw(SimShoe *shoe)
{
    /* So many random bits favour no card by more than one part in ten trillion. */
    enum { BITS = 54 };
    if (shoe->dealt == shoe->size)
        sim_shoe_take_discards(shoe);
    TaggedCard *const top = shoe->cards + shoe->dealt;
    TaggedCard *const picked =
        top +
        ((rng_next(&shoe->rng) >> (64 - BITS)) * (uint64_t)(shoe->size - shoe->dealt) >> BITS);
    const TaggedCard card = *picked;
    *picked = *top;
    *top = card;
    shoe->dealt++;
    shoe->running += card.tag;
    return card;
}

/* What a player has not seen: the hole card, if there is one. */
typedef struct Hidden {
    int16_t cards;
    int16_t tag;
} Hidden;

static inline int32_t sim_shoe_count(SimShoe *shoe, Hidden hidden)
{
    if (shoe->dealt == shoe->size + hidden.cards)
        sim_shoe_take_discards(shoe);
    return betting_count_of(shoe->deck_tags, shoe->running - hidden.tag,
                            shoe->size - shoe->dealt + hidden.cards);
}

#endif
