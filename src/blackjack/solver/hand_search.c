#include "hand_search.h"

#include <math.h>

/* A resplit's sums take this many cards for granted. */
enum { FEWEST_FOR_RESPLIT = 12, MOST_MORE_PAIRS = 4 };

enum { PAIRED_SHIFT = 60 };

/* How an entry of the dealer's odds is known. */
enum { ODDS_EXACT = 1, ODDS_DRY };

/* Where a hand's entry keeps how much better its move is than the other. */
enum { LEAD = MOST_MORE_PAIRS + 1 };

/* One card less moves such a lead by far less than this, over the number of cards. */
static const double ONE_CARDS_EFFECT = 8;

Solver *solver_new(void)
{
    return allocate(sizeof(Solver));
}

void search_begin(Solver *solver, const HouseRules *rules, int32_t up, const Counts *shoe,
                  const Counts *reserve)
{
    DealerList *const list = &solver->lists[up];
    if (list->up != up || list->hits_soft_17 != (rules->hits_soft_17 != 0))
        dealer_list_make(list, up, rules->hits_soft_17, &solver->dealer);
    solver->rules = *rules;
    solver->up = up;
    solver->chart = NULL;
    solver->has_whole_hands = false;
    solver->shoe = *shoe;
    solver->reserve = *reserve;
    solver->removed = 0;
    solver->last_drawn = VALUE_TEN;
    solver->next_pair = 0;
    solver->ran_dry = false;
    memo_clear(&solver->dealer);
    memo_clear(&solver->hands);
}

double search_no_natural(const Solver *solver)
{
    const bool peeks = solver->up == VALUE_ACE || solver->up == VALUE_TEN;
    return peeks ? 1 - search_chance(solver, VALUE_ACE + VALUE_TEN - solver->up) : 1;
}

double search_in_play(const Solver *solver)
{
    return solver->rules.peeks ? search_no_natural(solver) : 1;
}

static double surrender_value(const Solver *solver)
{
    const double natural = 1 - search_no_natural(solver);
    const double whole_round = solver->rules.early_surrender ? -0.5 : -0.5 - natural / 2;
    return whole_round + (solver->rules.peeks ? natural : 0);
}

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

/* Only the hole card is left, so the next comes from the reserve. */
static double draw_dry(Solver *solver, Points points, bool may_go_on)
{
    double sum = 0;
    solver->ran_dry = true;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const Points next = points_plus(points, value);
        const double stand = search_stand(solver, next);
        const bool goes_on = may_go_on && next.hard + VALUE_TEN <= BLACKJACK;
        sum += solver->reserve.of[value] *
               (goes_on ? fmax(stand, draw_dry(solver, next, true)) : stand);
    }
    return sum / solver->reserve.total;
}

static double draw_and_stand(Solver *solver, Points points)
{
    if (solver->shoe.total <= 1)
        return draw_dry(solver, points, false);
    double sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t copies = solver->shoe.of[value];
        if (copies == 0)
            continue;
        search_take(solver, value, 1);
        solver->last_drawn = value;
        sum += copies * search_stand(solver, points_plus(points, value));
        search_take(solver, value, -1);
    }
    return sum / solver->shoe.total;
}

static double double_value(Solver *solver, Points points)
{
    return 2 * draw_and_stand(solver, points);
}

double search_move(Solver *solver, Holding holding, Verb verb, int32_t most_hands)
{
    switch (verb) {
    case VERB_HIT: return search_hit(solver, holding);
    case VERB_DOUBLE: return double_value(solver, holding.points);
    case VERB_SPLIT: return search_split(solver, holding.points.hard / 2, most_hands);
    case VERB_SURRENDER: return surrender_value(solver);
    default: return search_stand(solver, holding.points);
    }
}

