/* What a seat at casino craps keeps for the betting system that plays it. */
#ifndef FELT_CRAPS_SYSTEM_SEAT_H
#define FELT_CRAPS_SYSTEM_SEAT_H

#include "felt/game/setup.h"

enum { MOST_VARIABLES = 32, NO_RULE = -1 };

typedef enum SystemStatus {
    SYSTEM_PLAYS,
    SYSTEM_HAS_QUIT,
    SYSTEM_OVERFLOWED,
    SYSTEM_DIVIDED_BY_ZERO,
} SystemStatus;

typedef struct RuleOutcome {
    uint8_t fired;
    uint8_t added;    /* Calls that raised a bet which the last roll left undecided. */
    uint16_t refused; /* Calls. */
} RuleOutcome;

/* One pass through the rules. */
typedef struct SystemRun {
    int32_t moved_chips; /* The last rule that changed a bet, or NO_RULE. */
    int32_t changed;     /* Likewise, a bet or a variable. */
    bool lacked_chips;   /* With nothing staked, it could not afford a bet. */
    Money most_staked;
    RuleOutcome rules[MOST_RULES];
} SystemRun;

typedef struct SystemSeat {
    const Script *script; /* NULL while a person bets. */
    bool is_computer;
    bool is_due; /* The rules have not run since the roll. */
    SystemStatus status;
    int32_t last_line; /* Where it quit or failed. */
    int32_t rebuys;    /* Since the roll. */
    Money unit;
    Money brought; /* The chips that it began with, and has bought since. */
    int64_t variables[MOST_VARIABLES];
    SystemRun last;
} SystemSeat;

static inline bool system_bets(const SystemSeat *system)
{
    return system->script != NULL && system->status == SYSTEM_PLAYS;
}

static inline bool system_has_failed(const SystemSeat *system)
{
    return system->status > SYSTEM_HAS_QUIT;
}

#endif
