/* Exact values at casino blackjack, for any shoe and house rules. docs/odds.md has the definitions.
 */
#ifndef FELT_BLACKJACK_CASINO_SOLVER_H
#define FELT_BLACKJACK_CASINO_SOLVER_H

#include "felt/blackjack/chart.h"

/* A decision, from the side of the seat that makes it. */
typedef struct TableView {
    HouseRules rules;
    Hand hand;
    int32_t up; /* The value of the dealer's up card. */
    VerbSet legal;
    int32_t hands_to_spare; /* How many more hands the seat may split into, and pay for. */
    Counts unseen;          /* The shoe and the hole card. */
    Counts reserve;         /* What would be shuffled if the shoe ran out. */
} TableView;

/* The expected gain of each legal move for each unit of the hand's bet, given that any peek has
 * found no natural; but before the peek, of the whole round. They are not `exact` if the shoe may
 * run out before the round ends. */
typedef struct MoveValues {
    double of[VERB_COUNT];
    double dealer_bust; /* The chance of it, after a stand. */
    bool exact;
} MoveValues;

/* Working memory, for one thread. It is released with free(). */
typedef struct Solver Solver;
Solver *solver_new(void);

MoveValues solver_values(Solver *solver, const TableView *view);

/* For each unit of the hand's bet. */
static inline double insurance_value(const Counts *unseen)
{
    return (3.0 * unseen->of[VALUE_TEN] / unseen->total - 1) / 2;
}

/* What a round is worth off a shoe that is then shuffled, without insurance. */
typedef struct ShoeValue {
    double best;
    double by_chart; /* Only if it was asked for. */
    bool is_estimate;
} ShoeValue;

/* Sums over the hands of one cell of the chart, by their chances. A count is the richness of the
 * cards left then. */
typedef struct CellSums {
    double opening[VERB_COUNT]; /* Each move's value, as the first decision. */
    double opening_weight;
    double opening_count;
    double hit_gain; /* Over standing, in every decision. */
    double hit_weight;
    double hit_count;
} CellSums;

typedef struct ColumnSums {
    CellSums at[CHART_PART_COUNT][BLACKJACK + 1];
} ColumnSums;

/* The best moves by these sums. */
ChartCell solver_cell(const CellSums *cell, ChartPart part);

/* Fills the chart's column for one up card, but for the cells that no hand from this shoe comes to.
 * Returns that card's share of the value. `sums` may be NULL. */
double solver_chart_column(Solver *solver, const HouseRules *rules, const Counts *shoe, int32_t up,
                           Chart *chart, ColumnSums *sums);

/* The same for every up card. */
ShoeValue solver_chart(Solver *solver, const HouseRules *rules, const Counts *shoe, Chart *chart,
                       bool values_chart);

/* Off a full shoe, playing by this chart. */
double solver_chart_value(Solver *solver, const HouseRules *rules, const Chart *chart);

#endif
