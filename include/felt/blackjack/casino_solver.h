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

/* The expected gain of each legal move for each unit of the hand's bet, given that the dealer has
 * no natural. They are not `exact` if the shoe may run out before the round ends. */
typedef struct MoveValues {
    double of[VERB_COUNT];
    bool exact;
} MoveValues;

/* Working memory, for one thread. It is released with free(). */
typedef struct Solver Solver;
Solver *solver_new(void);

MoveValues solver_values(Solver *solver, const TableView *view);

/* Fills the chart's column for one up card, off a full shoe. Returns that card's share of the
 * expected gain of a round with best play. */
double solver_chart_column(Solver *solver, const HouseRules *rules, int32_t up, Chart *chart);

/* Fills the whole chart, and returns the expected gain of a round with best play. */
double solver_chart(Solver *solver, const HouseRules *rules, Chart *chart);

/* The expected gain of a round off a full shoe, playing by this chart. */
double solver_chart_value(Solver *solver, const HouseRules *rules, const Chart *chart);

#endif
