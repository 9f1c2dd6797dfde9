/* The parts of the two tables' Games that have files of their own. */
#ifndef FELT_CRAPS_TABLES_H
#define FELT_CRAPS_TABLES_H

#include "felt/game/drill.h"

bool craps_odds(const Setup *setup, Report *report, Phrase *error);
bool casino_craps_odds(const Setup *setup, Report *report, Phrase *error);

/* As GameCoach.figure. */
Phrase casino_craps_figure(const void *seen, const Setup *setup, const Words *words);

extern const GameFamily CRAPS_FAMILY;
extern const DrillKind PAYOUTS_DRILL;
extern const Simulation CRAPS_SIMULATION;
extern const Simulation CASINO_CRAPS_SIMULATION;

#endif
