/* The screen of a drill. A game whose drill needs more builds its screen from these parts. */
#ifndef FELT_TUI_TABLE_DRILL_H
#define FELT_TUI_TABLE_DRILL_H

#include "closing.h"
#include "felt/learn/drill.h"
#include "playback.h"
#include "tui/kit/field.h"

enum { SET_SIZE = 10 };

typedef struct DrillSet {
    int32_t number; /* From 1. */
    int32_t answered;
    Marks marks;
    ClosingRow misses[SET_SIZE];
    int32_t miss_count;
    bool is_graded;
} DrillSet;

typedef struct DrillScreen {
    Screen screen;
    Drill *drill;
    DrillSet set;
    TableOpener opener;
    DrillQuestion shown;
    int64_t shown_number; /* From 1. */
    bool explains;        /* An answer, whose question is still on the table. */
    const char *prelude;  /* While this is said in the question's place, no answer is asked for. */
    Playback playback;
    Buttons buttons;
    Field answer;
    Phrase note;
    Tone note_ink;
} DrillScreen;

/* These take the drill over. The second is for a struct of `size` bytes that begins with a
 * DrillScreen. */
void open_drill(App *app, const View *view, Drill *drill, TableOpener opener);
void *drill_screen_open(App *app, const ScreenKind *kind, size_t size, const View *view,
                        Drill *drill);

/* The table that the question sets. */
void drill_draw_board(const DrillScreen *self, const Frame *frame);

/* The title, the question and the set. It returns the panel, for more to be added. */
Panel drill_draw_around(const DrillScreen *self, const Frame *frame, Hotkey more,
                        const char *label);

/* As in ScreenKind. */
void drill_press(Screen *screen, Press press);
int64_t drill_wake(Screen *screen, int64_t now);
void drill_screen_close(Screen *screen);

#endif