/* A card is worth no more than if every hand that it does not bust were to win. */
static double most_a_card_can_win(const Solver *solver, Points points)
{
    const int32_t ten_or_ace = VALUE_ACE + VALUE_TEN - solver->up;
    const double naturals =
        dealer_peeks_under(&solver->rules, solver->up) ? solver->shoe.of[ten_or_ace] : 0;
    if (solver->shoe.total <= 1)
        return 1;
    const double bust = counts_bust_chance(&solver->shoe, points);
    return 1 - bust - bust * (1 - naturals / (solver->shoe.total - 1));
}

static void choose_best(Solver *solver, Holding holding, bool may_double, MemoEntry *entry)
{
    const double most = most_a_card_can_win(solver, holding.points);
    const double stand = search_stand(solver, holding.points);
    const double hit = most < stand ? most : search_hit(solver, holding);
    const double played = fmax(stand, hit);
    const double doubled =
        may_double && 2 * most >= played ? double_value(solver, holding.points) : played;
    entry->move = doubled > played ? VERB_DOUBLE : hit > stand ? VERB_HIT : VERB_STAND;
    entry->values[0] = fmax(played, doubled);
    entry->values[LEAD] = fabs(hit - stand);
}

static double play_on(Solver *solver, Holding holding, bool may_double);

/* A split hand differs from the same cards unsplit by one card of the shoe. Where the choice is
 * clear for those, this makes it without searching the other move. */
static bool choose_as_unsplit(Solver *solver, Holding holding, MemoEntry *entry)
{
    const int32_t paired = (int32_t)(holding.cards >> PAIRED_SHIFT);
    if (paired == 0 || !solver->has_whole_hands)
        return false;
    holding.cards -= (CardSet)paired << PAIRED_SHIFT;
    search_take(solver, paired, -1);
    play_on(solver, holding, false);
    search_take(solver, paired, 1);
    const MemoEntry *const unsplit = memo_entry(&solver->hands, holding.cards);
    entry->move = unsplit->move;
    return unsplit->values[LEAD] * solver->shoe.total > ONE_CARDS_EFFECT;
}

/* The move is chosen with no more pair cards out, and then kept to however many are. */
static double play_on(Solver *solver, Holding holding, bool may_double)
{
    if (points_total(holding.points) >= BLACKJACK ||
        (holding.cards >> PAIRED_SHIFT == VALUE_ACE && !solver->rules.hit_split_aces))
        return search_stand(solver, holding.points);
    may_double &= rules_allow_double(&solver->rules, points_total(holding.points),
                                     points_are_soft(holding.points));
    MemoEntry *const entry = memo_entry(&solver->hands, holding.cards);
    const uint32_t variant = UINT32_C(1) << holding.more_pairs;
    if (entry->known & variant)
        return entry->values[holding.more_pairs];
    if (solver->chart != NULL) {
        const ChartCell cell = chart_by_total(solver->chart, solver->up, holding.points);
        entry->move = may_double && cell.first == VERB_DOUBLE ? cell.first : cell.otherwise;
    }
    if (solver->chart == NULL && holding.more_pairs == 0 &&
        (may_double || !choose_as_unsplit(solver, holding, entry)))
        choose_best(solver, holding, may_double, entry);
    else
        entry->values[holding.more_pairs] = search_move(solver, holding, (Verb)entry->move, 1);
    entry->known |= variant;
    return entry->values[holding.more_pairs];
}

/* The value of drawing this card and playing on, times its chance. */
static double draw(Solver *solver, Holding holding, int32_t value, bool may_double)
{
    if (solver->shoe.of[value] == 0)
        return 0;
    const double chance = search_chance(solver, value);
    search_take(solver, value, 1);
    solver->last_drawn = value;
    const double result = play_on(solver, holding_plus(holding, value), may_double);
    search_take(solver, value, -1);
    return chance * result;
}

double search_hit(Solver *solver, Holding holding)
{
    if (solver->shoe.total <= 1)
        return draw_dry(solver, holding.points, true);
    double sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        sum += draw(solver, holding, value, false);
    return sum;
}

