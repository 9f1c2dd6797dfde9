/* What the printed and the spoken forms of `felt odds craps` share. */
#ifndef FELT_CRAPS_ODDS_H
#define FELT_CRAPS_ODDS_H

#include "felt/craps/bets.h"

/* Nothing for a bet that is not listed. Two hops stand for them all. */
Phrase odds_label(Spot spot);
Phrase full_odds_title(const CrapsRules *rules);

void odds_speak_points(Buffer *out);
void odds_speak_bets(const CrapsRules *rules, Buffer *out);

#endif
