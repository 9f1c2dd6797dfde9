/* Cards and hands at every size. Line art, from the templates, serves any terminal. */
#ifndef FELT_TUI_BLACKJACK_CARDS_H
#define FELT_TUI_BLACKJACK_CARDS_H

#include "felt/blackjack/hand.h"
#include "tui/kit/canvas.h"

/* The two smallest show only the index, a compact card adds one large suit or a head, a normal one
 * is line art, and the rest are painted. */
typedef enum CardSize {
    CARD_LINE,
    CARD_SMALL,
    CARD_COMPACT,
    CARD_NORMAL,
    CARD_MEDIUM,
    CARD_LARGE,
    CARD_HUGE,
} CardSize;

/* Of a card that another overlaps, this many columns show: its edge, and "9♠" or "10". */
enum { CARD_STRIP = 3 };

/* The same for one size. Only a huge card, whose rank is painted, needs more. */
int32_t card_strip(CardSize size);

/* The largest size, no less than CARD_NORMAL, whose card fits in this room. */
CardSize card_size_within(Canvas canvas, int32_t rows, int32_t columns);

/* Where a card of this size lies with its corner at `row` and `column`. */
Rect card_area(Canvas canvas, CardSize size, int32_t row, int32_t column);

static inline Rect card_shape(Canvas canvas, CardSize size)
{
    return card_area(canvas, size, 0, 0);
}

/* Its dark edge and its shadow are inside its area, so cards may touch, overlap or step up. */
void draw_card(Canvas canvas, int32_t row, int32_t column, CardSize size, Card card);

/* A card on its way over: `width` goes from 1, flat, to 0, on its edge. What lies beneath shows on
 * either side. */
void draw_card_turning(Canvas canvas, Rect area, CardSize size, Card card, double width);

/* The lifted corner of a face-down card that lies in `area`: its rank and suit, and no more. */
void draw_card_corner(Canvas canvas, Rect area, CardSize size, Card card);

/* A face-down card on its way between two places. */
void draw_card_flying(Canvas canvas, Rect from, Rect to, CardSize size, double progress);

/* Two halves of a deck being riffled together. */
void draw_shuffle(Canvas canvas, int32_t row, CardSize size, double progress);

/* The columns from one card to the next that fit `count` cards in `columns`. */
int32_t cards_step(Canvas canvas, CardSize size, int32_t count, int32_t columns);
int32_t cards_width(Canvas canvas, CardSize size, int32_t count, int32_t step);

void draw_hand(Canvas canvas, int32_t row, int32_t column, CardSize size, int32_t step,
               const Hand *hand);

#endif
