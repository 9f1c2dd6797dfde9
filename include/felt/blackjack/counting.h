/* Counting cards, and the counts at which the chart's plays change. */
#ifndef FELT_BLACKJACK_COUNTING_H
#define FELT_BLACKJACK_COUNTING_H

#include "felt/blackjack/casino_solver.h"

/* It must be balanced: the tags of a whole deck add up to zero. */
typedef struct CountingSystem {
    const char *name;
    int32_t tags[VALUE_TEN + 1]; /* What a card of each value adds to the running count. */
    const char *tags_text;       /* The same in words; N_(). */
} CountingSystem;

static const CountingSystem COUNTING_SYSTEM = {
    .name = "Hi-Lo",
    .tags = {[VALUE_ACE] = -1, 1, 1, 1, 1, 1, 0, 0, 0, [VALUE_TEN] = -1},
    /* TRANSLATORS: what each card adds to the running count. */
    .tags_text = N_("2 to 6 are +1, and tens and aces are -1"),
};

static inline int32_t count_tag(int32_t value)
{
    return COUNTING_SYSTEM.tags[value];
}

/* A whole shoe counts zero, so what has been seen is the opposite of what has not. */
static inline int32_t running_count(const Counts *unseen)
{
    int32_t running = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        running -= count_tag(value) * unseen->of[value];
    return running;
}

static inline double count_per_deck(const Counts *unseen)
{
    return (double)running_count(unseen) * DECK_SIZE / unseen->total;
}

/* Rounded down, and so from -DECK_SIZE to DECK_SIZE. */
static inline int32_t true_count_of(int32_t running, int32_t unseen)
{
    return (running + unseen) * DECK_SIZE / unseen - DECK_SIZE;
}

static inline int32_t true_count(const Counts *unseen)
{
    return true_count_of(running_count(unseen), unseen->total);
}

/* Play is the same at all counts from FARTHEST_INDEX up, and at all below its opposite. */
enum { FARTHEST_INDEX = 10, INDEXED_COUNTS = 2 * FARTHEST_INDEX + 2 };

static inline int32_t place_of_count(int32_t count)
{
    return clamp32(count + FARTHEST_INDEX + 1, 0, INDEXED_COUNTS - 1);
}

static inline int32_t count_of_place(int32_t place)
{
    return place - FARTHEST_INDEX - 1;
}

/* Make the play at true counts from the one, and below the other. Either is beyond FARTHEST_INDEX
 * where the play does not change at that end. */
typedef struct Index {
    int32_t from;
    int32_t below;
} Index;

/* By the chart's cells, for stand, double, split and surrender. */
typedef struct Indexes {
    Index at[VALUE_TEN + 1][CHART_PART_COUNT][BLACKJACK + 1][VERB_SURRENDER - VERB_STAND + 1];
    Chart charts[INDEXED_COUNTS]; /* What they make of the chart, by place_of_count. */
} Indexes;

static inline Index index_of(const Indexes *indexes, int32_t up, ChartPart part, int32_t row,
                             Verb play)
{
    return indexes->at[up][part][row][play - VERB_STAND];
}

/* For one up card. */
void indexes_find(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes);

int32_t indexes_insurance(const HouseRules *rules);

/* The indexes are read off so many shoes, poor to rich. The middle one is the full shoe. */
enum { INDEX_SHOES = 5 };

/* As indexes_find, and leaves each of those shoes' sums in `columns`. */
void indexes_find_with_sums(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes,
                            ColumnSums *columns);

/* From those sums: the mean values of a cell's moves at a count, which is not rounded. */
CellSums indexes_means(const ColumnSums *columns, ChartPart part, int32_t row, double count);

/* The same for insurance. */
double indexes_insurance_gain(const HouseRules *rules, double count);

/* What one cell's indexes make of it at a count. */
ChartCell indexes_cell(const Index *cell_indexes, int32_t count);

#endif
