/* Line mode: one command a line in, and plain sentences or JSON out. */
#ifndef FELT_LINE_LINE_H
#define FELT_LINE_LINE_H

#include "felt/base/reader.h"
#include "felt/learn/drill.h"
#include "felt/tour/daily.h"
#include "felt/tour/run.h"

/* Plays until "quit" or the end of `input`. */
ExitStatus line_play(Session *session, const Options *options, Reader *input);

/* The same for a challenge, with its verdict and its mistakes. */
ExitStatus line_challenge(Session *session, const Options *options, Reader *input);

/* Plays a daily table's game, and keeps its result. */
ExitStatus line_daily(Daily *daily, Session *session, const Options *options, Reader *input);

/* `resumed` is the run's attempt in play if that is open already, or NULL. It is closed here. */
ExitStatus line_tour(TourRun *run, Session *resumed, const Options *options, Reader *input);

ExitStatus line_lesson(int32_t index, const Options *options, Reader *input);

/* It closes the drill. */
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
