/* What the two searches of a head-to-head round share. */
#ifndef FELT_BLACKJACK_DUEL_SEARCH_H
#define FELT_BLACKJACK_DUEL_SEARCH_H

#include "felt/blackjack/duel_player.h"

/* A hand draws at most three cards: these many sets of up to two, and of up to three, values. */
enum { PAIR_SETS = 66, TRIPLE_SETS = 286 };

typedef struct Side {
    Points points;
    int32_t count;
    bool stood;
    int32_t drawn[3]; /* Since the search began, rising, with zeros first. */
} Side;

typedef struct Remembered {
    uint64_t search;
    double value;
} Remembered;

typedef struct DuelSearch {
    uint64_t number; /* Entries from earlier searches are stale, and so need no clearing. */
    Counts unseen;
    Remembered memo[2][2][PAIR_SETS][TRIPLE_SETS];
} DuelSearch;

static inline Side side_plus(Side side, int32_t value)
{
    const int32_t middle = side.drawn[1];
    const int32_t high = side.drawn[2];
    return (Side){points_plus(side.points, value),
                  side.count + 1,
                  false,
                  {min32(value, middle), clamp32(value, middle, high), max32(value, high)}};
}

static inline int32_t side_pair_index(const Side *side)
{
    return side->drawn[2] * (side->drawn[2] + 1) / 2 + side->drawn[1];
}

DuelValues duel_estimate(DuelSearch *search, const DuelView *view);

#endif
