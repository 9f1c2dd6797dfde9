#include "felt/base/text.h"
#include "parser.h"

#include <stdlib.h>
#include <string.h>

bool parser_fail(Parser *parser, const char *reason)
{
    *parser->fault = (ScriptFault){parser->line, parser->next->column, phrase("%s", reason)};
    return false;
}

void parser_doubt(Parser *parser, const Token *at, const char *reason)
{
    if (parser->fault->line == 0)
        *parser->fault = (ScriptFault){parser->line, at->column, phrase("%s", reason)};
}

bool parser_expected(Parser *parser, const char *wanted)
{
    const Phrase reason =
        parser->next->kind == TOKEN_END
            ? phrase(_("Expected %s, but the line ends."), wanted)
            : phrase(_("Expected %1$s, but found %2$s."), wanted, quoted(parser->next->text).text);
    return parser_fail(parser, reason.text);
}

static bool check_new_name(Parser *parser)
{
    const Token *const name = parser->next;
    if (name->kind != TOKEN_WORD)
        return parser_expected(parser, _("a name"));
    if (word_is_reserved(name->text))
        return parser_fail(parser, phrase(_("Expected a name of your own, but %s is a word of the "
                                            "language."),
                                          quoted(name->text).text)
                                       .text);
    return strlen(name->text) < VARIABLE_NAME_SIZE ||
           parser_fail(
               parser,
               phrase(_("Expected a name of at most %d bytes."), VARIABLE_NAME_SIZE - 1).text);
}

static bool expect_end(Parser *parser, const char *wanted)
{
    return parser->next->kind == TOKEN_END || parser_expected(parser, wanted);
}

static bool parse_declaration(Parser *parser)
{
    SystemFacts *const facts = &parser->program->facts;
    const char *const name = parser->next->text;
    if (!check_new_name(parser))
        return false;
    if (parser_find_variable(parser, name) != NO_VARIABLE)
        return parser_fail(parser, phrase(_("%s is declared twice."), quoted(name).text).text);
    if (facts->variable_count == MOST_VARIABLES)
        return parser_fail(
            parser,
            phrase(_("There are too many variables: the limit is %d."), MOST_VARIABLES).text);
    const int32_t index = facts->variable_count++;
    memcpy(facts->variable_names[index], name, strlen(name) + 1);
    parser->next++;
    if (!parser_take(parser, "="))
        return parser_expected(parser, "'='");
    const int32_t sign = parser_take(parser, "-") ? -1 : 1;
    if (!parse_number(parser, &facts->initial_values[index]))
        return false;
    facts->initial_values[index] *= sign;
    parser_take(parser, ";");
    return expect_end(parser, _("the end of the line"));
}

static bool parse_setting(Parser *parser, Statement *statement)
{
    const Token *const name = parser->next;
    *statement = (Statement){STATEMENT_SET, .variable = parser_find_variable(parser, name->text)};
    if (statement->variable == NO_VARIABLE ||
        (parser->loop_name != NULL && word_is(name->text, parser->loop_name)))
        return parser_expected(parser, _("a variable that a 'var' line declares"));
    parser->next++;
    return (parser_take(parser, "=") || parser_expected(parser, "'='")) &&
           parse_expression(parser, &statement->value);
}

static bool parse_statement(Parser *parser)
{
    Program *const program = parser->program;
    Statement statement = {.kind = STATEMENT_QUIT};
    if (parser->next->kind == TOKEN_WORD && word_is(parser->next[1].text, "=") &&
        !parser_sees(parser, "set"))
        return parser_expected(parser, phrase("'set %s ='", parser->next->text).text);
    if (parser_take(parser, "quit"))
        program->facts.quits = true;
    else if (!(parser_take(parser, "set") ? parse_setting : parse_call)(parser, &statement))
        return false;
    program->statements = grow(program->statements, &parser->statements.capacity,
                               (size_t)parser->statements.count + 1, sizeof statement);
    program->statements[parser->statements.count++] = statement;
    return true;
}

static bool parse_loop(Parser *parser, Rule *rule)
{
    if (!check_new_name(parser))
        return false;
    parser->loop_name = parser->next++->text;
    if (!parser_take(parser, "in"))
        return parser_expected(parser, "'in'");
    rule->number_count = 0;
    do {
        if (rule->number_count == MOST_LOOP_NUMBERS)
            return parser_fail(
                parser,
                phrase(_("There are too many numbers: the limit is %d."), MOST_LOOP_NUMBERS).text);
        if (!parse_number(parser, &rule->numbers[rule->number_count++]))
            return false;
    } while (parser_take(parser, ", and") || parser->next->kind == TOKEN_NUMBER);
    return true;
}

/* All before the colon. */
static bool parse_heading(Parser *parser, Rule *rule)
{
    const Token *const start = parser->next;
    parser->loop_name = NULL;
    if (parser_take(parser, "for") && !parse_loop(parser, rule))
        return false;
    if (parser_take(parser, "when if") && !parse_condition(parser, &rule->condition))
        return false;
    return parser->next == start || parser_take(parser, ":") || parser_expected(parser, "':'");
}

static bool parse_rule(Parser *parser)
{
    Program *const program = parser->program;
    SystemFacts *const facts = &program->facts;
    Rule rule = {1, .condition = NO_NODE, .first_statement = parser->statements.count};
    if (facts->rule_count == MOST_RULES)
        return parser_fail(
            parser, phrase(_("There are too many rules: the limit is %d."), MOST_RULES).text);
    if (!parse_heading(parser, &rule))
        return false;
    do {
        if (!parse_statement(parser))
            return false;
        rule.statement_count++;
    } while (parser_take(parser, ";") && parser->next->kind != TOKEN_END);
    program->rules =
        grow(program->rules, &parser->rules.capacity, (size_t)facts->rule_count + 1, sizeof rule);
    program->rules[facts->rule_count] = rule;
    facts->rule_lines[facts->rule_count++] = parser->line;
    return expect_end(parser, _("';' or the end of the line"));
}

/* A variable may be declared after its use, so the lines are gone through twice. */
static bool parse_lines(Parser *parser, const char *text, bool declarations)
{
    parser->line = 0;
    for (; *text != '\0'; text += strcspn(text, "\n") + 1) {
        parser->line++;
        tokens_read(text, &parser->tokens);
        parser->next = parser->tokens.at;
        parser->compared = NULL;
        if (parser->next->kind != TOKEN_END && parser_take(parser, "var") == declarations &&
            !(declarations ? parse_declaration : parse_rule)(parser))
            return false;
    }
    return true;
}

void system_free(const void *compiled)
{
    const Program *const program = compiled;
    free(program->rules);
    free(program->statements);
    free(program->nodes);
    free(program->bets);
    free((void *)program);
}

const void *system_compile(const char *text, ScriptFault *fault)
{
    Parser *const parser = allocate(sizeof *parser);
    Program *const program = allocate(sizeof *program);
    parser->program = program;
    parser->fault = fault;
    *fault = (ScriptFault){0};
    bool is_read = parse_lines(parser, text, true) && parse_lines(parser, text, false);
    if (is_read && program->facts.rule_count == 0) {
        *fault = (ScriptFault){max32(parser->line, 1), 1,
                               phrase(_("Expected a rule, such as '%s', but there is none."),
                                      "when not point: make pass unit")};
        is_read = false;
    }
    free(parser);
    if (is_read)
        return program;
    system_free(program);
    return NULL;
}
