/* Where things lie on the head-to-head table: a plaque and a row of cards for each seat, a band for
 * words between the rows, and the deck at the band's end. */
#ifndef FELT_TUI_BLACKJACK_DUEL_LAYOUT_H
#define FELT_TUI_BLACKJACK_DUEL_LAYOUT_H

#include "cards.h"
#include "felt/blackjack/duel.h"

enum { LETTER_PIXELS = 5 }; /* The height of lettering at a scale of 1. */

typedef struct DuelLayout {
    CardSize size;
    bool has_plates; /* Plaques are too narrow for names, which get a row of their own. */
    Rect plates[DUEL_SEATS];
    Rect plaques[DUEL_SEATS];
    Rect hands[DUEL_SEATS];
    int32_t pointer; /* The columns between a plaque and its hand. */
    Rect band;
    Rect deck; /* Its top card. */
} DuelLayout;

DuelLayout duel_lay_out(Canvas board);

/* The columns from one card to the next in a hand of `count`. */
int32_t duel_step(Canvas board, const DuelLayout *layout, int32_t count);

/* The largest scale of lettering that is no taller than `rows`; at least 1. */
int32_t duel_scale_within(int32_t rows);

#endif
