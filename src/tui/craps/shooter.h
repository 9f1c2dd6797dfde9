/* Draws the shooter's hand from its templates, at the scale of the dice. */
#ifndef FELT_TUI_CRAPS_SHOOTER_H
#define FELT_TUI_CRAPS_SHOOTER_H

#include "tui/kit/canvas.h"

typedef struct ShooterHand {
    Grip grip;
    double y; /* The middle of the palm, in pixels. */
    double x;
    double die_side; /* Two of these lie across the palm. */
    Tone cuff;
} ShooterHand;

/* Its sleeve runs to the foot of the canvas. */
void draw_shooter_hand(Canvas canvas, const ShooterHand *hand);

#endif
