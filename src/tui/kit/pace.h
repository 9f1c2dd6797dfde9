/* A slow link holds more than a second of frames in its buffers. So each frame of an animation asks
 * for a receipt, and none is drawn while too many are owed: frames drop, and the picture never
 * lags. */
#ifndef FELT_TUI_KIT_PACE_H
#define FELT_TUI_KIT_PACE_H

#include "felt/base/common.h"

/* A zeroed one draws every frame, as it must for a terminal that never answers. */
typedef struct Pace {
    bool answers;
    int32_t owed;
    int64_t asked_at;
} Pace;

/* When the next frame may be drawn, unless a receipt comes first; 0 for now. */
int64_t pace_held_until(const Pace *pace, int64_t now);

void pace_note_frame(Pace *pace, int64_t now);
void pace_note_receipt(Pace *pace);

#endif
