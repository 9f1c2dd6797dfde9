/* The tables as the lobby offers them. Each value comes from the command line; else from the last
 * game there, unless its setting has changed since; else from the settings. */
#ifndef FELT_TUI_SCREENS_OFFERS_H
#define FELT_TUI_SCREENS_OFFERS_H

#include "felt/store/lobby_memory.h"
#include "tui/table/view.h"

enum { MAX_OFFERS = 2 * MAX_GAMES };

typedef struct Offer {
    TableKey key;
    const View *view;
    Options options;
} Offer;

typedef struct Offers {
    Options *app_options;
    Options *settings; /* What the settings alone give. */
    LobbyMemory memory;
    Update update;      /* Of the memory's file, during a change. */
    CoachSetting coach; /* When it was last looked at. */
    Phrase problem;     /* With the memory's file, and yet to be told. */
    int32_t count;
    Offer at[MAX_OFFERS];
} Offers;

/* Both options must outlive it. Puts the remembered coach into `app_options`. */
void offers_open(Offers *offers, Options *app_options, Options *settings);
void offers_close(Offers *offers);

/* The offer that these seats belong under. */
Offer *offers_find(Offers *offers, const Game *game, const Seats *seats);

/* These are remembered at once: a game's start, a game taken up again, a change on the settings
 * screen, and any change of the coach. */
void offers_note_game(Offers *offers, const Game *game, const Options *options);
void offers_note_visit(Offers *offers, const Game *game, const Seats *seats);
void offers_note_setting(Offers *offers, const Option *option);
void offers_note_coach(Offers *offers);

/* The computer's seat, if this is a game against it; else NULL. */
const Seat *offer_computer(const Offer *offer);
void offers_step_skill(Offers *offers, Offer *offer, int32_t step);

/* Whether two people are about to play here for the first time, one of them nameless. */
bool offers_lack_names(const Offers *offers, const Offer *offer);

/* The people who are seated together by name at another table; NULL if none are. */
const Seats *offers_company(const Offers *offers);

/* A new pair is offered the match that every new pair is. */
void offers_seat(const Offers *offers, Offer *offer, const Seats *seats);

#endif
