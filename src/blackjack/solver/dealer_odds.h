/* The chances of the dealer's final totals, from a flat list of every set of cards that the dealer
 * can end with. The idea of the list is Eric Farmer's.
 *
 * A hand's chance is its number of orders, times a falling factorial for each value in it, over one
 * for the whole shoe. The aces' part is kept for last, so that shoes that differ only in their
 * aces, about four at a time, share nearly all the work. */
#ifndef FELT_BLACKJACK_DEALER_ODDS_H
#define FELT_BLACKJACK_DEALER_ODDS_H

#include "felt/blackjack/casino.h"
#include "memo.h"

/* The totals 17 to 21, then a natural. What is left of 1 is a bust. */
enum { DEALER_TOTALS = 5, DEALER_NATURAL = DEALER_TOTALS, DEALER_OUTCOMES };

/* A 2, with soft 17 hit, has the longest list. */
enum {
    MOST_DEALER_HANDS = 1044,
    MOST_DEALER_STEMS = 800,
    MOST_DEALER_GROUPS = 320,
    MOST_DEALER_SHAPES = 96,
    MOST_DEALER_DRAWS = 12
};

/* A hand without its aces: an earlier stem and one more card, of which that held `copies`. */
typedef struct DealerStem {
    uint16_t parent;
    uint16_t card; /* Its value times MOST_DEALER_DRAWS, plus the copies. */
} DealerStem;

/* Hands whose aces and length are alike, and so the part of their chance that is kept for last. */
typedef struct DealerShape {
    uint8_t aces;
    uint8_t length;
} DealerShape;

/* Hands of one shape and total, which come together in the list. */
typedef struct DealerGroup {
    uint8_t shape;
    uint8_t total; /* From 0, for 17. */
    uint16_t end;
} DealerGroup;

typedef struct DealerHand {
    double orders;
    uint16_t stem;
    uint16_t group;
} DealerHand;

typedef struct DealerList {
    int32_t up; /* 0 until the list is made. */
    bool hits_soft_17;
    int32_t stem_count;
    int32_t group_count;
    int32_t hand_count;
    int32_t shape_count;
    DealerShape shapes[MOST_DEALER_SHAPES];
    DealerStem stems[MOST_DEALER_STEMS];
    DealerGroup groups[MOST_DEALER_GROUPS];
    DealerHand hands[MOST_DEALER_HANDS];
} DealerList;

void dealer_list_make(DealerList *list, int32_t up, bool hits_soft_17, Memo *scratch);

/* The part of the work that does not depend on the shoe's aces. */
typedef struct DealerSums {
    double of_shape[MOST_DEALER_SHAPES][DEALER_OUTCOMES];
    int32_t pips;
} DealerSums;

/* Two shoes take hardly longer than one, since they share every instruction. */
enum { SHOES_IN_SUM = 2 };

void dealer_sum(const DealerList *list, const Counts shoes[SHOES_IN_SUM],
                DealerSums sums[SHOES_IN_SUM]);

/* `shoe` includes the hole card. Returns false if the dealer may need more cards than it holds;
 * those are then taken to come in the proportions of `reserve`. */
bool dealer_odds(const DealerList *list, const DealerSums *sums, const Counts *shoe,
                 const Counts *reserve, double odds[DEALER_OUTCOMES]);

#endif
