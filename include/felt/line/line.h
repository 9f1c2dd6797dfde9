/* Line mode: one command a line in, and plain sentences or JSON out. */
#ifndef FELT_LINE_LINE_H
#define FELT_LINE_LINE_H

#include "felt/base/reader.h"
#include "felt/learn/drill.h"
#include "felt/session/session.h"

/* Plays until "quit" or the end of `input`. */
ExitStatus line_play(Session *session, const Options *options, Reader *input);

ExitStatus line_lesson(int32_t index, const Options *options, Reader *input);
ExitStatus line_drill(Drill *drill, const Options *options, Reader *input);

/* The lessons a line each, and a player's progress. */
ExitStatus line_list_lessons(const Options *options);
ExitStatus line_report_progress(const Options *options);

/* Tells a saved game from start to end. */
ExitStatus line_replay(const Session *saved, const Options *options);

/* What the lobby of line mode was asked for. */
typedef struct LobbyChoice {
    Use use; /* USE_LOBBY when the player has left. */
    const Game *game;
    bool is_tournament;
    Phrase operand;    /* A lesson, a drill or a saved game; or nothing. */
    ExitStatus status; /* Of leaving. */
} LobbyChoice;

/* It changes `options` as the player asks. */
LobbyChoice line_lobby(Options *options, Reader *input);

#endif
