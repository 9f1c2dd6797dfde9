/* From the search of hands to the values of a decision, the chart and the value of a shoe. */
#include "felt/blackjack/counting.h"
#include "hand_search.h"

#include <math.h>

/* A seat with a hand to spare can also pay for a double, or for insurance. */
static double value_of_playing_on(Solver *solver, const TableView *view)
{
    const VerbSet moves = casino_blackjack_moves(&view->rules, &view->hand);
    const Verb last = view->hands_to_spare > 0 ? VERB_SPLIT : VERB_STAND;
    double best = -INFINITY;
    for (Verb verb = VERB_HIT; verb <= last; verb++)
        if (verbs_have(moves, verb))
            best = fmax(best, search_move(solver, (Holding){.points = view->hand.points}, verb,
                                          view->hands_to_spare + 1));
    const bool may_insure = view->up == VALUE_ACE && view->hands_to_spare > 0;
    return best - (1 - search_in_play(solver)) +
           (may_insure ? fmax(0, insurance_value(&view->unseen)) : 0);
}

MoveValues solver_values(Solver *solver, const TableView *view)
{
    MoveValues values = {.exact = true};
    if (verbs_have(view->legal, VERB_INSURE)) {
        values.of[VERB_INSURE] = insurance_value(&view->unseen);
        return values;
    }
    search_begin(solver, &view->rules, view->up, &view->unseen, &view->reserve);
    if (verbs_have(view->legal, VERB_DECLINE)) {
        values.of[VERB_SURRENDER] = -0.5;
        values.of[VERB_DECLINE] = value_of_playing_on(solver, view);
        values.exact = !solver->ran_dry;
        return values;
    }
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        if (verbs_have(view->legal, verb))
            values.of[verb] = search_move(solver, (Holding){.points = view->hand.points}, verb,
                                          view->hands_to_spare + 1) /
                              search_in_play(solver);
    values.dealer_bust = search_dealer_bust(solver, view->hand.points) / search_in_play(solver);
    values.exact = !solver->ran_dry;
    return values;
}

/* Hands rarer than this, for one up card, do not sway a cell of the chart. */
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
    return &column->sums
                .at[points_are_soft(points) ? CHART_SOFT : CHART_HARD][points_total(points)];
}

static void weigh_hitting(Solver *solver, ChartColumn *column, Holding holding, double chance)
{
    if (points_total(holding.points) >= BLACKJACK || solver->shoe.total <= 1)
        return;
    const double gain = search_hit(solver, holding) - search_stand(solver, holding.points);
    CellSums *const cell = cell_of_total(column, holding.points);
    cell->hit_gain += chance * gain;
    cell->hit_weight += chance;
    cell->hit_count += chance * count_per_deck(&solver->shoe);
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN && gain > 0; value++) {
        const double next = chance * search_chance(solver, value);
        if (next < TOO_RARE)
            continue;
        search_take(solver, value, 1);
        weigh_hitting(solver, column, holding_plus(holding, value), next);
        search_take(solver, value, -1);
    }
}

static void weigh_opening(const Solver *solver, CellSums *cell, const double *values, double chance)
{
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        cell->opening[verb] += chance * values[verb];
    cell->opening_weight += chance;
    cell->opening_count += chance * count_per_deck(&solver->shoe);
}

static double best_played(const double *values)
{
    return fmax(fmax(values[VERB_HIT], values[VERB_STAND]), values[VERB_DOUBLE]);
}

/* Only as closely as it matters, beside the value of playing the pair. */
static double value_of_split(Solver *solver, const ChartColumn *column, int32_t paired,
                             double played)
{
    const double bar = played - RESPLIT_REACH;
    if (!column->needs_sums && search_split_is_below(solver, paired, bar))
        return NOT_ALLOWED;
    const double once = search_split(solver, paired, 2);
    return once > bar ? search_split(solver, paired, solver->rules.split_hands) : once;
}

static double best_opening(Solver *solver, ChartColumn *column, Holding holding, Hand hand,
                           double chance)
{
    const VerbSet legal = casino_blackjack_moves(&solver->rules, &hand);
    double values[VERB_COUNT] = {0};
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        values[verb] = verbs_have(legal, verb) && verb != VERB_SPLIT
                           ? search_move(solver, holding, verb, 2)
                           : NOT_ALLOWED;
    const double played = best_played(values);
    if (verbs_have(legal, VERB_SPLIT))
        values[VERB_SPLIT] = value_of_split(solver, column, holding.points.hard / 2, played);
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
    return search_move(solver, holding, move, solver->rules.split_hands);
}

static double value_of_opening(Solver *solver, ChartColumn *column, int32_t first, int32_t second,
                               double chance)
{
    const Holding holding = holding_plus(holding_plus((Holding){0}, first), second);
    const Hand hand = hand_of_values(first, second);
    if (hand_is_natural(&hand))
        return natural_pays(&solver->rules) * search_no_natural(solver);
    return search_in_play(solver) - 1 +
           (column != NULL ? best_opening(solver, column, holding, hand, chance)
                           : charted_opening(solver, holding, hand));
}

/* Goes through every first two cards, filling `column` if there is one, and else by the chart. */
static double play_openings(Solver *solver, ChartColumn *column)
{
    double sum = 0;
    for (int32_t first = VALUE_ACE; first <= VALUE_TEN; first++)
        for (int32_t second = first; second <= VALUE_TEN; second++) {
            double chance = search_chance(solver, first) * (first == second ? 1 : 2);
            if (chance == 0 || solver->shoe.of[second] <= (first == second))
                continue;
            search_take(solver, first, 1);
            chance *= search_chance(solver, second);
            search_take(solver, second, 1);
            sum += chance * value_of_opening(solver, column, first, second, chance);
            search_take(solver, first, -1);
            search_take(solver, second, -1);
        }
    return sum;
}

/* Returns the chance of that card. */
static double turn_up(Solver *solver, const HouseRules *rules, Counts shoe, int32_t up)
{
    const double chance = (double)shoe.of[up] / shoe.total;
    const Counts reserve = counts_of_decks(rules->decks);
    counts_change(&shoe, up, -1);
    search_begin(solver, rules, up, &shoe, &reserve);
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
