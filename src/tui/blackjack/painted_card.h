/* Lays a painted card on whatever has been drawn, with its corners, edge and shadow. */
#ifndef FELT_TUI_BLACKJACK_PAINTED_CARD_H
#define FELT_TUI_BLACKJACK_PAINTED_CARD_H

#include "tui/kit/canvas.h"

static inline Tone card_tone(Card card)
{
    return card == CARD_HIDDEN ? TONE_BLUE : (Tone)(TONE_SPADES + card_suit(card));
}

/* An index is in inverse video, so that its suit is never taken for a pip. */
void draw_badge(Canvas canvas, int32_t row, int32_t column, Card card, const char *text);

/* Only a face-down card may start on an odd row of pixels. `width` goes from 1, flat, to 0, on its
 * edge. */
void draw_painted_card(Canvas canvas, Rect pixels, PaintedSize size, Card card, double width);
void draw_compact_card(Canvas canvas, Rect area, Card card, double width);

/* Nothing but the card itself, its edge and its shadow. */
void draw_bare_card(Canvas canvas, Rect area);

#endif
