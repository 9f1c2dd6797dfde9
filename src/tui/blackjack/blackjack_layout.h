/* Finds room for every card of every hand. Hands lie side by side while they can, overlapping and
 * then shrinking; when that fails, those that wait become lines of a list. */
#ifndef FELT_TUI_BLACKJACK_BLACKJACK_LAYOUT_H
#define FELT_TUI_BLACKJACK_BLACKJACK_LAYOUT_H

#include "cards.h"
#include "felt/blackjack/casino.h"

typedef struct HandPlace {
    int32_t row;
    int32_t column;
    CardSize size;
    int32_t step;
    Rect label; /* One row in a list, else two. */
} HandPlace;

typedef struct BlackjackLayout {
    HandPlace dealer;
    HandPlace hands[BLACKJACK_SEATS][MAX_SPLIT_HANDS];
    Rect plates[BLACKJACK_SEATS];
    int32_t headline_row; /* Negative when there is no room for it. */
} BlackjackLayout;

/* "312 left", and the columns that the shoe takes for it. */
Phrase shoe_text(int32_t left);
int32_t shoe_columns(void);

/* Leaves room for a card that is due. It depends on no card's face, so it gives none away. */
BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas board);

bool hand_is_in_play(const CasinoBlackjack *game, int32_t seat, int32_t hand);

#endif
