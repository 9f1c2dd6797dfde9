/* The parts of the head-to-head table's view. */
#ifndef FELT_TUI_BLACKJACK_DUEL_PARTS_H
#define FELT_TUI_BLACKJACK_DUEL_PARTS_H

#include "duel_layout.h"
#include "tui/table/view.h"

enum { DUEL_NAME_COLUMNS = 16 }; /* In a sentence, which must keep its end. */

typedef enum MomentKind {
    MOMENT_NONE,
    MOMENT_NATURAL,
    MOMENT_BUST,
    MOMENT_ROUND, /* Won by the seat, or tied. */
    MOMENT_MATCH,
} MomentKind;

typedef struct Moment {
    MomentKind kind;
    int32_t seat;
} Moment;

static inline bool duel_is_natural(const Hand *hand)
{
    return hand->count == 2 && hand_total(hand) == BLACKJACK;
}

/* What there is to mark, going only by the cards that everyone sees. */
Moment duel_moment(const Duel *duel);

/* Whether the move that has just landed brought it about. */
bool duel_moment_is_fresh(const Scene *scene);

/* From 0, as it comes about, to 1, where it rests. */
double duel_moment_progress(const Scene *scene);

/* The words in the band, and whatever falls on bare felt: cards and plaques go on top. */
void draw_duel_moment(const Scene *scene, Canvas board, const DuelLayout *layout);

/* In the same band: it tells the seat that is not on turn to look away. */
void draw_duel_warning(const Scene *scene, Canvas board, const DuelLayout *layout);

/* A cup, in the middle of `area`. */
void draw_duel_trophy(Canvas canvas, Rect area, Tone ribbon, double progress);

/* A seat's name, total and keys. */
void draw_duel_seat(const Scene *scene, Canvas board, const DuelLayout *layout, int32_t seat);

void draw_duel_board(const Scene *scene, Canvas board);
void draw_duel_panel(const Scene *scene, Panel *panel);
void draw_duel_picture(Canvas canvas);

#endif
