/* The highlight on the casino craps table, and the ways that it moves. It draws nothing. */
#ifndef FELT_TUI_CRAPS_CURSOR_H
#define FELT_TUI_CRAPS_CURSOR_H

#include "layout.h"

typedef struct Cursor {
    Page page;
    int32_t target;
    Spot spot;             /* What the keys and buttons act on. */
    Spot touched;          /* The last on this page that Enter was pressed on, or NO_SPOT. */
    Spot last[PAGE_COUNT]; /* Where it was on each page. */
    int32_t chip;
    bool point_was_on;
    bool taking; /* Enter takes bets down. */
} Cursor;

Cursor cursor_start(int32_t chip);

/* Turns the page too, if the target is out of view. */
void cursor_point(Cursor *cursor, BoardSpec spec, int32_t target);
void cursor_turn(Cursor *cursor, Page page);

/* To what lies that way. False at the edge. */
bool cursor_move(Cursor *cursor, BoardSpec spec, int32_t down, int32_t right);

/* To the same bet on the next number, or on the one before for a `step` of -1. */
void cursor_step_number(Cursor *cursor, BoardSpec spec, int32_t step);

/* More on the line is a poor bet once a point is on, so it goes to the odds, and back. */
void cursor_follow_point(Cursor *cursor, bool on);

#endif
