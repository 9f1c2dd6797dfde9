/* Which frames have reached the terminal. A frame that matters asks for a receipt, which comes back
 * in order with the keys and clicks, so each press is known to have been made before or after it.
 * An animation waits while too many are owed: frames drop, and the picture never lags. */
#ifndef FELT_TUI_KIT_RECEIPTS_H
#define FELT_TUI_KIT_RECEIPTS_H

#include "canvas.h"

/* Until a first receipt comes, a frame counts as seen once it is sent: some terminals never
 * answer. */
typedef struct Receipts {
    bool answers;
    int64_t asked; /* Frames are numbered by it. */
    int64_t received;
    int64_t asked_at;
} Receipts;

/* Asks for a receipt for all that has been sent, and returns its number. */
int64_t receipts_ask(Receipts *receipts, int64_t now);
void receipts_note(Receipts *receipts);

/* The number of the last frame that has been seen. Receipts long overdue are taken to be lost. */
int64_t receipts_seen(const Receipts *receipts, int64_t now);

/* When to stop waiting, if at least `owed` receipts are still to come; else 0. */
int64_t receipts_waits_until(const Receipts *receipts, int32_t owed, int64_t now);

enum { KEPT_FRAMES = 16 };

typedef struct SentFrame {
    int64_t number; /* Of the first frame with these hotspots. */
    Hotspot *hotspots;
    int32_t count;
} SentFrame;

/* What could be clicked in the last few frames of one screen at one size, oldest first. A click
 * counts only if it hits the same thing in the frame that was on view as in one drawn now. So a
 * screen is given no target but one that it has just drawn, and need not check it. */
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
