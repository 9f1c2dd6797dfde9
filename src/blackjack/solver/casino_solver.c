/* The casino solver: the search of one hand against one up card, and from that the values of a
 * decision, the chart and the value of a shoe.
 *
 * Where the dealer peeks, every value here counts a natural as zero instead of leaving it out.
 * Cards are then drawn with their plain chances, and one division at the end gives the value after
 * the peek. With no peek, a natural is a loss like any other. */
#include "felt/blackjack/casino_solver.h"
#include "dealer_odds.h"
#include "felt/blackjack/counting.h"

#include <math.h>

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

static double chance_of_card(const Solver *solver, int32_t value)
{
    return (double)solver->shoe.of[value] / solver->shoe.total;
}

/* Takes a card out of the shoe (`count` 1), or puts it back (-1). */
static void take_card(Solver *solver, int32_t value, int32_t count)
{
    counts_change(&solver->shoe, value, -count);
    solver->removed += card_set_of(value) * (CardSet)count;
}

static Holding holding_plus(Holding holding, int32_t value)
{
    return (Holding){points_plus(holding.points, value), holding.cards + card_set_of(value),
                     holding.more_pairs};
}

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

static void begin_search(Solver *solver, const HouseRules *rules, int32_t up, const Counts *shoe,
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

static double chance_of_no_natural(const Solver *solver)
{
    const int32_t naturals = counts_naturals(&solver->shoe, solver->up);
    return naturals > 0 ? 1 - (double)naturals / solver->shoe.total : 1;
}

/* The chance that the round outlasts the peek. */
static double chance_in_play(const Solver *solver)
{
    return solver->rules.peeks ? chance_of_no_natural(solver) : 1;
}

static double surrender_value(const Solver *solver)
{
    const double natural = 1 - chance_of_no_natural(solver);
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
        take_card(solver, VALUE_ACE, aces);
        MemoEntry *const entry = memo_entry(&solver->dealer, solver->removed);
        if (!entry->known)
            entry->known = dealer_odds(list, sums, &solver->shoe, &solver->reserve, entry->values)
                               ? ODDS_EXACT
                               : ODDS_DRY;
        take_card(solver, VALUE_ACE, -aces);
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
        take_card(solver, exchange.taken, direction);
    if (exchange.returned > 0)
        take_card(solver, exchange.returned, -direction);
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

/* The chance that the dealer busts, if the hand takes no more cards. */
static double dealer_bust_chance(Solver *solver, Points points)
{
    const double *const odds = dealer_outcomes(solver, points);
    double bust = 1;
    for (int32_t outcome = 0; outcome < DEALER_OUTCOMES; outcome++)
        bust -= odds[outcome];
    return fmax(bust, 0);
}

static double stand_value(Solver *solver, Points points)
{
    if (points.hard > BLACKJACK)
        return -chance_in_play(solver);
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
        const double stand = stand_value(solver, next);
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
        take_card(solver, value, 1);
        solver->last_drawn = value;
        sum += copies * stand_value(solver, points_plus(points, value));
        take_card(solver, value, -1);
    }
    return sum / solver->shoe.total;
}

static double double_value(Solver *solver, Points points)
{
    return 2 * draw_and_stand(solver, points);
}

static double hit_value(Solver *solver, Holding holding);
static double split_value(Solver *solver, int32_t paired, int32_t most_hands);

static double move_value(Solver *solver, Holding holding, Verb verb, int32_t most_hands)
{
    switch (verb) {
    case VERB_HIT: return hit_value(solver, holding);
    case VERB_DOUBLE: return double_value(solver, holding.points);
    case VERB_SPLIT: return split_value(solver, holding.points.hard / 2, most_hands);
    case VERB_SURRENDER: return surrender_value(solver);
    default: return stand_value(solver, holding.points);
    }
}

/* A card is worth no more than if every hand that it does not bust were to win. */
static double most_a_card_can_win(const Solver *solver, Points points)
{
    const double naturals = solver->rules.peeks ? counts_naturals(&solver->shoe, solver->up) : 0;
    if (solver->shoe.total <= 1)
        return 1;
    const double bust = counts_bust_chance(&solver->shoe, points);
    return 1 - bust - bust * (1 - naturals / (solver->shoe.total - 1));
}

static void choose_best(Solver *solver, Holding holding, bool may_double, MemoEntry *entry)
{
    const double most = most_a_card_can_win(solver, holding.points);
    const double stand = stand_value(solver, holding.points);
    const double hit = most < stand ? most : hit_value(solver, holding);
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
    take_card(solver, paired, -1);
    play_on(solver, holding, false);
    take_card(solver, paired, 1);
    const MemoEntry *const unsplit = memo_entry(&solver->hands, holding.cards);
    entry->move = unsplit->move;
    return unsplit->values[LEAD] * solver->shoe.total > ONE_CARDS_EFFECT;
}

/* The move is chosen with no more pair cards out, and then kept to however many are. */
static double play_on(Solver *solver, Holding holding, bool may_double)
{
    if (points_total(holding.points) >= BLACKJACK ||
        (holding.cards >> PAIRED_SHIFT == VALUE_ACE && !solver->rules.hit_split_aces))
        return stand_value(solver, holding.points);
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
        entry->values[holding.more_pairs] = move_value(solver, holding, (Verb)entry->move, 1);
    entry->known |= variant;
    return entry->values[holding.more_pairs];
}

/* The value of drawing this card and playing on, times its chance. */
static double draw(Solver *solver, Holding holding, int32_t value, bool may_double)
{
    if (solver->shoe.of[value] == 0)
        return 0;
    const double chance = chance_of_card(solver, value);
    take_card(solver, value, 1);
    solver->last_drawn = value;
    const double result = play_on(solver, holding_plus(holding, value), may_double);
    take_card(solver, value, -1);
    return chance * result;
}

static double hit_value(Solver *solver, Holding holding)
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

/* Of splitting two cards of this value into at most `most_hands`. */
static double split_value(Solver *solver, int32_t paired, int32_t most_hands)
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
        chance *= chance_of_card(solver, paired);
        take_card(solver, paired, 1);
    }
    solver->next_pair = 0;
    take_card(solver, paired, -start.more_pairs);
    const double always = resplit(&terms, 2, resplits, 0, 0);
    return solver->chart != NULL ? always : fmax(always, 2 * terms.any[0]);
}

