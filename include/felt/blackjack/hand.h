/* Hands and card values, which both blackjack tables share. */
#ifndef FELT_BLACKJACK_HAND_H
#define FELT_BLACKJACK_HAND_H

#include "felt/blackjack/house_rules.h"
#include "felt/game/game.h"

enum { BLACKJACK = 21, SOFT_BONUS = 10, VALUE_ACE = 1, VALUE_TEN = 10 };

/* A hand stops at 21, and every card counts at least 1. */
enum { MAX_HAND_CARDS = 22 };

/* What a hand's total depends on. */
typedef struct Points {
    int32_t hard;  /* With every ace as 1. */
    int32_t bonus; /* SOFT_BONUS while an ace counts 11, else 0. */
} Points;

typedef struct Hand {
    Points points;
    int32_t count;
    Card cards[MAX_HAND_CARDS];
} Hand;

/* 1 for an ace, 10 for a ten or a face, 0 for a card that lies face down. */
static inline int32_t card_value(Card card)
{
    return card == CARD_HIDDEN ? 0 : min32(card_rank(card), VALUE_TEN);
}

static inline Points points_plus(Points points, int32_t value)
{
    const int32_t hard = points.hard + value;
    const int32_t bonus = value == VALUE_ACE ? SOFT_BONUS : points.bonus;
    return (Points){hard, hard + SOFT_BONUS <= BLACKJACK ? bonus : 0};
}

static inline Points points_of_two(int32_t first, int32_t second)
{
    return points_plus(points_plus((Points){0}, first), second);
}

static inline bool points_are_soft(Points points)
{
    return points.bonus != 0;
}

static inline int32_t points_total(Points points)
{
    return points.hard + points.bonus;
}

static inline int32_t hand_total(const Hand *hand)
{
    return points_total(hand->points);
}

static inline bool hand_is_bust(const Hand *hand)
{
    return hand->points.hard > BLACKJACK;
}

static inline bool hand_must_stop(const Hand *hand)
{
    return hand_total(hand) >= BLACKJACK;
}

static inline bool hand_is_natural(const Hand *hand)
{
    return hand->count == 2 && hand_total(hand) == BLACKJACK;
}

static inline bool hand_is_pair(const Hand *hand)
{
    return hand->count == 2 && hand->points.hard == 2 * card_value(hand->cards[0]);
}

static inline void hand_add(Hand *hand, Card card)
{
    hand->points = points_plus(hand->points, card_value(card));
    hand->cards[hand->count++] = card;
}

static inline Hand hand_of_values(int32_t first, int32_t second)
{
    Hand hand = {0};
    hand_add(&hand, card_of(first, SUIT_SPADES));
    hand_add(&hand, card_of(second, SUIT_SPADES));
    return hand;
}

static inline void hand_clear(Hand *hand)
{
    hand->points = (Points){0};
    hand->count = 0;
}

/* The hand as others see it: card `index` is face down, and in no total. */
Hand hand_hiding(const Hand *hand, int32_t index);

/* Turns card `index` face down, and counts it among those that `shoe` may hold. */
void hand_conceal(Hand *hand, int32_t index, Shoe *shoe);

/* "17", or "soft 17". */
Phrase hand_total_text(const Hand *hand);

/* "the ace of spades", "A♠" or "a card face down". */
Phrase card_in_sentence(Card card, const Voice *voice);

/* The cards in a row, in the voice's style. */
Phrase hand_text(const Hand *hand, const Voice *voice);

/* "6 decks" and "40 cards left" */
Phrase decks_text(int32_t decks);
Phrase cards_left_text(int32_t left);

/* "Ann has 17: the ten of clubs, the seven of hearts." */
void hand_tell(const Hand *hand, const Voice *voice, int32_t seat, Buffer *out);

void hand_cards_json(const Hand *hand, const char *key, Json *json);

/* Writes "cards", "total" and "soft". */
void hand_json(const Hand *hand, Json *json);

/* Cards counted by value, which is all that the odds depend on. Index 0 is unused. */
typedef struct Counts {
    int32_t of[VALUE_TEN + 1];
    int32_t total;
} Counts;

static inline void counts_change(Counts *counts, int32_t value, int32_t change)
{
    counts->of[value] += change;
    counts->total += change;
}

/* How many of these cards would make a natural with the dealer's up card. */
static inline int32_t counts_naturals(const Counts *counts, int32_t up)
{
    return up == VALUE_ACE || up == VALUE_TEN ? counts->of[VALUE_ACE + VALUE_TEN - up] : 0;
}

Counts counts_of_shoe(const Shoe *shoe);
Counts counts_of_decks(int32_t decks);

/* The chance that one of these cards takes the hand over 21. */
double counts_bust_chance(const Counts *counts, Points points);

/* The seat's name, with the number of the hand once it has split. */
Phrase hand_owner(const Event *event, const Voice *voice);

/* Words the events that both blackjack tables have. */
Phrase describe_cards(const Event *event, const Voice *voice);

#endif
