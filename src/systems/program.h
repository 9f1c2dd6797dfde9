/* A system as the parser leaves it for the interpreter: rules of statements, with expressions. */
#ifndef FELT_SYSTEMS_PROGRAM_H
#define FELT_SYSTEMS_PROGRAM_H

#include "felt/systems/dialect.h"

enum { MOST_LOOP_NUMBERS = 24 };

typedef enum Operation {
    /* Leaves. `value` is the number, or the index of the variable or the reading. */
    OP_NUMBER,
    OP_VARIABLE,
    OP_LOOP_NUMBER,
    OP_READING,
    OP_CHIPS, /* A reading of them. */
    /* The rest have a left, and but for OP_NOT a right. */
    OP_NOT,
    OP_OR,
    OP_AND,
    OP_IN,   /* Its right is a list. */
    OP_LIST, /* An item, and the rest or NULL. */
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
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
} Operation;

struct Expression {
    Operation operation;
    const Expression *left;
    const Expression *right;
    int64_t value;
    const void *bet; /* Of a reading that takes one. */
};

/* A call; or the setting of a variable to a value; or, with neither, `quit`. */
typedef struct Statement {
    const void *call;
    const Expression *value;
    int32_t variable;
    struct Statement *next;
} Statement;

/* One line. */
typedef struct SystemRule {
    int32_t number_count; /* 0 for a rule that does not loop. */
    int64_t numbers[MOST_LOOP_NUMBERS];
    const Expression *condition; /* NULL for always. */
    bool is_else;
    int32_t size; /* Its words. */
    int32_t end;  /* The rules between it and this one are its block. */
    Statement *statements;
} SystemRule;

struct Program {
    SystemFacts facts;
    const Dialect *dialect;
    const Expression *starts[MOST_VARIABLES];
    SystemRule *rules[MOST_RULES];
    void **parts; /* All that parser_allocate has given out. */
    size_t part_count, part_capacity;
};

#endif
