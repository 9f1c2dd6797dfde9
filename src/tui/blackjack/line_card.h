/* Cards in line art, which any terminal can show. */
#ifndef FELT_TUI_BLACKJACK_LINE_CARD_H
#define FELT_TUI_BLACKJACK_LINE_CARD_H

#include "tui/kit/canvas.h"

/* `face` is the inside of the card as it lies flat, cut to what shows of it. The largest template
 * that fits is centred there. */
void draw_line_art(Canvas face, Card card);

#endif
