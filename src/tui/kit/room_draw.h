/* Draws a room of the Tour: its felt, its emblem and its scene. */
#ifndef FELT_TUI_KIT_ROOM_DRAW_H
#define FELT_TUI_KIT_ROOM_DRAW_H

#include "canvas.h"
#include "felt/art/room.h"

/* Gives the whole of this frame the room's felt and rail, so call it first in each `draw`. The next
 * frame starts with the theme's own again. Only the felt theme, in 256 colours, changes. */
void dress_in_room(Canvas canvas, const Room *room);

typedef enum EmblemSize { EMBLEM_SMALL, EMBLEM_LARGE } EmblemSize;

/* In cells. */
static inline Rect emblem_area(EmblemSize size)
{
    return size == EMBLEM_LARGE ? (Rect){0, 0, 5, 10} : (Rect){0, 0, 4, 8};
}

/* At the canvas's top left, in pixels or in line art. */
void draw_emblem(Canvas canvas, const Room *room, EmblemSize size, bool is_lit);

/* Fills the canvas. The subject stands at the right, in the lowest ten rows, or in twice as many on
 * a canvas from 130 x 26. The sky above that is dark enough for bright text. In line art only the
 * lowest five rows are drawn on. */
void draw_room_scene(Canvas canvas, const Room *room);

#endif
