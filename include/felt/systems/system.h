/* A betting system at a seat, whatever the game. docs/systems.md has the language. */
#ifndef FELT_SYSTEMS_SYSTEM_H
#define FELT_SYSTEMS_SYSTEM_H

#include "felt/game/action.h"
#include "felt/game/event.h"
#include "felt/game/simulation.h"

enum { MOST_VARIABLES = 32, VARIABLE_NAME_SIZE = 32, NO_RULE = -1 };

/* What can be told from the text alone. It is the first member of a program. */
typedef struct SystemFacts {
    int32_t rule_count;
    int32_t rule_lines[MOST_RULES];
    int32_t rule_calls[MOST_RULES];
    int32_t variable_count;
    char variable_names[MOST_VARIABLES][VARIABLE_NAME_SIZE];
    int32_t variable_lines[MOST_VARIABLES];
    uint32_t readings;   /* A bit for each that it uses. */
    bool reads_chips;    /* What it does may depend on how many the seat has. */
    bool computes_chips; /* It does more with that number than compare it. */
    bool quits;
    void *of_game; /* What the game has noted of its calls. */
} SystemFacts;

static inline const SystemFacts *system_facts(const Script *script)
{
    return script->program;
}

void system_free(const void *program);

typedef enum SystemStatus {
    SYSTEM_PLAYS,
    SYSTEM_HAS_QUIT,
    SYSTEM_OVERFLOWED,
    SYSTEM_DIVIDED_BY_ZERO,
} SystemStatus;

typedef struct RuleOutcome {
    uint8_t fired;
    uint8_t added;    /* Calls that raised a bet which the last round left undecided. */
    uint16_t refused; /* Calls. */
} RuleOutcome;

/* One pass through the rules. */
typedef struct SystemRun {
    int32_t moved_chips; /* The last rule that changed a bet, or NO_RULE. */
    int32_t changed;     /* Likewise, a bet or a variable. */
    bool lacked_chips;   /* With nothing staked, it could not afford a bet. */
    Money most_staked;
    /* With up to so many chips fewer, or so many more, each comparison of them would go alike. */
    Money room_below;
    Money room_above;
    int32_t effort; /* About a unit for each word that was gone through. */
    RuleOutcome rules[MOST_RULES];
} SystemRun;

/* What a game keeps for each seat. */
typedef struct SystemSeat {
    const Script *script; /* NULL while a person bets. */
    bool is_computer;
    bool has_begun; /* Its variables have their starting values. */
    bool is_due;    /* The rules have not run since the last round. */
    SystemStatus status;
    int32_t last_line; /* Where it quit or failed. */
    int32_t rebuys;    /* Since the last round. */
    int64_t rounds;    /* Since it began. */
    Money unit;
    Money brought; /* The chips that it began with, and has bought since. */
    Money loan;    /* Chips that it is not to notice. */
    int64_t variables[MOST_VARIABLES];
    SystemRun last;
} SystemSeat;

/* A NULL script gives the seat back to its person. */
void system_begin(SystemSeat *system, const Script *script, Money unit, Money chips);

static inline bool system_bets(const SystemSeat *system)
{
    return system->script != NULL && system->status == SYSTEM_PLAYS;
}

static inline bool system_has_failed(const SystemSeat *system)
{
    return system->status > SYSTEM_HAS_QUIT;
}

/* Judges a VERB_SYSTEM or a VERB_CONSULT, once the table has found that it is this seat's turn. */
Refusal system_check(const SystemSeat *system, Action action);

static inline bool system_is_waiting(const SystemSeat *system)
{
    return system_bets(system) && system->is_due;
}

/* A simulation keeps so many counters for each rule. These add the last run to them, and read them.
 */
enum { COUNTERS_OF_RULE = 3 };
void system_count_run(const SystemSeat *system, int64_t *counters);
int32_t system_rule_uses(const Script *script, const int64_t *counters, RuleUse uses[MOST_RULES]);

/* Ends the batch if the system has failed. */
void system_note_fault(const SystemSeat *system, Played *played);

/* As the member "system" of a player. */
void system_json(const SystemSeat *system, Json *json);

/* The rule that counted most in the last run, as "Line 4: when...", or how it ended; or nothing. */
Phrase system_news(const SystemSeat *system, int32_t columns);

/* "Ann has $990 and plays martingale", and that news on a line of its own. */
Phrase system_seat_text(const SystemSeat *system, const char *name, Money bankroll);

/* That rule's line, or 0. */
int32_t system_fired_line(const SystemSeat *system);

/* N_("Line %d divides by zero.") */
const char *system_end_form(SystemStatus status);

/* Words an EVENT_SYSTEM or an EVENT_SYSTEM_ENDED for the player of this name. */
Phrase describe_system(const Event *event, const char *name);

#endif
