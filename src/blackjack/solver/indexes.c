/* A play's margin is worked out exactly for a few shoes, poor to rich, and its index is where that
 * crosses zero. docs/counting.md has the method. */
#include "felt/blackjack/counting.h"

#include <math.h>
#include <stdlib.h>

enum { SHOES = 5 };

/* It has as many cards as a full one: some of each low card have become aces and tens. */
static Counts shifted_shoe(int32_t decks, int32_t place)
{
    const int32_t shift = (place - SHOES / 2) * max32(1, decks / 2);
    Counts shoe = counts_of_decks(decks);
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        counts_change(&shoe, value,
                      -shift * count_tag(value) * (value == VALUE_TEN ? SUIT_COUNT : 1));
    return shoe;
}

typedef struct Sample {
    double count;
    double margin;
} Sample;

/* A true count stands for all up to the next, so the index is the nearest to the crossing. */
static Index crossing_of(const Sample samples[SHOES])
{
    for (int32_t i = SHOES - 1; i > 0 && samples[SHOES - 1].margin > 0; i--) {
        const Sample below = samples[i - 1];
        const Sample above = samples[i];
        if (below.margin > 0)
            continue;
        const int32_t count =
            (int32_t)lround(below.count + (above.count - below.count) * below.margin /
                                              (below.margin - above.margin));
        return (Index){abs(count) <= FARTHEST_INDEX, count};
    }
    return (Index){0};
}

static Index index_from(const ColumnMargins *columns, ChartPart part, int32_t row, Verb play)
{
    Sample samples[SHOES];
    for (int32_t i = 0; i < SHOES; i++) {
        const Margins *const margins = &columns[i].at[part][row];
        if (margins->weights[play] == 0)
            return (Index){0};
        samples[i] = (Sample){margins->counts[play] / margins->weights[play],
                              margins->of[play] / margins->weights[play]};
    }
    return crossing_of(samples);
}

/* A pair that is not split has the indexes of its total. */
static bool has_own_index(const Chart *chart, int32_t up, ChartPart part, int32_t row, Verb play)
{
    if (part != CHART_PAIRS)
        return play != VERB_SPLIT && row >= CHART_ROWS[part].first && row <= CHART_ROWS[part].last;
    return play == VERB_SPLIT ||
           (play == VERB_SURRENDER && chart->cells[up][part][row].otherwise == VERB_SPLIT);
}

void indexes_find(Solver *solver, const HouseRules *rules, int32_t up, Indexes *indexes)
{
    ColumnMargins *const columns = allocate(SHOES * sizeof *columns);
    Chart charts[SHOES] = {0};
    for (int32_t i = 0; i < SHOES; i++) {
        const Counts shoe = shifted_shoe(rules->decks, i);
        solver_chart_column(solver, rules, &shoe, up, &charts[i], &columns[i]);
    }
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = 0; row <= BLACKJACK; row++)
            for (Verb play = VERB_STAND; play <= VERB_SURRENDER; play++)
                if (has_own_index(&charts[SHOES / 2], up, part, row, play))
                    indexes->at[up][part][row][play - VERB_STAND] =
                        index_from(columns, part, row, play);
    free(columns);
}

int32_t indexes_insurance(const HouseRules *rules)
{
    Sample samples[SHOES];
    for (int32_t i = 0; i < SHOES; i++) {
        Counts shoe = shifted_shoe(rules->decks, i);
        counts_change(&shoe, VALUE_ACE, -1);
        samples[i] = (Sample){count_per_deck(&shoe), 3.0 * shoe.of[VALUE_TEN] / shoe.total - 1};
    }
    return crossing_of(samples).count;
}

static bool is_played(Index index, int32_t count, bool by_chart)
{
    return index.exists ? count >= index.count : by_chart;
}

static ChartCell total_at(const Index *own, int32_t count, ChartCell cell)
{
    const uint8_t otherwise =
        is_played(own[0], count, cell.otherwise == VERB_STAND) ? VERB_STAND : VERB_HIT;
    const bool doubles = is_played(own[VERB_DOUBLE - VERB_STAND], count, cell.first == VERB_DOUBLE);
    const bool surrenders =
        is_played(own[VERB_SURRENDER - VERB_STAND], count, cell.first == VERB_SURRENDER);
    return (ChartCell){surrenders ? VERB_SURRENDER : doubles ? VERB_DOUBLE : otherwise, otherwise};
}

void indexes_apply(const Indexes *indexes, int32_t up, int32_t count, Chart *chart)
{
    const Chart before = *chart;
    for (ChartPart part = CHART_HARD; part <= CHART_SOFT; part++)
        for (int32_t row = 0; row <= BLACKJACK; row++)
            chart->cells[up][part][row] =
                total_at(indexes->at[up][part][row], count, before.cells[up][part][row]);
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        ChartCell *const pair = &chart->cells[up][CHART_PAIRS][value];
        const Points points = hand_of_values(value, value).points;
        const ChartCell was = chart_by_total(&before, up, points);
        const ChartCell total = chart_by_total(chart, up, points);
        const bool was_split = pair->otherwise == VERB_SPLIT;
        if (is_played(index_of(indexes, up, CHART_PAIRS, value, VERB_SPLIT), count, was_split))
            *pair = (ChartCell){is_played(index_of(indexes, up, CHART_PAIRS, value, VERB_SURRENDER),
                                          count, was_split && pair->first == VERB_SURRENDER)
                                    ? VERB_SURRENDER
                                    : VERB_SPLIT,
                                VERB_SPLIT};
        else if (was_split || total.first != was.first || total.otherwise != was.otherwise)
            *pair = total;
    }
}
