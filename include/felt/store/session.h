/* A table as the front ends play it. */
#ifndef FELT_STORE_SESSION_H
#define FELT_STORE_SESSION_H

#include "felt/options/options.h"
#include "felt/table/table.h"

typedef struct Session {
    Table *table;
} Session;

/* `options` must have been settled. Returns NULL and sets `error` on failure. */
Session *session_start(const Game *game, const Options *options, Phrase *error);
void session_close(Session *session);

/* Plays a person's action. */
Refusal session_play(Session *session, Action action);

/* Plays one move of a computer seat. False when none is to move. */
bool session_play_computer(Session *session);

#endif
