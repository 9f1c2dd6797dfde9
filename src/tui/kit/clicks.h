/* What could be clicked in the last few frames. A click counts only if it hits the same thing in
 * the frame that was on view as in one drawn now. So a screen is given no target but one that it
 * has just drawn, and need not check it. */
#ifndef FELT_TUI_KIT_CLICKS_H
#define FELT_TUI_KIT_CLICKS_H

#include "canvas.h"

enum { KEPT_FRAMES = 16 };

typedef struct SentFrame {
    int64_t number; /* Of the first frame with these hotspots. */
    Hotspot *hotspots;
    int32_t count;
} SentFrame;

/* The frames of one screen at one size, oldest first. A zeroed one has none. */
typedef struct Clicks {
    SentFrame frames[KEPT_FRAMES];
    int32_t count;
} Clicks;

void clicks_forget(Clicks *clicks);

/* Whether the display has other hotspots than the last frame that was noted. */
bool clicks_differ(const Clicks *clicks, const Display *display);
void clicks_note_frame(Clicks *clicks, const Display *display, int64_t number);

/* Fills in what the press has hit. False if that is not what it hit in the frame `seen`. */
bool clicks_resolve(const Clicks *clicks, const Display *display, int64_t seen, Press *press);

#endif