/* True if the split is sure to be worth less than `bar`, which is much cheaper to find out.
 * Each split hand is worth about what the same two cards are unsplit, and those are known anyway.
 * The two differ by one card of the shoe, for which each hand is allowed twice the usual effect. */
static bool split_is_below(Solver *solver, int32_t paired, double bar)
{
    if (solver->shoe.total < DECK_SIZE)
        return false;
    const Holding start = holding_plus((Holding){0}, paired);
    double estimate = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        if (solver->shoe.of[value] == 0)
            continue;
        const double chance = chance_of_card(solver, value);
        const Holding holding = holding_plus(start, value);
        take_card(solver, value, 1);
        take_card(solver, paired, -1);
        const double played = play_on(solver, holding, false);
        estimate += chance * (solver->rules.double_after_split
                                  ? fmax(played, double_value(solver, holding.points))
                                  : played);
        take_card(solver, paired, 1);
        take_card(solver, value, -1);
    }
    return 2 * (estimate + 2 * ONE_CARDS_EFFECT / solver->shoe.total) < bar;
}

/* A seat with a hand to spare can also pay for a double, or for insurance. */
static double value_of_playing_on(Solver *solver, const TableView *view)
{
    const VerbSet moves = casino_blackjack_moves(&view->rules, &view->hand);
    const Verb last = view->hands_to_spare > 0 ? VERB_SPLIT : VERB_STAND;
    double best = -INFINITY;
    for (Verb verb = VERB_HIT; verb <= last; verb++)
        if (verbs_have(moves, verb))
            best = fmax(best, move_value(solver, (Holding){.points = view->hand.points}, verb,
                                         view->hands_to_spare + 1));
    const bool may_insure = view->up == VALUE_ACE && view->hands_to_spare > 0;
    return best - (1 - chance_in_play(solver)) +
           (may_insure ? fmax(0, insurance_value(&view->unseen)) : 0);
}

