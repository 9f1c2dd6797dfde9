/* The cards that `felt odds` is asked about. */
#ifndef FELT_BLACKJACK_QUESTIONS_H
#define FELT_BLACKJACK_QUESTIONS_H

#include "felt/blackjack/hand.h"
#include "felt/blackjack/options.h"

typedef struct AskedCards {
    Hand hand;
    Hand against;
    Counts unseen;
} AskedCards;

/* Fails if a list cannot be read, or the decks do not hold these cards. */
bool asked_cards_read(const BlackjackOptions *question, int32_t decks, bool has_dealer,
                      AskedCards *asked, Phrase *error);

/* The decks, less the cards of --seen. */
bool shoe_read(const BlackjackOptions *question, int32_t decks, Counts *unseen, Phrase *error);

#endif
