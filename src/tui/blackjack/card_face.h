/* One side of a painted card, put together off the screen so that it can be moved and turned. */
#ifndef FELT_TUI_BLACKJACK_CARD_FACE_H
#define FELT_TUI_BLACKJACK_CARD_FACE_H

#include "tui/kit/canvas.h"

enum { TALLEST_FACE = 36, WIDEST_FACE = 27 * DOTS_PER_PIXEL, MOST_MARKS = RANK_TEN + 4 };

/* Text that is set over the pixels, at a cell of the card. */
typedef struct FaceMark {
    int32_t row;
    int32_t column;
    const char *text;
} FaceMark;

/* It covers the card's whole area, whose outermost dots are left for the edge and the shadow. */
typedef struct CardFace {
    int32_t rows; /* Of pixels. */
    int32_t dots;
    Tone ink;                                    /* For PIGMENT_SUIT and the marks. */
    uint8_t pigments[TALLEST_FACE][WIDEST_FACE]; /* PIGMENT_CLEAR is bare card. */
    FaceMark marks[MOST_MARKS];
    int32_t mark_count;
} CardFace;

static inline Tone card_tone(Card card)
{
    return card == CARD_HIDDEN ? TONE_BLUE : (Tone)(TONE_SPADES + card_suit(card));
}

/* Only the size of `area` matters. */
CardFace card_face(Gallery *gallery, PaintedSize size, Rect area, Card card);

#endif
