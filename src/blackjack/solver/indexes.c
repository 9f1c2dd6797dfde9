/* The indexes of the counting system. Each move's value is worked out exactly for five full
 * shoes, in which each rank has lost or gained cards in proportion to its tag, up to a Hi-Lo
 * count of 10 to 13 (20 for one deck). The values for each count are read off between those, and
 * an index is a count at which the best move changes. An unbalanced count's are those for the
 * middle of the part of the shoe that is dealt. */
#include "felt/blackjack/indexes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

CountRange indexed_counts(const HouseRules *rules)
{
    const double reach = FARTHEST_INDEX * counting_level(&rules->counting);
    const int32_t lowest = (int32_t)floor(count_at_richness(rules, -reach)) - 1;
    const int32_t width = (int32_t)ceil(count_at_richness(rules, reach)) - lowest;
    const int32_t step = width / MOST_PLACES + 1;
    return (CountRange){lowest, step, width / step + 1};
}

/* Cards come whole, so where a shift is not whole there are two shoes, one to each side of it. */
typedef struct ShiftedShoes {
    Counts at[2];
    int32_t count;
} ShiftedShoes;

/* Each rank has lost cards, or gained them, in proportion to its tag. */
static ShiftedShoes shifted_shoes(const HouseRules *rules, int32_t place)
{
    const int32_t cards = (place - INDEX_SHOES / 2) * ((rules->decks + 1) / 2);
    const double shift = cards / counting_level(&rules->counting);
    ShiftedShoes shoes = {{counts_of_decks(rules->decks), counts_of_decks(rules->decks)}, 1};
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const double change =
            -shift * balanced_tag(&rules->counting, value) * (value == VALUE_TEN ? SUIT_COUNT : 1);
        const double aside = value % 2 == 0 ? 0.25 : -0.25;
        counts_change(&shoes.at[0], value, (int32_t)lround(change + aside));
        counts_change(&shoes.at[1], value, (int32_t)lround(change - aside));
    }
    shoes.count += memcmp(&shoes.at[0], &shoes.at[1], sizeof(Counts)) != 0;
    return shoes;
}

static void add_sums(CellSums *sums, const CellSums *more, double share)
{
    for (Verb move = VERB_HIT; move <= VERB_SURRENDER; move++)
        sums->opening[move] += share * more->opening[move];
    sums->opening_weight += share * more->opening_weight;
    sums->opening_count += share * more->opening_count;
    sums->hit_gain += share * more->hit_gain;
    sums->hit_weight += share * more->hit_weight;
    sums->hit_count += share * more->hit_count;
}

static void sum_column(Solver *solver, const HouseRules *rules, int32_t place, int32_t up,
                       ColumnSums *column)
{
    const ShiftedShoes shoes = shifted_shoes(rules, place);
    *column = (ColumnSums){0};
    for (const Counts *shoe = shoes.at; shoe < shoes.at + shoes.count; shoe++) {
        ColumnSums sums;
        solver_chart_column(solver, rules, shoe, up, &(Chart){0}, &sums);
        for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
            for (int32_t row = 0; row <= BLACKJACK; row++)
                add_sums(&column->at[part][row], &sums.at[part][row], 1.0 / shoes.count);
    }
}

/* A value against the richness, with a point for each shoe. */
typedef struct Curve {
    double counts[INDEX_SHOES];
    double values[INDEX_SHOES];
    int32_t length;
} Curve;

/* A shoe that cannot deal the hand gives it no weight. */
static void curve_add(Curve *curve, double count, double value, double weight)
{
    if (weight == 0)
        return;
    curve->counts[curve->length] = count / weight;
    curve->values[curve->length++] = value / weight;
}

static double curve_at(const Curve *curve, double at)
{
    if (curve->length < 2)
        return curve->values[0];
    int32_t i = 1;
    while (i < curve->length - 1 && curve->counts[i] < at)
        i++;
    const double share = (at - curve->counts[i - 1]) / (curve->counts[i] - curve->counts[i - 1]);
    return curve->values[i - 1] + share * (curve->values[i] - curve->values[i - 1]);
}

CellSums indexes_means(const ColumnSums *columns, ChartPart part, int32_t row, double at)
{
    Curve hit_gain = {0};
    Curve opening[VERB_SURRENDER + 1] = {0};
    for (int32_t i = 0; i < INDEX_SHOES; i++) {
        const CellSums *const sums = &columns[i].at[part][row];
        curve_add(&hit_gain, sums->hit_count, sums->hit_gain, sums->hit_weight);
        for (Verb move = VERB_HIT; move <= VERB_SURRENDER; move++)
            curve_add(&opening[move], sums->opening_count, sums->opening[move],
                      sums->opening_weight);
    }
    CellSums means = {.hit_gain = curve_at(&hit_gain, at)};
    for (Verb move = VERB_HIT; move <= VERB_SURRENDER; move++)
        means.opening[move] = curve_at(&opening[move], at);
    return means;
}

