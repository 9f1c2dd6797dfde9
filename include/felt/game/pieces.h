/* Dice, cards, and the count of the cards that are still to be dealt. */
#ifndef FELT_GAME_PIECES_H
#define FELT_GAME_PIECES_H

#include "felt/base/phrase.h"

/* Both faces are 0 before the first roll. */
typedef struct Dice {
    uint8_t first;
    uint8_t second;
} Dice;

enum { DIE_FACES = 6, DICE_OUTCOMES = 36, HIGHEST_TOTAL = 12 };

static inline int32_t dice_total(Dice dice)
{
    return dice.first + dice.second;
}

/* One of the 36 equally likely rolls. */
static inline Dice dice_outcome(int32_t index)
{
    return (Dice){(uint8_t)(index / DIE_FACES + 1), (uint8_t)(index % DIE_FACES + 1)};
}

/* Of the rolls with that total, the one nearest to a pair. */
static inline Dice dice_totalling(int32_t total)
{
    return (Dice){(uint8_t)(total / 2), (uint8_t)(total - total / 2)};
}

static inline int32_t dice_index(Dice dice)
{
    return (dice.first - 1) * DIE_FACES + dice.second - 1;
}

static inline bool dice_are_valid(Dice dice)
{
    return dice.first >= 1 && dice.first <= DIE_FACES && dice.second >= 1 &&
           dice.second <= DIE_FACES;
}

/* In how many of the 36 ways `total` is rolled. */
static inline int32_t dice_ways(int32_t total)
{
    static const int8_t ways[HIGHEST_TOTAL + 1] = {0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1};
    return ways[total];
}

/* Reads two faces written together, as in "34". */
bool dice_parse(const char *text, Dice *dice);

typedef enum Suit { SUIT_SPADES, SUIT_HEARTS, SUIT_CLUBS, SUIT_DIAMONDS, SUIT_COUNT } Suit;

enum { RANK_ACE = 1, RANK_TEN = 10, RANK_JACK, RANK_QUEEN, RANK_KING, RANK_COUNT = RANK_KING };
enum { DECK_SIZE = 52, MAX_DECKS = 8, MAX_SHOE = DECK_SIZE * MAX_DECKS };

/* 0 to 51, by rank and then by suit; or CARD_HIDDEN, for one that lies face down. */
typedef uint16_t Card;
enum { CARD_HIDDEN = DECK_SIZE };

static inline Card card_of(int32_t rank, Suit suit)
{
    return (Card)((rank - 1) * SUIT_COUNT + (int32_t)suit);
}

static inline int32_t card_rank(Card card)
{
    return card / SUIT_COUNT + 1;
}

static inline Suit card_suit(Card card)
{
    return (Suit)(card % SUIT_COUNT);
}

typedef enum CardStyle {
    CARD_CODE,   /* TD */
    CARD_SYMBOL, /* 10♦ */
    CARD_SPOKEN, /* 10 of diamonds */
} CardStyle;

Phrase card_text(Card card, CardStyle style);
const char *rank_symbol(int32_t rank);
const char *suit_symbol(Suit suit);

/* Reads a rank (A, 2 to 9, T or 10, J, Q, K) and moves `*text` past it. Returns 0 for none. */
int32_t rank_parse(const char **text);

/* Reads a rank and a suit. With `has_suit` given, a bare rank is accepted too. */
bool card_parse(const char *text, Card *card, bool *has_suit);

/* Which cards are left. Their order is the table's secret. */
typedef struct Shoe {
    uint16_t copies[DECK_SIZE];
    int32_t left;
} Shoe;

void shoe_fill(Shoe *shoe, int32_t decks);

/* Lists its cards in the order from which every shuffle starts, and returns how many. */
int32_t shoe_list(const Shoe *shoe, Card cards[MAX_SHOE]);

static inline bool shoe_holds(const Shoe *shoe, Card card)
{
    return card < DECK_SIZE && shoe->copies[card] > 0;
}

static inline void shoe_take(Shoe *shoe, Card card)
{
    shoe->copies[card]--;
    shoe->left--;
}

#endif
