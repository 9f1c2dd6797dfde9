/* The game as it has been shown. Actions are settled and saved at once, then queue here, and reach
 * a second copy of the state only when their animation has landed. */
#ifndef FELT_TUI_TABLE_PLAYBACK_H
#define FELT_TUI_TABLE_PLAYBACK_H

#include "felt/options/options.h"
#include "felt/table/grade.h"
#include "felt/table/listener.h"
#include "felt/table/reactions.h"
#include "view.h"

typedef struct Playback {
    const View *view;
    const Setup *setup;
    Speed speed;
    void *state;
    void *other_state;
    void *seen;
    void *view_memory;
    Events events;
    Log log;
    bool reviews; /* The coach's remarks on what is shown go into the log. */
    Reviewer reviewer;
    Tally tally;
    Reactions reactions;
    Motion motion;
    int64_t started;
    int64_t duration;
    int64_t notice_duration; /* It follows the stage's own. */
    Action *queue;
    size_t capacity;
    size_t next;
    size_t count;
} Playback;

/* Each costs a search, so only the last of those that are skipped over are reviewed. */
enum { REVIEWED_MOVES = 40, REVIEWED_ACTIONS = 200 };

/* A point that a playback has passed, without its log. */
typedef struct Snapshot {
    void *state; /* Released with free(). */
    Tally tally;
    Reactions reactions;
    int64_t events; /* How many came before it. */
} Snapshot;

/* `setup` must outlive the playback. */
void playback_open(Playback *playback, const View *view, const Setup *setup, Speed speed);
void playback_close(Playback *playback);

/* Back to before the first action. */
void playback_rewind(Playback *playback);

/* Nothing may be queued. */
Snapshot playback_snapshot(const Playback *playback);

/* Back, or on, to that point. The log starts there. */
void playback_restore(Playback *playback, const Snapshot *snapshot);

void playback_queue(Playback *playback, Action action);

/* Shows an action at once. Nothing may be queued. */
void playback_skip(Playback *playback, Action action);

/* Moves the animation on to `now`, and returns the time of its next frame, or NEVER. */
int64_t playback_advance(Playback *playback, int64_t now);

/* Lands everything at once. */
void playback_finish(Playback *playback);

bool playback_is_busy(const Playback *playback);

/* These two go by what has been shown. */
static inline bool playback_is_over(const Playback *playback)
{
    return game_is_over(playback->view->game, playback->state);
}

static inline int32_t playback_turn(const Playback *playback)
{
    return playback->view->game->rules.turn(playback->state);
}

/* Whether what is shown is a tournament that goes on with every person out. */
bool playback_plays_itself(const Playback *playback);

Scene playback_scene(const Playback *playback);

/* A length of time at normal speed, at this one. */
int64_t at_speed(Speed speed, int64_t milliseconds);

#endif
