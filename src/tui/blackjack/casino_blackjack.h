/* The casino blackjack view: casino_blackjack.c has its keys and panel, casino_blackjack_board.c
 * puts its felt together, and each of the other files draws one part of that. */
#ifndef FELT_TUI_BLACKJACK_CASINO_BLACKJACK_H
#define FELT_TUI_BLACKJACK_CASINO_BLACKJACK_H

#include "blackjack_layout.h"
#include "tui/table/chips.h"

typedef enum Moment {
    MOMENT_NONE,
    MOMENT_NATURAL,
    MOMENT_DEALER_BUSTS,
    MOMENT_WIN,
    MOMENT_PUSH,
    MOMENT_BUST,
    MOMENT_SURRENDER,
    MOMENT_DEALER_NATURAL,
    MOMENT_LOSS,
    MOMENT_COUNT
} Moment;

/* How things have gone for the people at the table, or for all its seats if there are none. */
typedef struct Outcome {
    Moment moment;
    Money net;
    int32_t hands; /* 0 while the round goes on. */
    int32_t seats;
    int32_t seat; /* The last of them. */
} Outcome;

/* Of the round that has just ended, until the next move; or of a card that is landing. */
Outcome blackjack_outcome(const Scene *scene);
Phrase blackjack_headline(const Scene *scene);
Money seat_gain(const BlackjackSeat *seat);

/* What every part of one frame is drawn from. */
typedef struct Felt {
    const Scene *scene;
    const CasinoBlackjack *game;
    Canvas canvas;
    BlackjackLayout layout;
    Outcome outcome;
} Felt;

void draw_blackjack_board(const Scene *scene, Canvas table);

/* The house rules. */
void draw_print(const Felt *felt);
void draw_moment(const Felt *felt);
void draw_shoe_and_tray(const Felt *felt);
void draw_discards(Canvas tray, int32_t cards, int32_t shoe);

/* A seat's circles, chips and words, but not its cards. */
void draw_seat(const Felt *felt, int32_t seat);
void draw_betting_circle(Canvas canvas, Rect area, Tone ink);

void draw_dealer_label(const Felt *felt);
void draw_total(const Felt *felt, int32_t seat, int32_t hand);
void draw_result(Canvas note, const BetHand *own, bool centred);

/* On the seat's colour, with the total of `own` unless that is NULL. */
void draw_name(const Felt *felt, Rect area, int32_t seat, bool marked, const BetHand *own);

/* Every hand, and any card that is on its way. */
void draw_all_cards(const Felt *felt);

/* How long the scene's stage takes. */
int32_t blackjack_duration(const Scene *scene);

/* From 0 to 1: how far chips have been paid or swept, once the card that decided it has turned. */
double settling_progress(const Scene *scene);

void draw_blackjack_picture(Canvas canvas);

/* The strategy chart for the table's rules, with the present hand marked. */
void open_chart(App *app, const Scene *scene);

static inline int32_t middle_column(Rect area)
{
    return area.column + area.columns / 2;
}

#endif
