/* The ways into each screen. */
#ifndef FELT_TUI_SCREENS_SCREENS_H
#define FELT_TUI_SCREENS_SCREENS_H

#include "tui/app.h"
#include "tui/table/view.h"

void open_lobby(App *app);

/* Edits `options`, which must outlive the screen, and then starts the game. */
void open_set_up(App *app, const Game *game, Options *options);

/* Starts a game. False, with the reason, if the options do not allow it. */
bool open_new_table(App *app, const Game *game, const Options *options, Phrase *error);

/* Sets `error` if the file cannot be loaded. */
void open_saved_game(App *app, const char *path, bool to_watch, Phrase *error);

/* These screens take the session over. */
void open_table(App *app, Session *session);
void open_replay(App *app, Session *session);

void open_log(App *app, const View *view, const Scene *scene);
void open_chart(App *app, const Scene *scene); /* Of casino blackjack. */
void open_past_games(App *app);
void open_statistics(App *app);
void open_settings(App *app);

/* A NULL view gives the help of the lobby. */
void open_help(App *app, const View *view, uint32_t places);

/* Takes `text` over. Lines that start with "# " are headings, and indented ones are not joined. */
void open_pager(App *app, const char *title, Buffer *text, bool from_end);

enum { MAX_MENU_ITEMS = 16 };

typedef struct Menu {
    Hotkey items[MAX_MENU_ITEMS];
    int32_t count;
} Menu;

/* The choice reaches the screen below as a press of that hotkey. */
void open_menu(App *app, const Menu *menu);

#endif
