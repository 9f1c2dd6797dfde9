/* The parts of the head-to-head view. Each file uses only those that are listed above it. */
#ifndef FELT_TUI_BLACKJACK_DUEL_H
#define FELT_TUI_BLACKJACK_DUEL_H

#include "both_tables.h"
#include "felt/blackjack/casino.h"
#include "felt/blackjack/duel.h"

enum { LETTER_PIXELS = 5 }; /* The height at a scale of 1. */

typedef enum DuelOutcomeKind {
    DECIDED_NONE,
    DECIDED_NATURAL,
    DECIDED_BUST,
    DECIDED_ROUND, /* Won by the seat, or tied. */
    DECIDED_MATCH,
} DuelOutcomeKind;

typedef struct DuelOutcome {
    DuelOutcomeKind kind;
    int32_t seat;
} DuelOutcome;

/* The largest scale of lettering that is no taller than `rows`; at least 1. */
static inline int32_t duel_scale_within(int32_t rows)
{
    return max32(1, 2 * rows / LETTER_PIXELS);
}

/* duel_outcome.c: what there is to announce, going only by the cards that everyone sees. */
DuelOutcome duel_outcome(const Duel *duel);

/* Whether the move that has just landed brought it about. */
bool duel_outcome_is_fresh(const Scene *scene);

/* From 0, as it comes about, to 1, where it rests. */
double duel_outcome_progress(const Scene *scene);
Phrase duel_headline(const Scene *scene);

/* The words between the hands, and whatever falls on bare felt: everything else goes on top. */
void draw_duel_outcome(const Scene *scene, Canvas board, Rect between_hands);

/* duel_board.c, duel_recap.c and pictures.c */
void draw_duel_board(const Scene *scene, Canvas board);
void draw_duel_recap(const Scene *scene, Canvas board);
void draw_duel_picture(Canvas canvas);

#endif
