/* Lays a painted card on whatever has been drawn, with its corners, edge and shadow. */
#ifndef FELT_TUI_BLACKJACK_PAINTED_CARD_H
#define FELT_TUI_BLACKJACK_PAINTED_CARD_H

#include "card_face.h"

/* `y` is in pixels, and must be even for a face with marks. `width` goes from 1, flat, to 0, on its
 * edge. */
void draw_painted_card(Canvas canvas, int32_t y, int32_t column, const CardFace *face,
                       double width);

#endif
