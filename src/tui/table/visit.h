/* One visit to a casino table: how the chips went, and the screen that shows it on leaving. */
#ifndef FELT_TUI_TABLE_VISIT_H
#define FELT_TUI_TABLE_VISIT_H

#include "felt/session/session.h"
#include "view.h"

enum { VISIT_POINTS = 256 };

typedef struct SeatVisit {
    Money net;
    int64_t rebuys;
    Money best_gain;    /* In one round. */
    int64_t best_round; /* With dice, the roll. */
    Money peak;
    Money chips[VISIT_POINTS];
} SeatVisit;

typedef struct Visit {
    const View *view;
    void *state; /* Its own copy of the game; NULL at a table with no chips. */
    void *ledger;
    Tally tally;
    Seats seats;
    int64_t results; /* Of all seats, to notice when more have come. */
    int64_t rounds;  /* That decided something. */
    int64_t stride;  /* Rounds to a point; it doubles whenever the points run out. */
    int32_t points;
    SeatVisit at[MAX_SEATS];
} Visit;

/* From this state; or, for NULL, from the start of the game. */
void visit_begin(Visit *visit, const View *view, const Setup *setup, const void *state);
void visit_add(Visit *visit, Action action);
void visit_free(Visit *visit);

/* It takes the visit over. */
void open_visit(App *app, Visit *visit);

#endif
