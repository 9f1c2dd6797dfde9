/* Betting systems: their text made into a program, and the program run at the table.
 * docs/systems.md has the language. */
#ifndef FELT_CRAPS_SYSTEM_H
#define FELT_CRAPS_SYSTEM_H

#include "felt/craps/casino.h"

enum { MOST_NESTING = 32, VARIABLE_NAME_SIZE = 32 };

/* What can be told from the text alone. It is the first member of a program. */
typedef struct SystemFacts {
    int32_t rule_count;
    int32_t rule_lines[MOST_RULES];
    int32_t rule_calls[MOST_RULES];
    int32_t variable_count;
    char variable_names[MOST_VARIABLES][VARIABLE_NAME_SIZE];
    int64_t initial_values[MOST_VARIABLES];
    SpotSet bets; /* That it may make. */
    bool reads_profit;
    bool reads_bankroll;
    bool rebets;
    bool quits;
} SystemFacts;

static inline const SystemFacts *system_facts(const Script *script)
{
    return script->program;
}

/* Whether it may make a bet that has one of these BetFlags. */
bool system_bets_on(const Script *script, uint32_t flags);

/* NULL, with `fault` set, if the text is not a system. Each of its lines ends with a newline. Text
 * that can be played but cannot be what was meant gives both a program and a fault. */
const void *system_compile(const char *text, ScriptFault *fault);
void system_free(const void *program);

/* For the rules. A NULL script gives the seat back to its person. */
void system_begin(CasinoCraps *craps, int32_t seat, const Script *script);
void system_consult(CasinoCraps *craps, int32_t seat, Events *events);

/* Whether the seat is a computer's, whose next run would find too few chips and nothing staked. */
bool system_needs_chips(const CasinoCraps *craps, int32_t seat);

/* The rule that counted most in the last run, as "Line 4: when...", or how it ended; or nothing. */
Phrase system_news(const SystemSeat *system, int32_t columns);

/* That rule's line, or 0. */
int32_t system_fired_line(const SystemSeat *system);

/* N_("Line %d divides by zero.") */
const char *system_end_form(SystemStatus status);

/* As the members of Game with these names. */
const char *usual_system(const Setup *setup, Skill skill);
bool systems_check_rules(const Setup *setup, const Systems *simulated, Phrase *error);

#endif
