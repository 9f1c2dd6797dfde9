/* `felt odds`: the solvers' figures as tables of text, or as JSON. */
#ifndef FELT_ODDS_ODDS_H
#define FELT_ODDS_ODDS_H

#include "felt/options/options.h"

void odds_of_craps(const Options *options, Buffer *out);
void odds_of_casino_craps(const Options *options, Buffer *out);

/* These fail, with the reason, if the cards asked about are impossible. */
bool odds_of_duel(const Options *options, Buffer *out, Phrase *error);
bool odds_of_casino_blackjack(const Options *options, Buffer *out, Phrase *error);

#endif
