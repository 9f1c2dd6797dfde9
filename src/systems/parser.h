/* What the parser's files share. */
#ifndef FELT_SYSTEMS_PARSER_H
#define FELT_SYSTEMS_PARSER_H

#include "program.h"

enum { NOT_FOUND = -1 };

bool parser_expect(SystemParser *parser, const char *word);
const Expression *new_node(SystemParser *parser, Expression node);
int32_t find_variable(const SystemParser *parser, const char *name);
int32_t find_reading(const SystemParser *parser, const char *name, bool takes_bet);
bool is_loop_name(const SystemParser *parser, const char *name);
bool is_reserved(const SystemParser *parser, const char *word);

/* Having considered the variables and the readings. */
Suggestion suggest_value(const SystemParser *parser, const char *typed);

/* expressions.c */
bool parse_condition(SystemParser *parser, const Expression **node);

/* What follows "in": numbers, and names for groups of them. With `has_names`, values too. */
bool parse_list(SystemParser *parser, bool has_names, const Expression **list);

/* lines.c: these read the parser's tokens. A rule is not yet the program's. */
bool parse_declaration(SystemParser *parser);
SystemRule *parse_rule(SystemParser *parser);

/* nearest_line.c: the fewest changes to this line after which it is read, or nothing. The
 * loop is the one that the line is in, and not one that it opens. */
Phrase nearest_line(const SystemParser *parser, const char *line,
                    const char loop_name[VARIABLE_NAME_SIZE]);

#endif
