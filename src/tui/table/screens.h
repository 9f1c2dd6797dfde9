/* The ways into the screens of a table. */
#ifndef FELT_TUI_TABLE_SCREENS_H
#define FELT_TUI_TABLE_SCREENS_H

#include "felt/art/room.h"
#include "felt/session/session.h"
#include "view.h"

/* Lets the players change this set-up between matches. If they do, it closes `table` and opens the
 * new one in its place. */
typedef struct SetUpChanger {
    void (*open)(void *context, Screen *table, const Game *game, const Setup *setup);
    void *context;
} SetUpChanger;

/* These take the session over. */
void open_table(App *app, const View *view, Session *session, SetUpChanger change_set_up);
void open_replay(App *app, const View *view, Session *session);

/* Likewise, with the dice already rolling by themselves. With computers alone, a key closes it. */
void open_watched_table(App *app, const View *view, Session *session);

/* Where a challenge is played. */
typedef struct Venue {
    Phrase title;
    Room room;
    bool has_room;
} Venue;

/* It only borrows the session. Once the game is over, Enter closes the table. */
void open_challenge_table(App *app, const View *view, Session *session, const Venue *venue);

/* Starts a real game for the learner called `name`. It is zeroed where one is waiting already. */
typedef struct TableOpener {
    bool (*open)(void *context, App *app, const Game *game, const char *name, Phrase *error);
    void *context;
    bool is_withheld; /* With no `open`: what waits is not a table. */
} TableOpener;

/* For the player called `name`. */
void open_lesson(App *app, const View *view, int32_t index, const char *name, TableOpener opener);

/* Lets the system bet for the seat on turn at this table. */
void table_hand_over(Screen *table, const Script *script);

/* What a loaded game came to, from its start. False at a table with no chips. */
bool open_whole_visit(App *app, const View *view, const Session *session);

#endif
