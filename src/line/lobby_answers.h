/* What the lobby of line mode tells or changes when it is asked. */
#ifndef FELT_LINE_LOBBY_ANSWERS_H
#define FELT_LINE_LOBBY_ANSWERS_H

#include "felt/options/options.h"

/* By its number or its name; or NULL. */
const Game *lobby_find_game(const Words *words);

/* The journal of the game with this number under `past`; or nothing. */
Phrase lobby_past_game(const char *number);

/* False, with nothing written, for a command that is none of these. */
bool lobby_answer(Options *options, const Words *words, Buffer *out);

#endif
