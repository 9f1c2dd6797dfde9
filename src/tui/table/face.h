/* Who has a seat: a face, and a name for where there is little room. */
#ifndef FELT_TUI_TABLE_FACE_H
#define FELT_TUI_TABLE_FACE_H

#include "view.h"

/* Fills `square` with a rival's portrait, or else the initial of the seat's name. It is 8, 12 or 18
 * pixels high and about as wide; a crowded table may cut it to 6 each way. */
void draw_face(const Scene *scene, int32_t seat, Canvas square);

/* "Moss" for Captain Moss. Any other name is whole. */
const char *scene_short_name(const Scene *scene, int32_t seat);

#endif
