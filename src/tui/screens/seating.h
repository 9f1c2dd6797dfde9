/* A table's seats while they are being changed. Each keeps its place, even beside an empty one. */
#ifndef FELT_TUI_SCREENS_SEATING_H
#define FELT_TUI_SCREENS_SEATING_H

#include "felt/options/options.h"

enum { MOST_KNOWN = 12 };

typedef struct Seating {
    const Game *game;
    Phrase at[MAX_SEATS];  /* As --players has each; empty for an empty seat. */
    Phrase own[MAX_SEATS]; /* The person who sat or was typed there, to step back to. */
    Seat known[MOST_KNOWN];
    int32_t known_count;
} Seating;

const Option *players_option(void);

/* Whether it is a person's, and not "Player 2" or the like. */
bool seat_has_own_name(const Seat *seat);
int32_t seats_count_named(const Seats *seats);
bool seats_have_name(const Seats *seats, const char *name);

/* Looks the known players up, which reads every game's results. */
void seating_begin(Seating *seating, const Game *game, const Seats *seats);

/* Puts these people first among the known. */
void seating_know(Seating *seating, const Seats *seats);

Skill seating_skill(const Seating *seating, int32_t seat);

/* The seat as people read it. */
Phrase seating_label(const Seating *seating, int32_t seat);

/* The seat that has this name, or NO_SEAT. */
int32_t seating_find(const Seating *seating, const char *name);

/* Takes a name, "cpu" and the like, or nothing to empty the seat. A refusal changes nothing. */
bool seating_put(Seating *seating, int32_t seat, const char *text, Phrase *error);

/* Goes round the known players who have no seat, and with `to_anyone` the computers too. */
void seating_step(Seating *seating, int32_t seat, int32_t step, bool to_anyone);

/* An empty seat that the table needs gets its stand-in. */
bool seating_seats(const Seating *seating, Seats *seats, Phrase *error);

#endif
