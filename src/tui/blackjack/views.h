/* The views of the two blackjack tables. */
#ifndef FELT_TUI_BLACKJACK_VIEWS_H
#define FELT_TUI_BLACKJACK_VIEWS_H

#include "felt/learn/drill.h"
#include "tui/table/view.h"

extern const View DUEL_VIEW;
extern const View CASINO_BLACKJACK_VIEW;

/* A jack, a queen, a king and an ace, for screens that belong to no table. */
void draw_court_cards(Canvas canvas);

/* The chart, coloured by `progress`, which must outlive the screen. */
void open_mastery_chart(App *app, const Setup *setup, const Progress *progress);

/* For the count drill: cards as large as they fit, and the tray with a mark at each deck. */
void draw_flash(Canvas board, const Flash *flash);
void draw_judged_tray(Canvas board, const DrillQuestion *question);

#endif