MoveValues solver_values(Solver *solver, const TableView *view)
{
    MoveValues values = {.exact = true};
    if (verbs_have(view->legal, VERB_INSURE)) {
        values.of[VERB_INSURE] = insurance_value(&view->unseen);
        return values;
    }
    begin_search(solver, &view->rules, view->up, &view->unseen, &view->reserve);
    if (verbs_have(view->legal, VERB_DECLINE)) {
        values.of[VERB_SURRENDER] = -0.5;
        values.of[VERB_DECLINE] = value_of_playing_on(solver, view);
        values.exact = !solver->ran_dry;
        return values;
    }
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        if (verbs_have(view->legal, verb))
            values.of[verb] = move_value(solver, (Holding){.points = view->hand.points}, verb,
                                         view->hands_to_spare + 1) /
                              chance_in_play(solver);
    values.dealer_bust = dealer_bust_chance(solver, view->hand.points) / chance_in_play(solver);
    values.exact = !solver->ran_dry;
    return values;
}

/* Hands rarer than this, for one up card, do not affect a cell of the chart. */
static const double TOO_RARE = 1e-5;

/* A resplit swaps a pair that is played for a pair that is split, so it cannot rescue a split that
 * is clearly the worse of the two. Skipping those halves the work of a chart. */
static const double RESPLIT_REACH = 0.02;

/* Below the value of any move. */
static const double NOT_ALLOWED = -4;

typedef struct ChartColumn {
    ColumnSums sums;
    bool needs_sums; /* Then even a hopeless split must have its value. */
} ChartColumn;

static CellSums *cell_of_total(ChartColumn *column, Points points)
{
    return &column->sums.at[chart_part_of(points)][points_total(points)];
}

static void weigh_hitting(Solver *solver, ChartColumn *column, Holding holding, double chance)
{
    if (points_total(holding.points) >= BLACKJACK || solver->shoe.total <= 1)
        return;
    const double gain = hit_value(solver, holding) - stand_value(solver, holding.points);
    CellSums *const cell = cell_of_total(column, holding.points);
    cell->hit_gain += chance * gain;
    cell->hit_weight += chance;
    cell->hit_count += chance * richness(&solver->rules.counting, &solver->shoe);
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN && gain > 0; value++) {
        const double next = chance * chance_of_card(solver, value);
        if (next < TOO_RARE)
            continue;
        take_card(solver, value, 1);
        weigh_hitting(solver, column, holding_plus(holding, value), next);
        take_card(solver, value, -1);
    }
}

static void weigh_opening(const Solver *solver, CellSums *cell, const double *values, double chance)
{
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        cell->opening[verb] += chance * values[verb];
    cell->opening_weight += chance;
    cell->opening_count += chance * richness(&solver->rules.counting, &solver->shoe);
}

static double best_played(const double *values)
{
    return fmax(fmax(values[VERB_HIT], values[VERB_STAND]), values[VERB_DOUBLE]);
}

/* Only as closely as it matters, beside the value of playing the pair. */
static double rough_split_value(Solver *solver, const ChartColumn *column, int32_t paired,
                                double played)
{
    const double bar = played - RESPLIT_REACH;
    if (!column->needs_sums && split_is_below(solver, paired, bar))
        return NOT_ALLOWED;
    const double once = split_value(solver, paired, 2);
    return once > bar ? split_value(solver, paired, solver->rules.split_hands) : once;
}

static double best_opening(Solver *solver, ChartColumn *column, Holding holding, Hand hand,
                           double chance)
{
    const VerbSet legal = casino_blackjack_moves(&solver->rules, &hand);
    double values[VERB_COUNT] = {0};
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        values[verb] = verbs_have(legal, verb) && verb != VERB_SPLIT
                           ? move_value(solver, holding, verb, 2)
                           : NOT_ALLOWED;
    const double played = best_played(values);
    if (verbs_have(legal, VERB_SPLIT))
        values[VERB_SPLIT] = rough_split_value(solver, column, holding.points.hard / 2, played);
    if (hand_is_pair(&hand))
        weigh_opening(solver, &column->sums.at[CHART_PAIRS][holding.points.hard / 2], values, 1);
    if (values[VERB_SPLIT] > played)
        chance *= TOO_RARE; /* It plays by its total only when it cannot be split. */
    weigh_opening(solver, cell_of_total(column, holding.points), values, chance);
    weigh_hitting(solver, column, holding, chance);
    return fmax(played, fmax(values[VERB_SPLIT], values[VERB_SURRENDER]));
}

static double charted_opening(Solver *solver, Holding holding, Hand hand)
{
    const Verb move =
        chart_move(solver->chart, solver->up, &hand, casino_blackjack_moves(&solver->rules, &hand));
    return move_value(solver, holding, move, solver->rules.split_hands);
}

