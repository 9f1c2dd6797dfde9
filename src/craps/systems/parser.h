/* What the parser's files share: parse_rules.c reads lines, parse_calls.c the calls and the names
 * of bets, and parse_expressions.c the rest. Each function returns false at the first fault. */
#ifndef FELT_CRAPS_SYSTEMS_PARSER_H
#define FELT_CRAPS_SYSTEMS_PARSER_H

#include "felt/base/words.h"
#include "program.h"
#include "tokens.h"

enum { NO_VARIABLE = -1 };

typedef struct Room {
    size_t capacity;
    int32_t count;
} Room;

typedef struct Parser {
    Program *program;
    Room rules, statements, nodes, bets;
    ScriptFault *fault;
    int32_t line;
    int32_t depth;
    const char *loop_name; /* Of the rule being read, or NULL. */
    const Token *next;
    const Token *compared; /* The line's last comparison: where it starts, or NULL, */
    const Token *relation; /* and its sign. */
    Tokens tokens;
} Parser;

/* Whether the next token is one of these, which are parted by spaces. `parser_take` also moves on.
 */
static inline bool parser_sees(const Parser *parser, const char *list)
{
    return parser->next->kind != TOKEN_END && word_in(parser->next->text, list);
}

static inline bool parser_take(Parser *parser, const char *list)
{
    const bool sees = parser_sees(parser, list);
    parser->next += sees;
    return sees;
}

static inline bool token_ends_statement(const Token *token)
{
    return token->kind == TOKEN_END || word_is(token->text, ";");
}

/* These two note a fault at the next token. `wanted` is a noun, such as "a number". */
bool parser_fail(Parser *parser, const char *reason);
bool parser_expected(Parser *parser, const char *wanted);

/* Notes a fault that leaves the text playable, as saved games need it to be. The first is kept. */
void parser_doubt(Parser *parser, const Token *at, const char *reason);

Phrase tokens_text(const Token *first, const Token *end);

int32_t parser_find_variable(const Parser *parser, const char *name);

/* A variable, the loop's number or a reading. */
bool parser_knows_value(const Parser *parser, const char *name);

/* The words of the language, which no variable may be called. */
bool word_is_reserved(const char *word);

int32_t parser_add_node(Parser *parser, Node node);

bool parse_number(Parser *parser, int64_t *number);

/* A number or a name, and nothing longer. */
bool parse_atom(Parser *parser, int32_t *node);
bool parse_expression(Parser *parser, int32_t *node);
bool parse_condition(Parser *parser, int32_t *node);

/* The bet in a reading such as stake(place 6). */
bool parse_read_bet(Parser *parser, int32_t *bet);
bool parse_call(Parser *parser, Statement *statement);

#endif
