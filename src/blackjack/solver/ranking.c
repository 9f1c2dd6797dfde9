/* What each index earns: the gain of its play at each count, times how often its hand comes
 * there and the bet. The running count is taken to be normal, at 24 depths of the shoe. */
#include "felt/blackjack/ranking.h"

#include "count_shares.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 100, LOWEST_UNPAIRED = 5, PLAYS = VERB_SURRENDER - VERB_STAND + 1 };

/* Of a cell's hands of two cards, off a full shoe and given the up card. */
typedef struct CellOpening {
    double chance;
    int32_t shown; /* The mean of their tags and the up card's. */
} CellOpening;

static CellOpening opening_of(const HouseRules *rules, int32_t up, ChartPlace place)
{
    Counts shoe = counts_of_decks(rules->decks);
    counts_change(&shoe, up, -1);
    const int16_t *const tag_of = rules->counting.tags;
    const int32_t step = counting_step(&rules->counting);
    double ways = 0;
    double tags = 0;
    for (int32_t first = VALUE_ACE; first <= VALUE_TEN; first++)
        for (int32_t second = VALUE_ACE; second <= VALUE_TEN; second++) {
            const Hand hand = hand_of_values(first, second);
            if (!chart_row_is(place, &hand))
                continue;
            const int32_t count = shoe.of[first] * (shoe.of[second] - (first == second));
            ways += count;
            tags += count * (tag_of[first] + tag_of[second] + tag_of[up]);
        }
    return (CellOpening){ways / (shoe.total * (shoe.total - 1)),
                         step * (int32_t)lround(tags / ways / step)};
}

/* What the moves of one cell are worth at each count, in base bets over ROUNDS. */
typedef struct CellValues {
    CountRange range;
    CellSums at[MOST_PLACES];
} CellValues;

static void value_cell(const HouseRules *rules, const Bettor *bettor,
                       const ColumnSums columns[INDEX_SHOES], const RankedIndex *index,
                       CellValues *values)
{
    const ChartPart part = index->hand.part;
    const int32_t row = chart_index(part, index->hand.row);
    const Counts full = counts_of_decks(rules->decks);
    const CellOpening opening = opening_of(rules, index->up, index->hand);
    const CountShares shares = count_shares(rules, bettor, opening.shown);
    const CellSums *const usual = &columns[INDEX_SHOES / 2].at[part][row];
    /* The chance of the total with three cards or more, which can only hit or stand. */
    const double later = part == CHART_PAIRS ? 0 : usual->hit_weight - usual->opening_weight;
    values->range = indexed_counts(rules);
    for (int32_t i = 0; i < values->range.places; i++) {
        const double bets = ROUNDS * shares.bets[i] * full.of[index->up] / full.total;
        CellSums *const at = &values->at[i];
        *at = indexes_means(columns, part, row, shares.richness[i]);
        const double first_gain = at->opening[VERB_HIT] - at->opening[VERB_STAND];
        at->hit_gain =
            part == CHART_PAIRS
                ? 0
                : bets * ((later + opening.chance) * at->hit_gain - opening.chance * first_gain);
        for (Verb move = VERB_HIT; move <= VERB_SURRENDER; move++)
            at->opening[move] *= bets * opening.chance;
    }
}

static double value_of_playing(const CellValues *values, const Index *cell_indexes)
{
    double sum = 0;
    for (int32_t i = 0; i < values->range.places; i++) {
        const ChartCell cell = indexes_cell(cell_indexes, count_of_place(values->range, i));
        sum += values->at[i].opening[cell.first] +
               (cell.otherwise == VERB_HIT ? values->at[i].hit_gain : 0);
    }
    return sum;
}

static Index *indexes_of_cell(Ranking *ranking, const RankedIndex *index)
{
    const ChartPart part = index->hand.part;
    return ranking->indexes.at[index->up][part][chart_index(part, index->hand.row)];
}

/* A pair that the chart splits would otherwise play by its total. */
static bool chart_plays(const Chart *chart, const RankedIndex *index)
{
    const int32_t row = chart_index(index->hand.part, index->hand.row);
    ChartCell cell = chart->cells[index->up][index->hand.part][row];
    if (cell.otherwise == VERB_SPLIT && index->play < VERB_SPLIT)
        cell = chart_by_total(chart, index->up, points_of_two(row, row));
    return cell.first == index->play || cell.otherwise == index->play;
}

/* One who lacks an index plays on both sides of it as on the side where the chart is. */
static void forget(const Ranking *ranking, const RankedIndex *index, Index *cell_indexes)
{
    Index *const play = &cell_indexes[index->play - VERB_STAND];
    const bool is_charted = chart_plays(&ranking->chart, index);
    const int32_t other = index->is_reverse ? play->from : play->below;
    const int32_t usual = count_of_place(ranking->indexes.range, ranking->indexes.range.places / 2);
    const bool is_far_end = llabs((int64_t)other - usual) < abs(index->count - usual);
    if (!is_charted && !is_far_end)
        *play = (Index){INT32_MAX, INT32_MAX};
    else if (index->is_reverse)
        play->below = INT32_MAX;
    else if (play->from != INT32_MAX)
        play->from = INT32_MIN;
}

