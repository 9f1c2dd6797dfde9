/* The cards that `felt odds` is asked about. */
#ifndef FELT_BLACKJACK_QUESTIONS_H
#define FELT_BLACKJACK_QUESTIONS_H

#include "felt/blackjack/hand.h"

typedef struct Position {
    Hand hand;
    Hand against;
    Counts unseen;
} Position;

/* Fails if a list cannot be read, or the decks do not hold these cards. */
bool position_read(const Question *question, int32_t decks, bool has_dealer, Position *position,
                   Phrase *error);

/* The decks, less the cards of --seen. */
bool shoe_read(const Question *question, int32_t decks, Counts *unseen, Phrase *error);

/* The chart and its value, for a full or a dealt shoe; and any indexes. */
bool odds_of_shoe(const HouseRules *rules, const Question *question, Buffer *out, Phrase *error);

/* "T6", and "T6 (16)" */
Phrase position_ranks(const Hand *hand);
Phrase position_hand_text(const Hand *hand);

#endif
