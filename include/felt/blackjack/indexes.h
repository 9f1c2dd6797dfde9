/* The counts at which the chart's plays change. */
#ifndef FELT_BLACKJACK_INDEXES_H
#define FELT_BLACKJACK_INDEXES_H

#include "felt/blackjack/casino_solver.h"
#include "felt/blackjack/counting.h"

/* Indexes are sought so far to each side of an even shoe, in Hi-Lo's points. */
enum { FARTHEST_INDEX = 10, MOST_PLACES = 128 };

/* The counts that play can tell apart. The first place stands for all below it too, and the last
 * for all above. `step` is 1 unless that would take more than MOST_PLACES. */
typedef struct CountRange {
    int32_t lowest;
    int32_t step;
    int32_t places;
} CountRange;

CountRange indexed_counts(const HouseRules *rules);

static inline int32_t place_of_count(CountRange range, int32_t count)
{
    const int32_t above = max32(count - range.lowest, 0);
    return min32(range.step == 1 ? above : above / range.step, range.places - 1);
}

static inline int32_t count_of_place(CountRange range, int32_t place)
{
    return range.lowest + place * range.step;
}

/* Make the play at counts from the one, and below the other. Either is INT32_MIN or INT32_MAX
 * where the play does not change at that end. */
typedef struct Index {
    int32_t from;
    int32_t below;
} Index;

/* By the chart's cells, for stand, double, split and surrender. */
typedef struct Indexes {
    Index at[VALUE_TEN + 1][CHART_PART_COUNT][BLACKJACK + 1][VERB_SURRENDER - VERB_STAND + 1];
    CountRange range;
    Chart charts[MOST_PLACES]; /* What they make of the chart, by place_of_count. */
    int32_t insurance;         /* As indexes_insurance gives it. */
} Indexes;

static inline const Chart *chart_at_count(const Indexes *indexes, int32_t count)
{
    return &indexes->charts[place_of_count(indexes->range, count)];
}

/* The move at this count. */
Verb indexes_move(const Indexes *indexes, int32_t up, const Hand *hand, VerbSet legal,
                  int32_t count);

/* For one up card. It leaves `insurance` alone. */
void indexes_find(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes);

/* INT32_MAX if this count never insures. */
int32_t indexes_insurance(const HouseRules *rules);

/* The indexes are read off so many shoes, poor to rich. The middle one is the full shoe. */
enum { INDEX_SHOES = 5 };

/* As indexes_find, and leaves each of those shoes' sums in `columns`. */
void indexes_find_with_sums(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes,
                            ColumnSums *columns);

/* From those sums: the mean values of a cell's moves at a richness. */
CellSums indexes_means(const ColumnSums *columns, ChartPart part, int32_t row, double at);

/* The same for insurance. */
double indexes_insurance_gain(const HouseRules *rules, double at);

/* What one cell's indexes make of it at a count. */
ChartCell indexes_cell(const Index *cell_indexes, int32_t count);

#endif
