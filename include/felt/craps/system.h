/* Betting systems at casino craps: its dialect of their language, and the seats that they play. */
#ifndef FELT_CRAPS_SYSTEM_H
#define FELT_CRAPS_SYSTEM_H

#include "felt/craps/casino.h"
#include "felt/systems/dialect.h"

/* What the dialect notes of a system's calls. */
typedef struct SystemBets {
    SpotSet spots; /* That it may bet on. */
    bool rebets;
} SystemBets;

static inline const SystemBets *bets_of_system(const Script *script)
{
    return system_facts(script)->of_game;
}

/* Whether it tells a hard roll from an easy one. */
bool system_reads_faces(const Script *script);

/* Whether it may make a bet that has one of these BetFlags. */
bool system_bets_on(const Script *script, uint32_t flags);

/* As the members of Game with these names. The first three are the rules of casino craps, with the
 * actions that concern systems added. */
void craps_systems_start(void *state, const Setup *setup);
Refusal craps_systems_apply(void *state, Action action, Events *events);
VerbSet craps_systems_legal(const void *state);
bool craps_systems_computer(const void *state, const SolverContext *context, Action *action);
bool craps_systems_check_rules(const Setup *setup, const Systems *simulated, Phrase *error);
const void *craps_systems_compile(const char *text, ScriptFault *fault);
const char *craps_systems_usual(const Setup *setup, Skill skill);
const Script *craps_systems_of_seat(const void *state, int32_t seat);
const SystemSeat *craps_systems_seats(const void *state);
bool craps_systems_lacks_chips(const void *state, int32_t seat);

#endif
