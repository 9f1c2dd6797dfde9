/* The ways into the Tour's screens, and into those of any other challenge. */
#ifndef FELT_TUI_SCREENS_TOUR_TOUR_H
#define FELT_TUI_SCREENS_TOUR_TOUR_H

#include "felt/base/date.h"
#include "felt/tour/challenge.h"
#include "tui/table/screens.h"

/* The map of this player's run. */
void open_tour(App *app, const char *name);

/* If the session is a stop's, takes it over and opens its table, with the map beneath. */
bool open_tour_game(App *app, Session *session);

/* The same two for the daily table. */
void open_daily(App *app, const char *name, Date day);
bool open_daily_game(App *app, Session *session);

/* Only borrows the session: the screen beneath sees whether it is over when it is uncovered.
 * `standing` follows the stop's name in the title, as "2 lives" does. */
void open_challenge(App *app, Session *session, const Stop *stop, const char *standing);

/* What a finished challenge meant. Only `go_on` is needed. */
typedef struct StopEnding {
    Phrase lines[2];   /* Under the picture. */
    Phrase go_on;      /* The label of the button that closes the result. */
    bool plays_again;  /* That button then reaches the screen beneath as HOTKEY_GO_ON. */
    bool can_practise; /* That screen takes HOTKEY_PRACTISE. */
    bool has_stars;
    bool has_lives;
    bool lost_life;
    int32_t lives; /* That are left. */
} StopEnding;

/* Takes the session and the verdict over. */
void open_challenge_result(App *app, Session *session, const Stop *stop, StopVerdict verdict,
                           const StopEnding *ending);

/* Shows each mistake on the table as it stood. All that it is given must outlive it. */
void open_review(App *app, const Session *session, const StopVerdict *verdict, const Venue *venue,
                 bool can_practise);

/* "Blackjack tournament, 12 rounds · $1,000 each" */
Phrase stop_game_text(const Stop *stop, const Setup *setup);

void open_stop_rules(App *app, const Stop *stop, const Setup *setup);

Venue venue_of(const Stop *stop);
const char *venue_short_name(const Venue *venue);

/* By its name, over a screen that is not a table. Sets `error` if there is none such. */
void open_exercise(App *app, const char *name, bool is_drill, const Setup *setup, Phrase *error);

#endif
