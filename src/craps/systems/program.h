/* A system as the parser leaves it: rules of statements, and trees of expressions. Its parts name
 * each other by index. */
#ifndef FELT_CRAPS_SYSTEMS_PROGRAM_H
#define FELT_CRAPS_SYSTEMS_PROGRAM_H

#include "felt/craps/calls.h"
#include "felt/craps/system.h"

enum { NO_NODE = -1, MOST_LOOP_NUMBERS = 24, MOST_NAMED_NUMBERS = 10 };

typedef enum Operation {
    /* Leaves. `value` is the number, the variable's index, or the index of a BetRef. */
    OP_NUMBER,
    OP_VARIABLE,
    OP_LOOP_NUMBER,
    OP_UNIT,
    OP_MINIMUM,
    OP_MAXIMUM,
    OP_POINT,
    OP_ROLLED,
    OP_SEVEN_OUT,
    OP_POINT_MADE,
    OP_PROFIT,
    OP_BANKROLL,
    OP_STAKE,
    OP_WON,
    OP_LOST,
    OP_COUNT,
    /* The rest have a left, and but for OP_NOT a right. */
    OP_NOT,
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MIN,
    OP_MAX,
} Operation;

typedef struct Node {
    Operation operation;
    int32_t left;
    int32_t right;
    int64_t value;
} Node;

/* A bet as it is named. Its numbers may be known only when the rule runs. */
typedef struct BetRef {
    Target target;
    int32_t number_count;
    int32_t numbers[MOST_NAMED_NUMBERS];
    SpotSet spots; /* All that it may stand for. */
} BetRef;

typedef enum StatementKind {
    STATEMENT_SET,
    STATEMENT_QUIT,
    STATEMENT_FIXED_CALL, /* With nothing to work out. */
    STATEMENT_CALL,
} StatementKind;

typedef struct Statement {
    StatementKind kind;
    int32_t variable;
    int32_t value; /* What is set, or a call's amount; NO_NODE where the call has none. */
    Action call;   /* Only its verb, unless it is fixed. */
    int32_t bet;
    AmountForm form;
    Working working;
} Statement;

typedef struct Rule {
    int32_t number_count; /* 1 for a rule that does not loop. */
    int64_t numbers[MOST_LOOP_NUMBERS];
    int32_t condition;
    int32_t first_statement;
    int32_t statement_count;
} Rule;

typedef struct Program {
    SystemFacts facts;
    Rule *rules;
    Statement *statements;
    Node *nodes;
    BetRef *bets;
} Program;

/* One pass through a program. */
typedef struct Machine {
    const Program *program;
    CasinoCraps *craps;
    int32_t seat;
    int64_t loop_number;
} Machine;

/* On a fault it sets the seat's status, and the value means nothing. */
int64_t evaluate(const Machine *machine, int32_t node);

/* False if a number is none that this kind of bet can have. */
bool resolve_target(const Machine *machine, const BetRef *bet, Target *target);

#endif
