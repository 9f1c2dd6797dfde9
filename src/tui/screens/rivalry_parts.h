/* The parts of a rivalry's page. */
#ifndef FELT_TUI_SCREENS_RIVALRY_PARTS_H
#define FELT_TUI_SCREENS_RIVALRY_PARTS_H

#include "rivalries.h"

enum { MAX_MEASURES = 4, LEAST_SCOREBOARD_ROWS = 5 };

/* What the players are compared by. */
typedef struct Measure {
    const char *label;
    Phrase texts[MAX_SEATS];
    double shares[MAX_SEATS]; /* Of a full bar. */
} Measure;

typedef struct Measures {
    Measure at[MAX_MEASURES];
    int32_t count;
} Measures;

Measures measures_of_rivalry(const Rivalry *rivalry);

/* Each player's name in their colour, above the matches that they have won. */
void draw_rivalry_scoreboard(Canvas canvas, const Rivalry *rivalry, const Seats *seats);

/* What stands for a player in a small space: an initial, or the seat's number if two are alike. */
Phrase rival_mark(const Seats *seats, int32_t seat);

#endif
