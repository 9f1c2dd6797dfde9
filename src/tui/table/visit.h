/* One visit to a casino table: how the chips went, and the screen that shows it on leaving. */
#ifndef FELT_TUI_TABLE_VISIT_H
#define FELT_TUI_TABLE_VISIT_H

#include "felt/session/session.h"
#include "tui/kit/app.h"

enum { VISIT_POINTS = 256 };

typedef struct SeatVisit {
    Money net_at_start;
    Money net;
    int64_t rebuys_at_start;
    int64_t rebuys;
    Money best_gain; /* In one round. */
    int64_t best_round;
    Money peak;
    Money chips[VISIT_POINTS];
} SeatVisit;

typedef struct Visit {
    const Game *game;
    Seats seats;
    int64_t results; /* Of all seats, to notice when more have come. */
    int64_t rounds;  /* That decided something. */
    int64_t stride;  /* Rounds to a point; it doubles whenever the points run out. */
    int32_t points;
    SeatVisit at[MAX_SEATS];
} Visit;

void visit_begin(Visit *visit, const Session *session);

/* Takes note of the round, if one has ended since the last call. */
void visit_update(Visit *visit, const Session *session);

void open_visit(App *app, const Visit *visit);

#endif