/* Where a pair is split, it says nothing about standing or doubling. */
static Index index_from_cells(CountRange range, const ChartCell *cells, Verb play)
{
    Index index = {INT32_MAX, INT32_MAX};
    bool is_first = true;
    for (int32_t i = 0; i < range.places; i++) {
        const int32_t count = count_of_place(range, i);
        if (play < VERB_SPLIT && cells[i].otherwise == VERB_SPLIT)
            continue;
        if (cells[i].first == play || cells[i].otherwise == play)
            index = (Index){is_first ? INT32_MIN : min32(index.from, count), INT32_MAX};
        else if (index.from < count)
            index.below = min32(index.below, count);
        is_first = false;
    }
    return index;
}

static bool is_played(const Index *cell_indexes, Verb play, int32_t count)
{
    return count >= cell_indexes[play - VERB_STAND].from &&
           count < cell_indexes[play - VERB_STAND].below;
}

ChartCell indexes_cell(const Index *cell_indexes, int32_t count)
{
    const uint8_t otherwise = is_played(cell_indexes, VERB_SPLIT, count)   ? VERB_SPLIT
                              : is_played(cell_indexes, VERB_STAND, count) ? VERB_STAND
                                                                           : VERB_HIT;
    const bool doubles = otherwise != VERB_SPLIT && is_played(cell_indexes, VERB_DOUBLE, count);
    const uint8_t played = doubles ? VERB_DOUBLE : otherwise;
    return (ChartCell){is_played(cell_indexes, VERB_SURRENDER, count) ? VERB_SURRENDER : played,
                       otherwise};
}

Verb indexes_move(const Indexes *indexes, int32_t up, const Hand *hand, VerbSet legal,
                  int32_t count)
{
    if (verbs_have(legal, VERB_INSURE))
        return count >= indexes->insurance ? VERB_INSURE : VERB_DECLINE;
    return chart_move(chart_at_count(indexes, count), up, hand, legal);
}

void indexes_find_with_sums(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes,
                            ColumnSums *columns)
{
    const CountRange range = indexed_counts(rules);
    double richnesses[MOST_PLACES];
    indexes->range = range;
    for (int32_t i = 0; i < range.places; i++)
        richnesses[i] = richness_at_count(rules, count_of_place(range, i), range.step);
    for (int32_t i = 0; i < INDEX_SHOES; i++)
        sum_column(solver, rules, i, up, &columns[i]);
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = 0; row <= BLACKJACK; row++) {
            ChartCell cells[MOST_PLACES];
            for (int32_t i = 0; i < range.places; i++) {
                const CellSums means = indexes_means(columns, part, row, richnesses[i]);
                cells[i] = solver_cell(&means, part);
            }
            Index *const cell_indexes = indexes->at[up][part][row];
            for (Verb play = VERB_STAND; play <= VERB_SURRENDER; play++)
                cell_indexes[play - VERB_STAND] = index_from_cells(range, cells, play);
            for (int32_t i = 0; i < range.places; i++)
                indexes->charts[i].cells[up][part][row] =
                    indexes_cell(cell_indexes, count_of_place(range, i));
        }
}

void indexes_find(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes)
{
    ColumnSums *const columns = allocate(INDEX_SHOES * sizeof *columns);
    indexes_find_with_sums(solver, rules, up, indexes, columns);
    free(columns);
}

double indexes_insurance_gain(const HouseRules *rules, double at)
{
    Curve gain = {0};
    for (int32_t i = 0; i < INDEX_SHOES; i++) {
        ShiftedShoes shoes = shifted_shoes(rules, i);
        double richnesses = 0;
        double values = 0;
        for (Counts *shoe = shoes.at; shoe < shoes.at + shoes.count; shoe++) {
            counts_change(shoe, VALUE_ACE, -1);
            richnesses += richness(&rules->counting, shoe);
            values += insurance_value(shoe);
        }
        curve_add(&gain, richnesses, values, shoes.count);
    }
    return curve_at(&gain, at);
}

int32_t indexes_insurance(const HouseRules *rules)
{
    const CountRange range = indexed_counts(rules);
    int32_t index = INT32_MAX;
    for (int32_t count = count_of_place(range, range.places - 1);
         count > range.lowest &&
         indexes_insurance_gain(rules, richness_at_count(rules, count, range.step)) > 0;
         count -= range.step)
        index = count;
    return index;
}