static double value_of_opening(Solver *solver, ChartColumn *column, int32_t first, int32_t second,
                               double chance)
{
    const Holding holding = holding_plus(holding_plus((Holding){0}, first), second);
    const Hand hand = hand_of_values(first, second);
    if (hand_is_natural(&hand))
        return natural_pays(&solver->rules) * chance_of_no_natural(solver);
    return chance_in_play(solver) - 1 +
           (column != NULL ? best_opening(solver, column, holding, hand, chance)
                           : charted_opening(solver, holding, hand));
}

/* Goes through every first two cards, filling `column` if there is one, and else by the chart. */
static double play_openings(Solver *solver, ChartColumn *column)
{
    double sum = 0;
    for (int32_t first = VALUE_ACE; first <= VALUE_TEN; first++)
        for (int32_t second = first; second <= VALUE_TEN; second++) {
            double chance = chance_of_card(solver, first) * (first == second ? 1 : 2);
            if (chance == 0 || solver->shoe.of[second] <= (first == second))
                continue;
            take_card(solver, first, 1);
            chance *= chance_of_card(solver, second);
            take_card(solver, second, 1);
            sum += chance * value_of_opening(solver, column, first, second, chance);
            take_card(solver, first, -1);
            take_card(solver, second, -1);
        }
    return sum;
}

/* Returns the chance of that card. */
static double turn_up(Solver *solver, const HouseRules *rules, Counts shoe, int32_t up)
{
    const double chance = (double)shoe.of[up] / shoe.total;
    const Counts reserve = counts_of_decks(rules->decks);
    counts_change(&shoe, up, -1);
    begin_search(solver, rules, up, &shoe, &reserve);
    solver->has_whole_hands = true;
    return chance;
}

/* The dealer's odds do not depend on how the hands are played, and are kept. */
static double play_by_chart(Solver *solver, const Chart *chart)
{
    memo_clear(&solver->hands);
    solver->chart = chart;
    return play_openings(solver, NULL);
}

ChartCell solver_cell(const CellSums *cell, ChartPart part)
{
    const double *const values = cell->opening;
    const bool hits =
        part == CHART_PAIRS ? values[VERB_HIT] > values[VERB_STAND] : cell->hit_gain > 0;
    const bool splits = part == CHART_PAIRS && values[VERB_SPLIT] > best_played(values);
    const Verb otherwise = splits ? VERB_SPLIT : hits ? VERB_HIT : VERB_STAND;
    Verb first = values[VERB_DOUBLE] > values[otherwise] ? VERB_DOUBLE : otherwise;
    first = values[VERB_SURRENDER] > values[first] ? VERB_SURRENDER : first;
    return (ChartCell){(uint8_t)first, (uint8_t)otherwise};
}

double solver_chart_column(Solver *solver, const HouseRules *rules, const Counts *shoe, int32_t up,
                           Chart *chart, ColumnSums *sums)
{
    ChartColumn column = {.needs_sums = sums != NULL};
    const double chance = turn_up(solver, rules, *shoe, up);
    const double gain = chance * play_openings(solver, &column);
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = 0; row <= BLACKJACK; row++) {
            const CellSums *const cell = &column.sums.at[part][row];
            if (cell->opening_weight + cell->hit_weight > 0 ||
                chart->cells[up][part][row].first == 0)
                chart->cells[up][part][row] = solver_cell(cell, part);
        }
    if (sums != NULL)
        *sums = column.sums;
    return gain;
}

ShoeValue solver_chart(Solver *solver, const HouseRules *rules, const Counts *shoe, Chart *chart,
                       bool values_chart)
{
    ShoeValue value = {0};
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++) {
        if (shoe->of[up] == 0)
            continue;
        value.best += solver_chart_column(solver, rules, shoe, up, chart, NULL);
        if (values_chart)
            value.by_chart += play_by_chart(solver, chart) * shoe->of[up] / shoe->total;
        value.is_estimate |= solver->ran_dry;
    }
    return value;
}

double solver_chart_value(Solver *solver, const HouseRules *rules, const Chart *chart)
{
    double gain = 0;
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++) {
        const double chance = turn_up(solver, rules, counts_of_decks(rules->decks), up);
        gain += chance * play_by_chart(solver, chart);
    }
    return gain;
}
