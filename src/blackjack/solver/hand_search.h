/* The search of one hand against one up card.
 *
 * Where the dealer peeks, every value here counts a natural as zero instead of leaving it out.
 * Cards are then drawn with their plain chances, and one division at the end gives the value after
 * the peek. With no peek, a natural is a loss like any other. */
#ifndef FELT_BLACKJACK_HAND_SEARCH_H
#define FELT_BLACKJACK_HAND_SEARCH_H

#include "dealer_odds.h"
#include "felt/blackjack/casino_solver.h"

struct Solver {
    HouseRules rules;
    int32_t up;
    const Chart *chart; /* To play by; NULL for best play. */
    Counts shoe;
    Counts reserve;
    CardSet removed; /* From the shoe that the search began with. */
    /* Two values, which are only hints of the shoes that the search will ask about next. */
    int32_t last_drawn;
    int32_t next_pair;    /* While a resplit has more pair cards to take out; else 0. */
    bool ran_dry;         /* The shoe may run out in the round, so the values are estimates. */
    bool has_whole_hands; /* A Holding has all its cards, and not only those drawn in the search. */
    DealerList lists[VALUE_TEN + 1];
    Memo dealer; /* By `removed`: hands that take the same cards share the dealer's odds. */
    Memo hands;
};

/* A hand in the search. Its cards are out of the solver's shoe. */
typedef struct Holding {
    Points points;
    CardSet cards;      /* With the paired value on top, after a split. */
    int32_t more_pairs; /* Further pair cards that other split hands have taken. */
} Holding;

void search_begin(Solver *solver, const HouseRules *rules, int32_t up, const Counts *shoe,
                  const Counts *reserve);

static inline double search_chance(const Solver *solver, int32_t value)
{
    return (double)solver->shoe.of[value] / solver->shoe.total;
}

/* Takes a card out of the shoe (`count` 1), or puts it back (-1). */
static inline void search_take(Solver *solver, int32_t value, int32_t count)
{
    counts_change(&solver->shoe, value, -count);
    solver->removed += card_set_of(value) * (CardSet)count;
}

static inline Holding holding_plus(Holding holding, int32_t value)
{
    return (Holding){points_plus(holding.points, value), holding.cards + card_set_of(value),
                     holding.more_pairs};
}

double search_no_natural(const Solver *solver);

/* The chance that the round outlasts the peek. */
double search_in_play(const Solver *solver);

double search_stand(Solver *solver, Points points);
double search_hit(Solver *solver, Holding holding);

/* The chance that the dealer busts, if the hand takes no more cards. */
double search_dealer_bust(Solver *solver, Points points);

/* Of splitting two cards of this value into at most `most_hands`. */
double search_split(Solver *solver, int32_t paired, int32_t most_hands);

/* True if that split is sure to be worth less than `bar`. It is much cheaper than the split. */
bool search_split_is_below(Solver *solver, int32_t paired, double bar);

double search_move(Solver *solver, Holding holding, Verb verb, int32_t most_hands);

#endif
