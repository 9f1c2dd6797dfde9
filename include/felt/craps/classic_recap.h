/* A match of classic craps looked back on: every game as its rolls, and how the totals fell. */
#ifndef FELT_CRAPS_CLASSIC_RECAP_H
#define FELT_CRAPS_CLASSIC_RECAP_H

#include "felt/craps/classic.h"
#include "felt/game/recap.h"

/* One shooter's game, from the come-out to the roll that decided it. */
typedef struct CrapsHand {
    size_t first; /* Among the recap's rolls. */
    int32_t count;
    int32_t seat;
    bool won;
} CrapsHand;

typedef struct CrapsRecap {
    Craps last; /* The state after the latest action. */
    uint8_t *rolls;
    size_t roll_count;
    size_t roll_capacity;
    CrapsHand *hands; /* In the order shot: round by round, seat by seat. */
    size_t hand_count;
    size_t hand_capacity;
    size_t longest; /* The first, of equals. */
    int64_t totals[HIGHEST_TOTAL + 1];
} CrapsRecap;

static inline const CrapsHand *craps_recap_hand(const CrapsRecap *recap, int32_t seat,
                                                int32_t round)
{
    return &recap->hands[(size_t)round * (size_t)recap->last.seat_count + (size_t)seat];
}

/* How often the true odds would give this total in as many rolls. */
static inline double craps_recap_due(const CrapsRecap *recap, int32_t total)
{
    return (double)recap->roll_count * dice_ways(total) / DICE_OUTCOMES;
}

Phrase craps_recap_longest(const CrapsRecap *recap, const Voice *voice);

extern const RecapKind CRAPS_RECAP;

#endif
