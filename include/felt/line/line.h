/* Line mode: one command a line in, and plain sentences or JSON out. */
#ifndef FELT_LINE_LINE_H
#define FELT_LINE_LINE_H

#include "felt/base/reader.h"
#include "felt/store/session.h"

/* Plays until "quit" or the end of `input`. */
ExitStatus line_play(Session *session, const Options *options, Reader *input);

/* What the lobby of line mode was asked for. Both are empty when the player has left. */
typedef struct LobbyChoice {
    const Game *game;
    const char *command;
} LobbyChoice;

LobbyChoice line_lobby(Reader *input);

#endif
