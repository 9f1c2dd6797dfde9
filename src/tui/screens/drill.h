/* The screen of a drill. Its looks are in drill_draw.c. */
#ifndef FELT_TUI_SCREENS_DRILL_H
#define FELT_TUI_SCREENS_DRILL_H

#include "felt/learn/drill.h"
#include "tui/kit/field.h"
#include "tui/table/playback.h"

typedef enum DrillStage {
    DRILL_IS_READY, /* To show the cards that are to be counted. */
    DRILL_FLASHES,
    DRILL_ASKS,
    DRILL_EXPLAINS, /* A miss, whose question is still on the table. */
} DrillStage;

typedef struct DrillScreen {
    Screen screen;
    Drill *drill;
    DrillQuestion shown;
    DrillStage stage;
    Playback playback;
    int32_t flash;
    int64_t flash_due; /* When the next comes; 0 before this one has been timed. */
    bool is_between;   /* Two flashes, so that two like cards are seen to be two. */
    Buttons buttons;
    Field answer;
    Phrase note;
    Tone note_ink;
} DrillScreen;

void drill_draw(Screen *screen, const Frame *frame);

#endif
