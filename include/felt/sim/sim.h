/* The simulator. It plays the tables' own state machines, with no events and no screen. */
#ifndef FELT_SIM_SIM_H
#define FELT_SIM_SIM_H

#include "felt/options/options.h"
#include "felt/options/roll_file.h"

/* Adds a line for each option that will make no difference, of those `given`: names parted by
 * spaces. This goes before sim_settle. */
void sim_note_ignored(const Game *game, const Options *options, const char *given, Buffer *notes);

/* Fills in the defaults, and checks the plan against the table. */
bool sim_settle(const Game *game, Options *options, Phrase *error);

/* Runs until it is done or Ctrl-C is pressed, and fills the report. False if a system fails. */
bool sim_run(const Game *game, const Options *options, Report *report, Phrase *error);

/* The same for recorded rolls. The first goes before sim_settle. */
bool sim_plan_backtest(SimPlan *plan, const RollFile *rolls, Phrase *error);
bool sim_run_backtest(const Game *game, const Options *options, RollFile *rolls, Report *report,
                      Phrase *error);

#endif
