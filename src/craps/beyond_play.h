/* What the two tables give `felt odds` and `felt sim`. */
#ifndef FELT_CRAPS_BEYOND_PLAY_H
#define FELT_CRAPS_BEYOND_PLAY_H

#include "felt/game/game.h"

bool craps_odds(const Setup *setup, const Question *question, Report *report, Phrase *error);
bool casino_craps_odds(const Setup *setup, const Question *question, Report *report, Phrase *error);

extern const Simulation CASINO_CRAPS_SIMULATION;

#endif
