/* The tables as the lobby offers them. Each value comes from the command line; else from the last
 * game there, unless its setting has changed since; else from the settings. */
#ifndef FELT_TUI_SCREENS_OFFERS_H
#define FELT_TUI_SCREENS_OFFERS_H

#include "felt/store/lobby_memory.h"
#include "felt/store/results.h"
#include "tui/table/view.h"

enum { MAX_OFFERS = MODE_COUNT * MAX_GAMES };

typedef struct TableOffer {
    TableKey key;
    const View *view;
    Options options;
    bool is_name_guessed; /* Its one person may be any of several who have played. */
} TableOffer;

typedef struct TableOffers {
    Options *app_options;
    Options *settings; /* What the settings alone give. */
    LobbyMemory memory;
    Update update;         /* Of the memory's file, during a change. */
    CoachSetting coach;    /* When it was last looked at. */
    TableOffer *suggested; /* For the lobby to turn to; or NULL. */
    Phrase problem;        /* For the lobby to tell. */
    int32_t count;
    TableOffer at[MAX_OFFERS];
} TableOffers;

/* Both options must outlive it. Puts the remembered coach into `app_options`. */
void offers_open(TableOffers *offers, Options *app_options, Options *settings);
void offers_close(TableOffers *offers);

/* Gives someone who would sit alone, and nameless, the name of whoever played last; and a
 * tournament that has not been played, the people who sit together elsewhere. */
void offers_fill_in_names(TableOffers *offers, const LatestGames *latest);

/* NULL if the game has no such table. */
TableOffer *offers_find(TableOffers *offers, TableKey key);

/* These are remembered at once: a game's start, a game taken up again, a change on the settings
 * screen, and any change of the coach. */
void offers_note_game(TableOffers *offers, const Game *game, const Options *options);
void offers_note_visit(TableOffers *offers, const Game *game, const Setup *setup);
void offers_note_setting(TableOffers *offers, const Option *option);
void offers_note_coach(TableOffers *offers);

/* Who plays the Tour and the daily table. It is a guess until somebody has said. */
Phrase offers_lone_player(const TableOffers *offers);
bool offers_lack_lone_player(const TableOffers *offers);
void offers_note_lone_player(TableOffers *offers, const Seats *seats);

/* The computer's seat, if this is a game against it; else NULL. */
const Seat *offer_computer(const TableOffer *offer);
void offers_step_skill(TableOffers *offers, TableOffer *offer, int32_t step);

/* Whether to ask who is playing: two people new to the table, or one whose name is a guess. */
bool offers_lack_names(const TableOffers *offers, const TableOffer *offer);

/* The people who are seated together by name at another table; NULL if none are. */
const Seats *offers_named_group(const TableOffers *offers);

/* For when its seats have changed. */
void offers_fit_match(const TableOffers *offers, TableOffer *offer, int32_t seats_before);

/* A new pair is offered the match that every new pair is. */
void offers_seat(const TableOffers *offers, TableOffer *offer, const Seats *seats);

#endif
