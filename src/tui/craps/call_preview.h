/* What a call would do, in words and as lights on the layout. */
#ifndef FELT_TUI_CRAPS_CALL_PREVIEW_H
#define FELT_TUI_CRAPS_CALL_PREVIEW_H

#include "casino.h"

typedef struct CallPreview {
    bool is_refused;
    Phrase text; /* What it does and costs, or why it is refused. */
    SpotSet lit;
    SpotSet working; /* Those of them that would then work. */
    Money added[SPOT_COUNT];
} CallPreview;

/* Tries any move on a copy of the table. */
CallPreview call_preview(const Scene *scene, Action action);

/* Over the board as it has been drawn. A spot out of view lights its page's tab. */
void draw_call_lights(const Scene *scene, const CallPreview *preview, Canvas board);

#endif
