/* From the search of hands to the values of a decision, and to the chart. */
#include "hand_search.h"

#include <math.h>

/* Hands rarer than this, for one up card, do not sway a cell of the chart. */
static const double TOO_RARE = 1e-5;

/* A resplit swaps a pair that is played for a pair that is split, so it cannot rescue a split that
 * is clearly the worse of the two. Skipping those halves the work of a chart. */
static const double RESPLIT_REACH = 0.02;

static double value_of(Solver *solver, Holding holding, Verb verb, int32_t most_hands)
{
    switch (verb) {
    case VERB_HIT: return search_hit(solver, holding);
    case VERB_DOUBLE: return search_double(solver, holding.points);
    case VERB_SPLIT: return search_split(solver, holding.points.hard / 2, most_hands);
    case VERB_SURRENDER: return -0.5 * search_no_natural(solver);
    default: return search_stand(solver, holding.points);
    }
}

MoveValues solver_values(Solver *solver, const TableView *view)
{
    MoveValues values = {.exact = true};
    if (verbs_have(view->legal, VERB_INSURE)) {
        values.of[VERB_INSURE] = (3.0 * view->unseen.of[VALUE_TEN] / view->unseen.total - 1) / 2;
        return values;
    }
    search_begin(solver, &view->rules, view->up, &view->unseen, &view->reserve);
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        if (verbs_have(view->legal, verb))
            values.of[verb] = value_of(solver, (Holding){.points = view->hand.points}, verb,
                                       view->hands_to_spare + 1) /
                              search_no_natural(solver);
    values.exact = !solver->ran_dry;
    return values;
}

/* For each total, the sum over its hands of each move's value times the hand's chance. */
typedef struct Column {
    double opening[2][BLACKJACK + 1][VERB_COUNT]; /* Of first decisions. */
    double hit_gain[2][BLACKJACK + 1];            /* Over standing, in every decision. */
    ChartCell pairs[VALUE_TEN + 1];
} Column;

static void weigh_hitting(Solver *solver, Column *column, Holding holding, double chance)
{
    const int32_t total = points_total(holding.points);
    if (total >= BLACKJACK)
        return;
    const double gain = search_hit(solver, holding) - search_stand(solver, holding.points);
    column->hit_gain[points_are_soft(holding.points)][total] += chance * gain;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN && gain > 0; value++) {
        const double next = chance * search_chance(solver, value);
        if (next < TOO_RARE)
            continue;
        search_take(solver, value, 1);
        weigh_hitting(solver, column, holding_plus(holding, value), next);
        search_take(solver, value, -1);
    }
}

/* `otherwise`, unless doubling or surrender is worth more. */
static ChartCell cell_over(Verb otherwise, const double values[VERB_COUNT])
{
    Verb first = values[VERB_DOUBLE] > values[otherwise] ? VERB_DOUBLE : otherwise;
    first = values[VERB_SURRENDER] > values[first] ? VERB_SURRENDER : first;
    return (ChartCell){(uint8_t)first, (uint8_t)otherwise};
}

static double best_opening(Solver *solver, Column *column, Holding holding, Hand hand,
                           double chance)
{
    const VerbSet legal = casino_blackjack_moves(&solver->rules, &hand);
    double values[VERB_COUNT] = {0};
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        values[verb] = verbs_have(legal, verb) ? value_of(solver, holding, verb, 2) : -4;
    const double played = fmax(fmax(values[VERB_HIT], values[VERB_STAND]), values[VERB_DOUBLE]);
    if (values[VERB_SPLIT] > played - RESPLIT_REACH)
        values[VERB_SPLIT] = value_of(solver, holding, VERB_SPLIT, solver->rules.split_hands);
    const bool splits = values[VERB_SPLIT] > played;
    const Verb unsplit = values[VERB_HIT] > values[VERB_STAND] ? VERB_HIT : VERB_STAND;
    if (hand_is_pair(&hand))
        column->pairs[holding.points.hard / 2] = cell_over(splits ? VERB_SPLIT : unsplit, values);
    if (splits)
        chance *= TOO_RARE; /* It plays by its total only when it cannot be split. */
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        column->opening[points_are_soft(holding.points)][points_total(holding.points)][verb] +=
            chance * values[verb];
    weigh_hitting(solver, column, holding, chance);
    return fmax(played, fmax(values[VERB_SPLIT], values[VERB_SURRENDER]));
}

static double charted_opening(Solver *solver, Holding holding, bool is_pair)
{
    const ChartCell cell =
        is_pair ? solver->chart->cells[solver->up][CHART_PAIRS][holding.points.hard / 2]
                : chart_by_total(solver->chart, solver->up, holding.points);
    return value_of(solver, holding, (Verb)cell.first, solver->rules.split_hands);
}

static Hand hand_of(int32_t first, int32_t second)
{
    Hand hand = {0};
    hand_add(&hand, card_of(first, SUIT_SPADES));
    hand_add(&hand, card_of(second, SUIT_SPADES));
    return hand;
}

/* Goes through every first two cards, by `chart` if there is one, and else filling `column`. */
static double play_up_card(Solver *solver, const HouseRules *rules, int32_t up, const Chart *chart,
                           Column *column)
{
    Counts shoe = counts_of_decks(rules->decks);
    const double up_chance = (double)shoe.of[up] / shoe.total;
    counts_change(&shoe, up, -1);
    search_begin(solver, rules, up, &shoe, &shoe);
    solver->chart = chart;
    double sum = 0;
    for (int32_t first = VALUE_ACE; first <= VALUE_TEN; first++)
        for (int32_t second = first; second <= VALUE_TEN; second++) {
            double chance = search_chance(solver, first) * (first == second ? 1 : 2);
            search_take(solver, first, 1);
            chance *= search_chance(solver, second);
            search_take(solver, second, 1);
            const Holding holding = holding_plus(holding_plus((Holding){0}, first), second);
            const double no_natural = search_no_natural(solver);
            if (points_total(holding.points) == BLACKJACK)
                sum += chance * natural_pays(rules) * no_natural;
            else if (column != NULL)
                sum += chance *
                       (best_opening(solver, column, holding, hand_of(first, second), chance) - 1 +
                        no_natural);
            else
                sum +=
                    chance * (charted_opening(solver, holding, first == second) - 1 + no_natural);
            search_take(solver, first, -1);
            search_take(solver, second, -1);
        }
    return up_chance * sum;
}

static ChartCell cell_of(const Column *column, int32_t soft, int32_t total)
{
    return cell_over(column->hit_gain[soft][total] > 0 ? VERB_HIT : VERB_STAND,
                     column->opening[soft][total]);
}

double solver_chart_column(Solver *solver, const HouseRules *rules, int32_t up, Chart *chart)
{
    Column column = {0};
    const double gain = play_up_card(solver, rules, up, NULL, &column);
    for (int32_t total = 0; total <= BLACKJACK; total++) {
        chart->cells[up][CHART_HARD][total] = cell_of(&column, 0, total);
        chart->cells[up][CHART_SOFT][total] = cell_of(&column, 1, total);
    }
    for (int32_t paired = VALUE_ACE; paired <= VALUE_TEN; paired++)
        chart->cells[up][CHART_PAIRS][paired] = column.pairs[paired];
    return gain;
}

double solver_chart(Solver *solver, const HouseRules *rules, Chart *chart)
{
    double gain = 0;
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
        gain += solver_chart_column(solver, rules, up, chart);
    return gain;
}

double solver_chart_value(Solver *solver, const HouseRules *rules, const Chart *chart)
{
    double gain = 0;
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
        gain += play_up_card(solver, rules, up, chart, NULL);
    return gain;
}
