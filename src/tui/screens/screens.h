/* The ways into each screen. */
#ifndef FELT_TUI_SCREENS_SCREENS_H
#define FELT_TUI_SCREENS_SCREENS_H

#include "felt/learn/drill.h"
#include "tui/kit/app.h"
#include "tui/table/screens.h"

/* `settings` is what the settings alone give. The lobby keeps it up to date. */
void open_lobby(App *app, Options *settings);

/* Edits `options`, which must outlive the screen, and then starts the game. */
void open_set_up(App *app, const Game *game, Options *options);

/* Starts a game, in place of the table `replaced` unless that is NULL. False, with the reason, if
 * the options do not allow it. */
bool open_new_table(App *app, const Game *game, const Options *options, Screen *replaced,
                    Phrase *error);

/* Sets `error` if the file cannot be loaded. */
void open_saved_game(App *app, const char *path, bool to_watch, Phrase *error);

/* Takes the session over. */
void open_session(App *app, Session *session, bool to_watch);

const View *view_of(const Game *game);

/* A picture of the table's cards or dice, above `text`. A NULL view gets the court cards. */
void draw_poster(Canvas canvas, const View *view, const char *text);

void change_set_up(Screen *table, const Game *game, const Setup *setup);

/* Takes the drill over. */
void open_drill(App *app, Drill *drill);

void open_learn(App *app);
void open_systems(App *app);
void open_past_games(App *app);
void open_statistics(App *app);
void open_settings(App *app);

#endif
