/* The Systems screen's parts. */
#ifndef FELT_TUI_SCREENS_SYSTEMS_H
#define FELT_TUI_SCREENS_SYSTEMS_H

#include "felt/options/scripts.h"
#include "felt/sim/forecast.h"
#include "tui/kit/form.h"
#include "tui/table/listing.h"

/* The rows above the list of systems. */
typedef enum VisitRow { ROW_BANKROLL, ROW_HOURS, VISIT_ROWS } VisitRow;

/* The one in focus is compared too. */
enum { MOST_TICKED = 3, STUDIED_VISITS = 200000 };

typedef struct SystemsScreen {
    Screen screen;
    const Game *game;
    Options options; /* Of the table, as the lobby would open it. */
    int32_t hours;
    ScriptList scripts;
    Systems ticked;
    int32_t chosen;  /* A VisitRow, or VISIT_ROWS more than a system's place. */
    int32_t first;   /* The first system in view. */
    Listing listing; /* Of the system in focus. */
    bool shows_text;
    Study *study;
    StudyStage stage;
    Forecast forecast;
    Phrase failure;
    Phrase note;
} SystemsScreen;

/* Its place among the ticked, or -1. */
int32_t systems_tick_of(const SystemsScreen *self, const Script *script);

void systems_draw(Screen *screen, const Frame *frame);

/* The figures and the charts. `focus` is the system whose details are shown. */
void draw_forecast(const Forecast *forecast, const Script *focus, Canvas canvas);

#endif
