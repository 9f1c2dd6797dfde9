/* Which frames have reached the terminal. A frame that matters asks for a receipt, which comes back
 * in order with the keys and clicks, so each press is known to have been made before or after it.
 * An animation waits while too many are owed: frames drop, and the picture never lags. */
#ifndef FELT_TUI_KIT_PACE_H
#define FELT_TUI_KIT_PACE_H

#include "felt/base/common.h"

/* Until a first receipt comes, a frame counts as seen once it is sent: some terminals never
 * answer. */
typedef struct Pace {
    bool answers;
    int64_t asked; /* Frames are numbered by it. */
    int64_t received;
    int64_t asked_at;
} Pace;

/* Asks for a receipt for all that has been sent, and returns its number. */
int64_t pace_ask(Pace *pace, int64_t now);
void pace_note_receipt(Pace *pace);

/* The number of the last frame that has been seen. Receipts long overdue are taken to be lost. */
int64_t pace_seen(const Pace *pace, int64_t now);

/* When to stop waiting, if at least `owed` receipts are still to come; else 0. */
int64_t pace_waits_until(const Pace *pace, int32_t owed, int64_t now);

#endif
