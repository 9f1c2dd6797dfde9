#include "felt/blackjack/hand.h"

Hand hand_hiding(const Hand *hand, int32_t index)
{
    Hand seen = {0};
    for (int32_t i = 0; i < hand->count; i++)
        hand_add(&seen, i == index ? CARD_HIDDEN : hand->cards[i]);
    return seen;
}

void hand_conceal(Hand *hand, int32_t index, Shoe *shoe)
{
    if (index >= hand->count)
        return;
    shoe->copies[hand->cards[index]]++;
    *hand = hand_hiding(hand, index);
}

Counts counts_of_shoe(const Shoe *shoe)
{
    Counts counts = {0};
    for (int32_t card = 0; card < DECK_SIZE; card++)
        counts_change(&counts, card_value((Card)card), shoe->copies[card]);
    return counts;
}

Counts counts_of_decks(int32_t decks)
{
    Shoe shoe;
    shoe_fill(&shoe, decks);
    return counts_of_shoe(&shoe);
}

double counts_bust_chance(const Counts *counts, Points points)
{
    int32_t busting = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        busting += points.hard + value > BLACKJACK ? counts->of[value] : 0;
    return (double)busting / counts->total;
}
