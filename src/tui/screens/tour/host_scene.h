/* Draws a stop's host in the room's scene, with a headline and a remark. */
#ifndef FELT_TUI_SCREENS_TOUR_HOST_SCENE_H
#define FELT_TUI_SCREENS_TOUR_HOST_SCENE_H

#include "tui/table/screens.h"

enum { HOST_SEAT = 1 };

typedef struct HostScene {
    const Venue *venue;
    const Seat *host;
    const char *mood; /* Its token. */
    const char *headline;
    const char *remark;
    double confetti;   /* How far it has fallen, from 0 for none to 1. */
    int32_t band_rows; /* At the foot, left free for the caller. */
} HostScene;

/* Returns the band, as far as the portrait leaves it free. */
Canvas draw_host_scene(Canvas canvas, const HostScene *scene);

#endif
