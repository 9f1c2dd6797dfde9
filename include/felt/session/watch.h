/* Dice that roll by themselves: each roll is the one that a person would call for, and is saved and
 * graded as that. The front ends set the pace. */
#ifndef FELT_SESSION_WATCH_H
#define FELT_SESSION_WATCH_H

#include "felt/session/session.h"

typedef struct Watch {
    bool had_system[MAX_SEATS]; /* One was betting for this person when the watching began. */
} Watch;

Watch watch_begin(const Session *session);

/* Why the dice must wait for a person; nothing while they may roll on. Ask once the computer has
 * made its bets. */
Phrase watch_obstacle(const Watch *watch, const Session *session);

/* Rolls for whoever has the dice. */
Refusal watch_roll(Session *session);

#endif
