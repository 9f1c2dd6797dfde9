/* Finds room for everything on the casino felt. Hands lie round the arc while they can,
 * overlapping and then shrinking; when that fails, they become lines of a list. */
#ifndef FELT_TUI_BLACKJACK_LAYOUT_H
#define FELT_TUI_BLACKJACK_LAYOUT_H

#include "cards.h"
#include "felt/blackjack/casino.h"
#include "rail.h"

/* A part for which there is no room is left empty. */
typedef struct HandPlace {
    CardSize size;
    int32_t step;
    Rect cards;
    Rect tag;    /* The total, and on the arc the name. */
    Rect note;   /* The result, or the bet if there is no circle. It may be the circle's top row. */
    Rect total;  /* For large numerals. */
    Rect circle; /* The betting circle. */
    Rect winnings; /* Beside the circle. */
} HandPlace;

typedef struct BlackjackLayout {
    Rail rail;
    bool is_list;
    HandPlace dealer;
    HandPlace hands[BLACKJACK_SEATS][MAX_SPLIT_HANDS];
    Rect names[BLACKJACK_SEATS]; /* The names in a list. */
    Rect shoe;                   /* With the words beneath it, as is the tray. */
    Rect tray;
    Rect print; /* Between the dealer and the seats: for the rules, or a banner. */
} BlackjackLayout;

enum { SHOE_TEXT_ROWS = 2 };

/* Leaves room for a card that is due. It depends on no card's face, so it gives none away. */
BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas table);

bool hand_is_in_play(const CasinoBlackjack *game, int32_t seat, int32_t hand);

/* A seat with no cards still has one place. */
static inline int32_t places_for(const CasinoBlackjack *game, int32_t seat)
{
    return max32(1, game->seats[seat].hand_count);
}

static inline bool rects_meet(Rect a, Rect b)
{
    return max32(a.row, b.row) < min32(a.row + a.rows, b.row + b.rows) &&
           max32(a.column, b.column) < min32(a.column + a.columns, b.column + b.columns);
}

#endif
