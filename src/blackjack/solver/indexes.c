/* The indexes of the counting system. Each move's value is worked out exactly for a few shoes,
 * poor to rich, and interpolated for each count. docs/counting.md has the method. */
#include "felt/blackjack/counting.h"

#include <stdlib.h>

/* It has as many cards as a full one: some of each low card have become aces and tens. */
static Counts shifted_shoe(int32_t decks, int32_t richness)
{
    const int32_t shift = (richness - INDEX_SHOES / 2) * ((decks + 1) / 2);
    Counts shoe = counts_of_decks(decks);
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        counts_change(&shoe, value,
                      -shift * count_tag(value) * (value == VALUE_TEN ? SUIT_COUNT : 1));
    return shoe;
}

/* A value against the true count, with a point for each shoe. */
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

CellSums indexes_means(const ColumnSums *columns, ChartPart part, int32_t row, double count)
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
    CellSums means = {.hit_gain = curve_at(&hit_gain, count)};
    for (Verb move = VERB_HIT; move <= VERB_SURRENDER; move++)
        means.opening[move] = curve_at(&opening[move], count);
    return means;
}

/* `cells` run from the count below -FARTHEST_INDEX. Where a pair is split, it says nothing about
 * standing or doubling. */
static Index index_from_cells(const ChartCell cells[INDEXED_COUNTS], Verb play)
{
    Index index = {INT32_MAX, INT32_MAX};
    bool is_first = true;
    for (int32_t i = 0; i < INDEXED_COUNTS; i++) {
        const int32_t count = count_of_place(i);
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

void indexes_find_with_sums(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes,
                            ColumnSums *columns)
{
    for (int32_t i = 0; i < INDEX_SHOES; i++) {
        const Counts shoe = shifted_shoe(rules->decks, i);
        solver_chart_column(solver, rules, &shoe, up, &(Chart){0}, &columns[i]);
    }
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = 0; row <= BLACKJACK; row++) {
            ChartCell cells[INDEXED_COUNTS];
            for (int32_t i = 0; i < INDEXED_COUNTS; i++) {
                /* A true count stands for all up to the next, so it is read in the middle. */
                const CellSums means = indexes_means(columns, part, row, count_of_place(i) + 0.5);
                cells[i] = solver_cell(&means, part);
            }
            Index *const cell_indexes = indexes->at[up][part][row];
            for (Verb play = VERB_STAND; play <= VERB_SURRENDER; play++)
                cell_indexes[play - VERB_STAND] = index_from_cells(cells, play);
            for (int32_t i = 0; i < INDEXED_COUNTS; i++)
                indexes->charts[i].cells[up][part][row] =
                    indexes_cell(cell_indexes, count_of_place(i));
        }
}

void indexes_find(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes)
{
    ColumnSums *const columns = allocate(INDEX_SHOES * sizeof *columns);
    indexes_find_with_sums(solver, rules, up, indexes, columns);
    free(columns);
}

double indexes_insurance_gain(const HouseRules *rules, double count)
{
    Curve gain = {0};
    for (int32_t i = 0; i < INDEX_SHOES; i++) {
        Counts shoe = shifted_shoe(rules->decks, i);
        counts_change(&shoe, VALUE_ACE, -1);
        curve_add(&gain, count_per_deck(&shoe), insurance_value(&shoe), 1);
    }
    return curve_at(&gain, count);
}

int32_t indexes_insurance(const HouseRules *rules)
{
    int32_t count = -FARTHEST_INDEX;
    while (indexes_insurance_gain(rules, count + 0.5) <= 0)
        count++;
    return count;
}
