/* What the two tables give `felt odds` and `felt sim`. */
#ifndef FELT_BLACKJACK_BEYOND_PLAY_H
#define FELT_BLACKJACK_BEYOND_PLAY_H

#include "felt/game/game.h"

bool duel_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error);
bool casino_blackjack_odds(const Setup *setup, const Question *question, Buffer *out,
                           Phrase *error);

extern const Simulation DUEL_SIMULATION;
extern const Simulation CASINO_BLACKJACK_SIMULATION;

#endif