/* For one split hand, by how many more pair cards come out first, and times the chance of that:
 * its value, and the part of it in which the hand's own second card is a pair card too. */
typedef struct SplitTerms {
    double any[MOST_MORE_PAIRS + 1];
    double pair[MOST_MORE_PAIRS + 1];
} SplitTerms;

/* The same after `others` cards that are not pair cards: any card, less a pair card. */
static double with_others(const double *terms, int32_t pairs, int32_t others)
{
    return others == 0
               ? terms[pairs]
               : with_others(terms, pairs, others - 1) - with_others(terms, pairs + 1, others - 1);
}

/* Goes through the orders in which second cards may come, splitting whenever it can. */
static double resplit(const SplitTerms *terms, int32_t waiting, int32_t splits_left, int32_t pairs,
                      int32_t others)
{
    if (waiting > 0 && splits_left > 0)
        return resplit(terms, waiting + 1, splits_left - 1, pairs + 1, others) +
               resplit(terms, waiting - 1, splits_left, pairs, others + 1);
    double value = waiting > 0 ? waiting * with_others(terms->any, pairs, others) : 0;
    if (others > 0)
        value += others * (with_others(terms->any, pairs, others - 1) -
                           with_others(terms->pair, pairs, others - 1));
    return value;
}

double search_split(Solver *solver, int32_t paired, int32_t most_hands)
{
    Holding start = {points_plus((Points){0}, paired),
                     card_set_of(paired) | (CardSet)paired << PAIRED_SHIFT, 0};
    if (paired == VALUE_ACE && !solver->rules.resplit_aces)
        most_hands = 2;
    if (solver->shoe.total <= 1)
        return 2 *
               draw_dry(solver, start.points, paired != VALUE_ACE || solver->rules.hit_split_aces);
    const int32_t resplits = solver->shoe.total >= FEWEST_FOR_RESPLIT ? most_hands - 2 : 0;
    solver->ran_dry |= resplits < most_hands - 2;
    SplitTerms terms = {0};
    for (double chance = 1;; start.more_pairs++) {
        const bool is_between = start.more_pairs > 0 && start.more_pairs < 2 * resplits;
        solver->next_pair = is_between ? paired : 0;
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
            const double term =
                chance * draw(solver, start, value, solver->rules.double_after_split);
            terms.any[start.more_pairs] += term;
            terms.pair[start.more_pairs] += value == paired ? term : 0;
        }
        if (start.more_pairs == 2 * resplits || solver->shoe.of[paired] == 0)
            break;
        chance *= search_chance(solver, paired);
        search_take(solver, paired, 1);
    }
    solver->next_pair = 0;
    search_take(solver, paired, -start.more_pairs);
    const double always = resplit(&terms, 2, resplits, 0, 0);
    return solver->chart != NULL ? always : fmax(always, 2 * terms.any[0]);
}

/* Each split hand is worth about what the same two cards are unsplit, and those are known anyway.
 * The two differ by one card of the shoe, for which each hand is allowed twice the usual effect. */
bool search_split_is_below(Solver *solver, int32_t paired, double bar)
{
    if (solver->shoe.total < DECK_SIZE)
        return false;
    const Holding start = holding_plus((Holding){0}, paired);
    double estimate = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        if (solver->shoe.of[value] == 0)
            continue;
        const double chance = search_chance(solver, value);
        const Holding holding = holding_plus(start, value);
        search_take(solver, value, 1);
        search_take(solver, paired, -1);
        const double played = play_on(solver, holding, false);
        estimate += chance * (solver->rules.double_after_split
                                  ? fmax(played, double_value(solver, holding.points))
                                  : played);
        search_take(solver, paired, 1);
        search_take(solver, value, -1);
    }
    return 2 * (estimate + 2 * ONE_CARDS_EFFECT / solver->shoe.total) < bar;
}
