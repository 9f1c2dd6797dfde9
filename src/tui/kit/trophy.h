/* The winner's cup. */
#ifndef FELT_TUI_KIT_TROPHY_H
#define FELT_TUI_KIT_TROPHY_H

#include "canvas.h"

/* The cells that it takes. */
static inline Rect trophy_shape(Canvas canvas, bool is_large)
{
    return !canvas_is_solid(canvas) ? (Rect){0, 0, 7, 11}
           : is_large               ? (Rect){0, 0, 11, 20}
                                    : (Rect){0, 0, 6, 12};
}

/* As large as fits. It rises into `area` as `progress` goes from 0 to 1. */
void draw_trophy(Canvas canvas, Rect area, Tone ribbon, double progress);

#endif
