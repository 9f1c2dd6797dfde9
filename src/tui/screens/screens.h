/* The ways into each screen. `offers` are the lobby's tables, which remember what is played; it is
 * NULL if felt was started by a command, and so has no lobby. */
#ifndef FELT_TUI_SCREENS_SCREENS_H
#define FELT_TUI_SCREENS_SCREENS_H

#include "felt/sim/forecast.h"
#include "offers.h"
#include "tui/table/drill.h"
#include "tui/table/screens.h"

/* `settings` is what the settings alone give. The lobby keeps it up to date. */
void open_lobby(App *app, Options *settings);

/* These two edit the offer, and then start its game. `is_unasked` if the question of names came in
 * the way of a game, which Esc then goes on to. */
void open_set_up(App *app, TableOffers *offers, TableOffer *offer);
void open_names(App *app, TableOffers *offers, TableOffer *offer, bool is_unasked);

/* Asks for one name, and then opens the Tour or the daily table for it. */
typedef void LoneOpener(App *app, const char *name);
void open_lone_player(App *app, TableOffers *offers, LoneOpener *then);

/* Starts a game, in place of the table `replaced` unless that is NULL. False, with the reason, if
 * the options do not allow it. */
bool open_new_table(App *app, TableOffers *offers, const Game *game, const Options *options,
                    Screen *replaced, Phrase *error);

/* Sets `error` if the file cannot be loaded. */
void open_saved_game(App *app, TableOffers *offers, const char *path, bool to_watch, Phrase *error);

/* Takes the session over. */
void open_session(App *app, TableOffers *offers, Session *session, bool to_watch);

/* Computers play dice by their systems, and nothing is kept. */
void open_watching(App *app, TableOffers *offers);

void open_learn(App *app, TableOffers *offers);
void open_systems(App *app, TableOffers *offers);
void open_past_games(App *app, TableOffers *offers);
void open_settings(App *app, TableOffers *offers);
void open_statistics(App *app);

const View *view_of(const Game *game);

/* A picture of the table's cards or dice, above `text`. A NULL view gets the court cards. */
void draw_poster(Canvas canvas, const View *view, const char *text);

/* The same with a rival's portrait. */
void draw_rival_poster(Canvas canvas, const char *rival, const char *text);

/* The systems that can be kept for comparison, beside the one in focus. */
enum { MOST_TICKED = 3 };

/* The figures and the charts. `focus` is the system whose details are shown. */
void draw_forecast(const Forecast *forecast, const Script *focus, Canvas canvas);

#endif
