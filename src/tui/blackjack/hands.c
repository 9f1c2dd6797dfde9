#include "hands.h"

#include "cards.h"

enum { MADE_HAND = 17, CANNOT_BUST = 11 };

Caution caution_for_hand(const Hand *hand)
{
    const int32_t total = hand_total(hand);
    const bool soft = points_are_soft(hand->points);
    if (hand->cards[0] == CARD_HIDDEN)
        return (Caution){HOTKEY_PEEK, HOTKEY_NONE,
                         .risky = verb_bit(VERB_HIT) | verb_bit(VERB_STAND)};
    Caution caution = {HOTKEY_STAND, HOTKEY_NONE, .holding = hand_total_text(hand)};
    if (total < MADE_HAND)
        caution.may_stay = HOTKEY_HIT;
    if (total <= CANNOT_BUST || (soft && total < MADE_HAND))
        caution.harmless = HOTKEY_HIT;
    if (total <= CANNOT_BUST)
        caution.risky = verb_bit(VERB_STAND) | verb_bit(VERB_SURRENDER);
    if (total > CANNOT_BUST && !soft) {
        caution.risky = verb_bit(VERB_HIT) | verb_bit(VERB_DOUBLE);
        caution.rash = verb_bit(VERB_DOUBLE);
    }
    if (total > MADE_HAND)
        caution.risky |= verb_bit(VERB_SURRENDER) | verb_bit(VERB_SPLIT);
    return caution;
}

static void draw_with_ace(Canvas canvas, const Card *cards, int32_t count)
{
    Hand hand = {0};
    hand_add(&hand, card_of(RANK_ACE, SUIT_SPADES));
    for (int32_t i = 0; i < count; i++)
        hand_add(&hand, cards[i]);
    /* Small enough that over half of each card shows. */
    const CardSize size =
        card_size_within(canvas, canvas.rows, 2 * canvas.columns / (hand.count + 2));
    const int32_t step = cards_step(canvas, size, hand.count, canvas.columns);
    draw_hand(canvas, canvas.rows - card_area(canvas, size, 0, 0).rows,
              (canvas.columns - cards_width(canvas, size, hand.count, step)) / 2, size, step,
              &hand);
}

void draw_court_cards(Canvas canvas)
{
    const Card cards[] = {card_of(RANK_JACK, SUIT_CLUBS), card_of(RANK_QUEEN, SUIT_DIAMONDS),
                          card_of(RANK_KING, SUIT_HEARTS)};
    draw_with_ace(canvas, cards, COUNT_OF(cards));
}
