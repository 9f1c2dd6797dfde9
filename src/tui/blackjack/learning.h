/* What casino blackjack shows away from its table: in the lobby, in Learn and in the drills. */
#ifndef FELT_TUI_BLACKJACK_LEARNING_H
#define FELT_TUI_BLACKJACK_LEARNING_H

#include "felt/blackjack/learning.h"
#include "tui/table/view.h"

/* A jack, a queen, a king and an ace. */
void draw_court_cards(Canvas canvas);

/* The chart, coloured by `progress`, which must outlive the screen. */
void open_mastery_chart(App *app, const Setup *setup, const Progress *progress);

/* The chart, with the indexes that earn most in its cells. */
void open_index_chart(App *app, const Setup *setup);

extern const LearnPage COUNTING_PAGE;

void open_blackjack_drill(App *app, const View *view, Drill *drill);

/* For the count drill: cards as large as they fit, and the tray with a mark at each deck. */
void draw_flash(Canvas board, const Flash *flash);
void draw_judged_tray(Canvas board, const CountQuestion *question);

#endif
