/* What a game gathers as a match is played, and tells once it is over: a story, and figures. */
#ifndef FELT_GAME_RECAP_H
#define FELT_GAME_RECAP_H

#include "felt/game/story.h"

/* `recap` is the game's own struct. All zero, it is that of a match yet to begin. */
struct RecapKind {
    size_t size;
    void (*begin)(void *recap, const Game *game, const Setup *setup); /* May be NULL. */
    /* Takes each action with the state after it. It only takes notes, and costs next to nothing. */
    void (*hear)(void *recap, const void *state, Action action, const Events *events);
    void (*release)(void *recap); /* What it holds, not the struct itself. */

    /* The rest is for a match that is over, when no card is a secret. `work` does a few
     * milliseconds of the sums, and says whether they are done. NULL where there are none. */
    bool (*work)(void *recap);
    /* Until the sums are done, it has only the result and the rounds. */
    void (*narrate)(const void *recap, const Voice *voice, Story *story);
    void (*tell)(const void *recap, const Voice *voice, Buffer *out); /* The figures. */
    void (*json)(const void *recap, Json *json);
};

#endif
