/* Simulated tournaments among computers, at any table that has them. */
#ifndef FELT_SIM_TOURNAMENTS_H
#define FELT_SIM_TOURNAMENTS_H

#include "felt/options/options.h"

/* These stand in for sim_settle and sim_run. `given` is as for sim_note_ignored. */
bool sim_settle_tournaments(const Game *game, Options *options, const char *given, Phrase *error);
bool sim_run_tournaments(const Game *game, const Options *options, Report *report, Phrase *error);

#endif
