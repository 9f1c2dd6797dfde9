/* A challenge: a stop played as an ordinary session without the coach, and judged afterwards. */
#ifndef FELT_TOUR_CHALLENGE_H
#define FELT_TOUR_CHALLENGE_H

#include "felt/session/session.h"
#include "felt/tour/stop.h"

enum { CHALLENGER = 0 }; /* The person's seat. */

/* With an `id` the game is saved under it and counted, and if it is there already it is resumed,
 * with its history. With NULL it leaves nothing. Returns NULL and sets `error` if that game is
 * damaged, or open in another copy of felt. */
Session *challenge_open(const Stop *stop, const Challenge *challenge, const char *player,
                        uint64_t seed, const char *id, ScriptCache *scripts, Phrase *error);

typedef struct Mistake {
    uint64_t moment; /* The actions before it, for session_rewound_to. */
    Action action;   /* What was done then. */
    Phrase when;     /* "round 3" or "roll 20" */
    Phrase remark;   /* Whole sentences: what was right, and what it cost. */
    Phrase practice; /* The name of a lesson or a drill; or nothing, to practise the stop. */
    bool is_drill;
} Mistake;

typedef struct StopVerdict {
    bool is_won;
    bool is_drawn;
    int32_t place; /* From 1. */
    int32_t seats;
    int64_t score; /* Chips, or points at a table without them. */
    int32_t stars; /* 0 unless it is won. */
    Mistake *mistakes;
    int32_t mistake_count; /* Close calls are left out. */
} StopVerdict;

/* For a challenge that is over. It grades every move again, which may take some tenths of a
 * second, so keep the answer. */
StopVerdict challenge_judge(const Stop *stop, const Session *session);

/* The same by the stop that the challenge names; or else by the first at its table, which has the
 * same things to teach. */
StopVerdict challenge_verdict(const Session *session);
void verdict_free(StopVerdict *verdict);

/* "You won. You made no mistake." and the like. */
Phrase verdict_text(const StopVerdict *verdict);

#endif
