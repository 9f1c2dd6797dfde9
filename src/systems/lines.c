/* Reads one line of a system: a variable, or a rule. */
#include "felt/base/text.h"
#include "parser.h"

#include <string.h>

static bool check_new_name(SystemParser *parser)
{
    const Token *const name = parser->next;
    if (name->kind != TOKEN_WORD)
        return parser_expected(parser, _("a name"));
    if (is_reserved(parser, name->text))
        return parser_fail(parser,
                           _("Expected a name of your own, but %s is a word of the language."),
                           quoted(name->text).text);
    return strlen(name->text) < VARIABLE_NAME_SIZE ||
           parser_fail(parser, _("Expected a name of at most %d bytes."), VARIABLE_NAME_SIZE - 1);
}

static bool expect_end(SystemParser *parser, const char *wanted)
{
    return parser->next->kind == TOKEN_END || parser_expected(parser, wanted);
}

bool parse_declaration(SystemParser *parser)
{
    SystemFacts *const facts = parser->facts;
    const char *const name = parser->next->text;
    const int32_t index = facts->variable_count;
    if (!check_new_name(parser))
        return false;
    if (find_variable(parser, name) != NOT_FOUND)
        return parser_fail(parser, _("%s is declared twice."), quoted(name).text);
    if (index == MOST_VARIABLES)
        return parser_fail(parser, _("There are too many variables: the limit is %d."),
                           MOST_VARIABLES);
    parser->next++;
    if (!parser_expect(parser, "=") || !parse_expression(parser, &parser->program->starts[index]))
        return false;
    memcpy(facts->variable_names[index], name, strlen(name) + 1);
    facts->variable_lines[facts->variable_count++] = parser->line;
    parser_take(parser, ";");
    return expect_end(parser, _("the end of the line"));
}

static bool parse_setting(SystemParser *parser, Statement *statement)
{
    static const struct {
        const char *sign;
        Operation operation;
    } changes[] = {{"+=", OP_ADD}, {"-=", OP_SUBTRACT}, {"*=", OP_MULTIPLY}, {"/=", OP_DIVIDE}};
    const char *const name = parser->next->text;
    statement->variable = find_variable(parser, name);
    if (statement->variable == NOT_FOUND || is_loop_name(parser, name)) {
        parser_expected(parser, _("a variable that a 'var' line declares"));
        if (parser->next->kind == TOKEN_WORD && !is_reserved(parser, name) &&
            !is_loop_name(parser, name))
            phrase_then(&parser->fault->reason,
                        phrase(_("For a new one, add the line 'var %s = 0'."), name).text);
        return false;
    }
    parser->next++;
    const Expression *const old =
        new_node(parser, (Expression){OP_VARIABLE, .value = statement->variable});
    if (parser_sees(parser, "+ -") && word_is(parser->next->text, parser->next[1].text)) { /* n++ */
        const Expression *const one =
            new_node(parser, (Expression){OP_NUMBER, .value = parser_sees(parser, "+") ? 1 : -1});
        statement->value = new_node(parser, (Expression){OP_ADD, old, .right = one});
        parser->next += 2;
        return true;
    }
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        Expression change = {changes[i].operation, .left = old};
        if (!parser_take(parser, changes[i].sign))
            continue;
        if (!parse_expression(parser, &change.right))
            return false;
        statement->value = new_node(parser, change);
        return true;
    }
    return (parser_take(parser, "to") || parser_expect(parser, "=")) &&
           parse_expression(parser, &statement->value);
}

static bool sees_setting(const SystemParser *parser)
{
    const Token *const sign = parser->next + 1;
    return parser->next->kind == TOKEN_WORD &&
           (word_in(sign->text, "= += -= *= /=") ||
            (find_variable(parser, parser->next->text) != NOT_FOUND && word_in(sign->text, "+ -") &&
             word_is(sign->text, sign[1].text) &&
             (sign[2].kind == TOKEN_END || word_is(sign[2].text, ";"))));
}

static bool parse_statement(SystemParser *parser, Statement *statement)
{
    if (parser_take(parser, "set") || sees_setting(parser))
        return parse_setting(parser, statement);
    if (parser_take(parser, "quit") || parser_take_word(parser, "stop leave")) {
        parser->facts->quits = true;
        return true;
    }
    statement->call = parser->dialect->parse_call(parser);
    return statement->call != NULL;
}

static bool parse_loop(SystemParser *parser, SystemRule *rule)
{
    const char *const name = parser->next->text;
    const Expression *list = NULL;
    if (parser->loop_name[0] != '\0')
        return parser_fail(parser, _("One 'for' cannot be inside another."));
    if (!check_new_name(parser))
        return false;
    parser->next++;
    if (!parser_expect(parser, "in") || !parse_list(parser, false, &list))
        return false;
    memcpy(parser->loop_name, name, strlen(name) + 1);
    for (; list != NULL; list = list->right)
        rule->numbers[rule->number_count++] = list->left->value;
    return true;
}

/* All as far as the colon. */
static bool parse_heading(SystemParser *parser, SystemRule *rule)
{
    const Token *const start = parser->next;
    rule->is_else = !sees_setting(parser) && parser_take(parser, "else otherwise elif");
    const bool must_test = rule->is_else && word_is(start->text, "elif");
    if (!must_test && parser_take(parser, "for") && !parse_loop(parser, rule))
        return false;
    if ((must_test || parser_take(parser, "when if")) && !parse_condition(parser, &rule->condition))
        return false;
    if (parser->next > start && parser_take(parser, "then")) {
        parser_take(parser, ":");
        return true;
    }
    return parser->next == start || parser_expect(parser, ":");
}

SystemRule *parse_rule(SystemParser *parser)
{
    SystemRule *const rule = parser_allocate(parser, sizeof *rule);
    rule->size = parser->tokens.count;
    if (!parse_heading(parser, rule))
        return NULL;
    for (Statement **last = &rule->statements; parser->next->kind != TOKEN_END;
         last = &(*last)->next) {
        *last = parser_allocate(parser, sizeof **last);
        if (!parse_statement(parser, *last) ||
            (!parser_take(parser, ";") && !expect_end(parser, _("';' or the end of the line"))))
            return NULL;
    }
    return rule;
}
