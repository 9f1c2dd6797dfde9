/* The square that shows who has a seat. */
#ifndef FELT_TUI_TABLE_FACE_H
#define FELT_TUI_TABLE_FACE_H

#include "view.h"

/* Fills `square` with the initial of the seat's name. It is 8, 12 or 18 pixels high and about as
 * wide; a crowded table may cut it to 6 each way. */
void draw_face(const Scene *scene, int32_t seat, Canvas square);

#endif
