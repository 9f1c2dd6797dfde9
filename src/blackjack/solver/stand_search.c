/* What standing is worth: the dealer's odds for a hand, worked out once and kept. */
#include "hand_search.h"

#include <math.h>

enum { ODDS_EXACT = 1, ODDS_DRY };

/* Keeps the dealer's odds for this hand, and for it with each other number of aces. */
static void keep_dealer_odds(Solver *solver, const DealerSums *sums, int32_t hard)
{
    const DealerList *const list = &solver->lists[solver->up];
    const int32_t most =
        clamp32(BLACKJACK - hard, 0, min32(solver->shoe.of[VALUE_ACE], solver->shoe.total - 1));
    for (int32_t aces = -card_set_count(solver->removed, VALUE_ACE); aces <= most; aces++) {
        search_take(solver, VALUE_ACE, aces);
        MemoEntry *const entry = memo_entry(&solver->dealer, solver->removed);
        if (!entry->known)
            entry->known = dealer_odds(list, sums, &solver->shoe, &solver->reserve, entry->values)
                               ? ODDS_EXACT
                               : ODDS_DRY;
        search_take(solver, VALUE_ACE, -aces);
    }
}

/* From one hand's shoe to another's: a card is taken, and perhaps one is put back. */
typedef struct Exchange {
    int32_t taken; /* 0 for none. */
    int32_t returned;
    int32_t hard; /* The other hand's. */
} Exchange;

static void make_exchange(Solver *solver, Exchange exchange, int32_t direction)
{
    if (exchange.taken > 0)
        search_take(solver, exchange.taken, direction);
    if (exchange.returned > 0)
        search_take(solver, exchange.returned, -direction);
}

static bool leads_to_unknown(Solver *solver, CardSet removed, int32_t taken)
{
    return solver->shoe.of[taken] > 0 &&
           !memo_entry(&solver->dealer, removed + card_set_of(taken))->known;
}

/* A resplit will ask about the same hand with one more pair card out. Any search tries cards in
 * rising order, and so will ask about it with a higher last card. */
static Exchange guess_next_shoe(Solver *solver, int32_t hard)
{
    const int32_t last = solver->last_drawn;
    if (solver->next_pair != 0 && solver->shoe.total > 1 &&
        leads_to_unknown(solver, solver->removed, solver->next_pair))
        return (Exchange){solver->next_pair, 0, hard};
    if (card_set_count(solver->removed, last) > 0)
        for (int32_t value = last + 1; value <= min32(VALUE_TEN, BLACKJACK - hard + last); value++)
            if (leads_to_unknown(solver, solver->removed - card_set_of(last), value))
                return (Exchange){value, last, hard - last + value};
    return (Exchange){0};
}

/* For this hand, and for one that is likely to come next, which costs little more. */
static void learn_dealer_odds(Solver *solver, Points points)
{
    const Exchange next = guess_next_shoe(solver, points.hard);
    Counts shoes[SHOES_IN_SUM] = {solver->shoe};
    make_exchange(solver, next, 1);
    shoes[1] = solver->shoe;
    DealerSums sums[SHOES_IN_SUM];
    dealer_sum(&solver->lists[solver->up], shoes, sums);
    if (next.taken != 0)
        keep_dealer_odds(solver, &sums[1], next.hard);
    make_exchange(solver, next, -1);
    keep_dealer_odds(solver, &sums[0], points.hard);
}

static const double *dealer_outcomes(Solver *solver, Points points)
{
    const MemoEntry *const entry = memo_entry(&solver->dealer, solver->removed);
    if (!entry->known)
        learn_dealer_odds(solver, points);
    solver->ran_dry |= entry->known == ODDS_DRY;
    return entry->values;
}

double search_dealer_bust(Solver *solver, Points points)
{
    const double *const odds = dealer_outcomes(solver, points);
    double bust = 1;
    for (int32_t outcome = 0; outcome < DEALER_OUTCOMES; outcome++)
        bust -= odds[outcome];
    return fmax(bust, 0);
}

double search_stand(Solver *solver, Points points)
{
    if (points.hard > BLACKJACK)
        return -search_in_play(solver);
    const double *const odds = dealer_outcomes(solver, points);
    /* Begin as if every hand won, and take back the pushes and the losses. */
    const int32_t own = points_total(points) - DEALER_STANDS;
    double value = 1 - (solver->rules.peeks ? 1 : 2) * odds[DEALER_NATURAL];
    for (int32_t total = max32(own, 0); total < DEALER_TOTALS; total++)
        value -= total == own ? odds[total] : 2 * odds[total];
    return value;
}