static void add_cell(Ranking *ranking, const HouseRules *rules, const Bettor *bettor,
                     const ColumnSums columns[INDEX_SHOES], RankedIndex index)
{
    const Index *const all = indexes_of_cell(ranking, &index);
    const int32_t first = ranking->count;
    for (int32_t end = 0; end < 2 * PLAYS; end++) {
        index.play = (Verb)(VERB_STAND + end / 2);
        index.is_reverse = end % 2 == 1;
        index.count = index.is_reverse ? all[end / 2].below : all[end / 2].from;
        if (index.count != INT32_MIN && index.count != INT32_MAX)
            ranking->at[ranking->count++] = index;
    }
    if (ranking->count == first)
        return;
    CellValues values;
    value_cell(rules, bettor, columns, &index, &values);
    for (RankedIndex *added = ranking->at + first; added < ranking->at + ranking->count; added++) {
        Index others[PLAYS];
        memcpy(others, all, sizeof others);
        forget(ranking, added, others);
        added->worth = value_of_playing(&values, all) - value_of_playing(&values, others);
    }
}

static void add_insurance(Ranking *ranking, const HouseRules *rules, const Bettor *bettor)
{
    const CountRange range = indexed_counts(rules);
    const Counts full = counts_of_decks(rules->decks);
    const CountShares shares = count_shares(rules, bettor, rules->counting.tags[VALUE_ACE]);
    RankedIndex index = {.up = VALUE_ACE, .play = VERB_INSURE, .count = ranking->indexes.insurance};
    for (int32_t i = 0; i < range.places; i++)
        if (count_of_place(range, i) >= index.count)
            index.worth += ROUNDS * shares.bets[i] * full.of[VALUE_ACE] / full.total *
                           indexes_insurance_gain(rules, shares.richness[i]);
    if (index.count != INT32_MAX)
        ranking->at[ranking->count++] = index;
}

/* Equals keep their order, so that the list is the same everywhere. */
static void sort_by_worth(Ranking *ranking)
{
    for (int32_t i = 1; i < ranking->count; i++) {
        const RankedIndex index = ranking->at[i];
        int32_t to = i;
        for (; to > 0 && ranking->at[to - 1].worth < index.worth; to--)
            ranking->at[to] = ranking->at[to - 1];
        ranking->at[to] = index;
    }
}

static void keep_top(Ranking *ranking, int32_t top)
{
    const CountRange range = ranking->indexes.range;
    for (; ranking->count > top; ranking->count--) {
        const RankedIndex *const last = &ranking->at[ranking->count - 1];
        if (last->play == VERB_INSURE)
            ranking->indexes.insurance = INT32_MAX;
        else
            forget(ranking, last, indexes_of_cell(ranking, last));
    }
    for (int32_t i = 0; i < range.places; i++) {
        ranking->indexes.charts[i] = ranking->chart;
        for (const RankedIndex *kept = ranking->at; kept < ranking->at + top; kept++)
            if (kept->play != VERB_INSURE)
                ranking->indexes.charts[i].cells[kept->up][kept->hand.part]
                                                [chart_index(kept->hand.part, kept->hand.row)] =
                    indexes_cell(indexes_of_cell(ranking, kept), count_of_place(range, i));
    }
}

Ranking *ranking_new(const HouseRules *rules, const Bettor *bettor, int32_t top)
{
    Ranking *const ranking = allocate(sizeof *ranking);
    ColumnSums *const columns = allocate(INDEX_SHOES * sizeof *columns);
    Solver *const solver = solver_new();
    const Counts full = counts_of_decks(rules->decks);
    solver_chart(solver, rules, &full, &ranking->chart, false);
    ranking->indexes.insurance = indexes_insurance(rules);
    add_insurance(ranking, rules, bettor);
    for (int32_t column = 0; column < VALUE_TEN; column++) {
        const int32_t up = chart_value_at(column);
        indexes_find_with_sums(solver, rules, up, &ranking->indexes, columns);
        for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
            for (int32_t row = part == CHART_HARD ? LOWEST_UNPAIRED : CHART_ROWS[part].first;
                 row <= CHART_ROWS[part].last; row++)
                add_cell(ranking, rules, bettor, columns,
                         (RankedIndex){up, .hand = {part, row, column}});
    }
    free(solver);
    free(columns);
    sort_by_worth(ranking);
    if (top > 0 && top < ranking->count)
        keep_top(ranking, top);
    return ranking;
}
