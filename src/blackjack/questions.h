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
bool position_read(const Question *question, int32_t decks, Position *position, Phrase *error);

/* "T6 (16)" */
Phrase position_hand_text(const Hand *hand);

#endif
