/* Finds room for everything on the casino felt. The table's parts depend only on the window and the
 * number of seats; a seat's hands then share the room that it has. */
#ifndef FELT_TUI_BLACKJACK_LAYOUT_H
#define FELT_TUI_BLACKJACK_LAYOUT_H

#include "cards.h"
#include "felt/blackjack/casino.h"
#include "rail.h"

/* The cards of one hand, which step up to the right. A long hand goes on to further lines. */
typedef struct Fan {
    Rect area; /* Cards are cut to it. */
    CardSize size;
    bool ranks_only; /* There is no room even for cards of one row. */
    int32_t row;     /* Of the first card. */
    int32_t column;
    int32_t step;
    int32_t rise; /* The rows that it may climb. */
    int32_t in_a_line;
    int32_t line_rows; /* From one line to the next. */
} Fan;

typedef struct HandPlace {
    Fan fan;
    Rect tag; /* One row, for the result. An only hand's may lie on the edge of its cards. */
} HandPlace;

typedef struct SeatPlace {
    Rect area;
    Rect plate;  /* The face and the total, over a row for the name. */
    Rect chips;  /* Empty if the hands need its room. */
    Rect button; /* In a tournament, at the seat that has it, while there is room. */
    Rect side;   /* One row for the side bet, if the table has one, while there is room. */
    HandPlace hands[MAX_SPLIT_HANDS];
} SeatPlace;

typedef struct BlackjackLayout {
    Rail rail;
    Fan dealer;
    Rect dealer_label;
    Rect shoe; /* With the words beneath it, as is the tray. */
    Rect tray;
    Rect print; /* Between the dealer and the seats: for the rules, or a banner. */
    SeatPlace seats[BLACKJACK_SEATS];
} BlackjackLayout;

enum { SHOE_TEXT_ROWS = 2 };

/* Leaves room for a card that is due. It depends on no card's face, so it gives none away. */
BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas table);

Rect fan_card(const Fan *fan, Canvas table, int32_t index);

bool hand_is_in_play(const CasinoBlackjack *game, int32_t seat, int32_t hand);

#endif
