/* How a game gets betting systems. The language has rules, variables and expressions; the game's
 * dialect adds its readings, which tell of the table, and its calls, which bet at it. */
#ifndef FELT_SYSTEMS_DIALECT_H
#define FELT_SYSTEMS_DIALECT_H

#include "felt/base/words.h"
#include "felt/systems/system.h"
#include "felt/systems/tokens.h"

typedef struct Expression Expression;
typedef struct Program Program;
typedef struct Dialect Dialect;

/* Whatever parses returns false, or NULL, once it has set `fault`. */
typedef struct SystemParser {
    const Dialect *dialect;
    Program *program;
    SystemFacts *facts;
    ScriptFault *fault;
    int32_t line;
    int32_t depth;
    char loop_name[VARIABLE_NAME_SIZE]; /* Of the loop that this line is in; or empty. */
    int32_t uncompared_chips;           /* How often they have been read, but not compared. */
    const Token *next;
    const Token *compared; /* The line's last comparison: where it starts, or NULL, */
    const Token *relation; /* and its sign. */
    Tokens tokens;
} SystemParser;

/* One pass through a seat's rules. */
typedef struct Interpreter {
    SystemSeat *system;
    void *state; /* The game's. */
    int32_t seat;
    Events *events; /* May be NULL. */
    int32_t rule;
    int64_t loop_number;
} Interpreter;

typedef struct SystemReading {
    const char *name;
    bool takes_bet;   /* In brackets, as stake(BET) does. */
    bool is_of_chips; /* It is read in cents. */
    bool is_newer;    /* Than some systems, so a variable or a bet may have its name. */
} SystemReading;

/* A name that players reach for, and how the language says it. */
typedef struct Paraphrase {
    const char *guess;
    const char *meant;
} Paraphrase;

/* A name for some numbers, which are parted by spaces. */
typedef struct NumberGroup {
    const char *name;
    const char *numbers;
} NumberGroup;

struct Dialect {
    const SystemReading *readings;
    int32_t reading_count;
    const Paraphrase *paraphrases;
    int32_t paraphrase_count;
    const NumberGroup *groups; /* Ends with a NULL name. May be NULL. */
    /* Words that follow a bet, as in "place 6 wins", and the readings that they mean. Likewise. */
    const Paraphrase *predicates;
    Phrase (*call_words)(
        void); /* Parted by spaces: what a slip in a call may have been meant for. */
    const char *reserved_words; /* Those of its calls that no variable may be called. */
    size_t facts_size;          /* Of SystemFacts.of_game. */

    /* Faults show these. The reading is the one that the bare 7 of "when 7" is likely to mean. */
    const char *example_rule;
    const char *example_condition;
    const char *example_reading;

    /* What these two return is handed to the next two. The first is only for readings that take
     * one. */
    const void *(*parse_bet)(SystemParser *parser);
    const void *(*parse_call)(SystemParser *parser);
    int64_t (*read)(const Interpreter *run, int32_t reading, const void *bet);
    void (*make_call)(const Interpreter *run, const void *call);
    void (*quit)(const Interpreter *run); /* Takes down what may come down. May be NULL. */
};

/* NULL, with `fault` set, if the text is not a system. Each of its lines ends with a newline. Text
 * that can be played but cannot be what was meant gives both a program and a fault. */
const void *system_compile(const Dialect *dialect, const char *text, ScriptFault *fault);

/* Runs the rules once, for a seat whose system bets and which has this much staked. */
void system_run(Interpreter *run, Money staked);

/* On a fault it sets the seat's status, and the value means nothing. */
int64_t system_evaluate(const Interpreter *run, const Expression *expression);

/* Whether the next token is one of these, which are parted by spaces. The second also moves on. */
bool parser_sees(const SystemParser *parser, const char *list);
bool parser_take(SystemParser *parser, const char *list);

/* These two note a fault at the next token. `wanted` is a noun, such as "a number". */
bool parser_fail(SystemParser *parser, const char *format, ...) PRINTF_LIKE(2);
bool parser_expected(SystemParser *parser, const char *wanted);

/* Notes a fault that leaves the text playable, as saved games need it to be. The first is kept. */
void parser_warn(SystemParser *parser, const Token *at, const char *reason);

/* A variable, the loop's number, or a reading that takes no bet. */
bool parser_knows_value(const SystemParser *parser, const char *name);

/* Zeroed memory that lasts as long as the program. */
void *parser_allocate(SystemParser *parser, size_t size);

/* As parser_take, but not for a word that the system has as a name of its own. */
bool parser_take_word(SystemParser *parser, const char *list);

/* An atom is a number or a name, and nothing longer. */
bool parse_atom(SystemParser *parser, const Expression **atom);
bool parse_expression(SystemParser *parser, const Expression **expression);

#endif
