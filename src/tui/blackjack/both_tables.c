#include "both_tables.h"

enum { MADE_HAND = 17, CANNOT_BUST = 11 };

const char *const ARROW_UP[EMBLEM_SIZE] = {"..#..", ".###.", "#.#.#", "..#..", "..#.."};
const char *const ARROW_DOWN[EMBLEM_SIZE] = {"..#..", "..#..", "#.#.#", ".###.", "..#.."};
const char *const EQUALS_SIGN[EMBLEM_SIZE] = {".....", "#####", ".....", "#####", "....."};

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
