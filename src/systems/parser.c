/* Compiles a system's text: first its expressions, and then its lines. */
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "program.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NESTING = 32, NOT_FOUND = -1 };

bool parser_sees(const SystemParser *parser, const char *list)
{
    return parser->next->kind != TOKEN_END && word_in(parser->next->text, list);
}

bool parser_take(SystemParser *parser, const char *list)
{
    const bool sees = parser_sees(parser, list);
    parser->next += sees;
    return sees;
}

bool parser_fail(SystemParser *parser, const char *format, ...)
{
    *parser->fault = (ScriptFault){.line = parser->line, .column = parser->next->column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->fault->reason.text, PHRASE_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

void parser_warn(SystemParser *parser, const Token *at, const char *reason)
{
    if (parser->fault->line == 0)
        *parser->fault = (ScriptFault){parser->line, at->column, phrase("%s", reason)};
}

bool parser_expected(SystemParser *parser, const char *wanted)
{
    if (parser->next->kind == TOKEN_END)
        return parser_fail(parser, _("Expected %s, but the line ends."), wanted);
    return parser_fail(parser, _("Expected %1$s, but found %2$s."), wanted,
                       quoted(parser->next->text).text);
}

static bool expect(SystemParser *parser, const char *word)
{
    return parser_take(parser, word) || parser_expected(parser, phrase("'%s'", word).text);
}

void *parser_allocate(SystemParser *parser, size_t size)
{
    Program *const program = parser->program;
    program->parts =
        grow(program->parts, &program->part_capacity, program->part_count + 1, sizeof(void *));
    return program->parts[program->part_count++] = allocate(size);
}

static const Expression *new_node(SystemParser *parser, Expression node)
{
    return memcpy(parser_allocate(parser, sizeof node), &node, sizeof node);
}

static const Expression *new_reading(SystemParser *parser, int32_t reading, const void *bet)
{
    parser->facts->reads_chips |= parser->dialect->readings[reading].is_of_chips;
    return new_node(parser, (Expression){OP_READING, .value = reading, .bet = bet});
}

static int32_t find_reading(const SystemParser *parser, const char *name, bool takes_bet)
{
    const SystemReading *const readings = parser->dialect->readings;
    for (int32_t i = 0; i < parser->dialect->reading_count; i++)
        if (readings[i].takes_bet == takes_bet && word_is(name, readings[i].name))
            return i;
    return NOT_FOUND;
}

static int32_t find_variable(const SystemParser *parser, const char *name)
{
    for (int32_t i = 0; i < parser->facts->variable_count; i++)
        if (strcmp(name, parser->facts->variable_names[i]) == 0)
            return i;
    return NOT_FOUND;
}

static bool is_loop_name(const SystemParser *parser, const char *name)
{
    return parser->loop_name != NULL && strcmp(name, parser->loop_name) == 0;
}

bool parser_knows_value(const SystemParser *parser, const char *name)
{
    return find_reading(parser, name, false) != NOT_FOUND || is_loop_name(parser, name) ||
           find_variable(parser, name) != NOT_FOUND;
}

static bool is_function(const SystemParser *parser, const char *name)
{
    return find_reading(parser, name, true) != NOT_FOUND || word_in(name, "min max");
}

/* A function is told from a variable by its brackets, so a variable may have its name. */
static bool is_reserved(const SystemParser *parser, const char *word)
{
    return find_reading(parser, word, false) != NOT_FOUND ||
           word_in(word, "var when if for in set quit and or not") ||
           word_in(word, parser->dialect->reserved_words);
}

static bool parse_number(SystemParser *parser, int64_t *number)
{
    const char *const text = parser->next->text;
    if (parser->next->kind != TOKEN_NUMBER)
        return parser_expected(parser, _("a number"));
    /* "10k", unless the system has a variable of that name. */
    const Token *const suffix = parser->next + 1;
    if (!suffix->follows_space && word_in(suffix->text, "k m") &&
        !parser_knows_value(parser, suffix->text) &&
        typed_integer(phrase("%s%s", text + (text[0] == '$'), suffix->text).text, 0, INT64_MAX,
                      number)) {
        parser->next += 2;
        return true;
    }
    if (strchr(text, '.') != NULL)
        return parser_fail(parser, _("Expected a whole number. For 1.5 times x, write x * 3 / 2."));
    if (!parse_integer(text + (text[0] == '$'), 0, INT64_MAX, number))
        return parser_fail(parser, _("Expected a number up to %s."), grouped(INT64_MAX).text);
    parser->next++;
    return true;
}

/* A space and a sentence, or nothing. */
static Phrase nearest_name(const SystemParser *parser, const char *name)
{
    const Dialect *const dialect = parser->dialect;
    Suggestion suggestion = {.typed = name};
    for (int32_t i = 0; i < parser->facts->variable_count; i++)
        suggestion_consider(&suggestion, parser->facts->variable_names[i]);
    for (int32_t i = 0; i < dialect->reading_count; i++)
        suggestion_consider(&suggestion, dialect->readings[i].name);
    suggestion_consider(&suggestion, "min");
    suggestion_consider(&suggestion, "max");
    for (int32_t i = 0; i < dialect->paraphrase_count; i++) {
        suggestion_consider(&suggestion, dialect->paraphrases[i].guess);
        if (suggestion.best == dialect->paraphrases[i].guess)
            suggestion.best = dialect->paraphrases[i].meant;
    }
    return suggestion_text(&suggestion, "");
}

static Phrase readings_text(const Dialect *dialect)
{
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < dialect->reading_count; i++) {
        const SystemReading *const reading = &dialect->readings[i];
        phrase_item(&list, phrase("%s%s", reading->name, reading->takes_bet ? "(...)" : "").text);
    }
    return list;
}

static bool fail_unknown_name(SystemParser *parser)
{
    const char *const name = parser->next->text;
    const Phrase first = phrase("%.*s", (int32_t)strcspn(name, "-"), name);
    Phrase advice = nearest_name(parser, name);
    if (phrase_is_empty(&advice) && parser_knows_value(parser, first.text))
        advice = phrase(" %s", _("A minus has spaces around it."));
    if (phrase_is_empty(&advice)) {
        advice = phrase(" ");
        phrase_add(&advice,
                   _("The readings are %1$s. A variable of your own needs 'var %2$s = 0', and a "
                     "rule that sets it."),
                   readings_text(parser->dialect).text, name);
    }
    /* TRANSLATORS: %2$s is a space and a sentence of advice. */
    return parser_fail(parser, _("Expected a variable or a reading, but %1$s is neither.%2$s"),
                       quoted(name).text, advice.text);
}

static const Expression *new_named_value(SystemParser *parser, const char *name)
{
    const int32_t variable = find_variable(parser, name);
    if (is_loop_name(parser, name))
        return new_node(parser, (Expression){.operation = OP_LOOP_NUMBER});
    if (variable != NOT_FOUND)
        return new_node(parser, (Expression){OP_VARIABLE, .value = variable});
    return new_reading(parser, find_reading(parser, name, false), NULL);
}

bool parse_atom(SystemParser *parser, const Expression **atom)
{
    const char *const name = parser->next->text;
    if (parser->next->kind == TOKEN_NUMBER) {
        Expression *const number = parser_allocate(parser, sizeof *number);
        *atom = number;
        return parse_number(parser, &number->value);
    }
    if (parser_knows_value(parser, name)) {
        *atom = new_named_value(parser, parser->next++->text);
        return true;
    }
    if (is_function(parser, name)) {
        parser->next++;
        return parser_expected(parser, "'('");
    }
    return parser->next->kind == TOKEN_WORD && !is_reserved(parser, name)
               ? fail_unknown_name(parser)
               : parser_expected(parser, _("a number, a name or a bracket"));
}

/* From the loosest to the tightest. */
typedef enum Precedence {
    BY_OR,
    BY_AND,
    BY_NOT,
    BY_COMPARING,
    BY_ADDING,
    BY_MULTIPLYING,
    BY_SIGN
} Precedence;

typedef struct Operator {
    const char *word;
    Operation operation;
} Operator;

static const Operator OPERATORS[BY_SIGN][7] = {
    [BY_OR] = {{"or", OP_OR}},
    [BY_AND] = {{"and", OP_AND}},
    [BY_COMPARING] = {{"=", OP_EQUAL},
                      {"!=", OP_UNEQUAL},
                      {"<", OP_LESS},
                      {"<=", OP_AT_MOST},
                      {">", OP_MORE},
                      {">=", OP_AT_LEAST}},
    [BY_ADDING] = {{"+", OP_ADD}, {"-", OP_SUBTRACT}},
    [BY_MULTIPLYING] = {{"*", OP_MULTIPLY}, {"/", OP_DIVIDE}}};

static bool parse_level(SystemParser *parser, Precedence level, const Expression **node);

static bool parse_deeper(SystemParser *parser, Precedence level, const Expression **node)
{
    if (parser->depth == MOST_NESTING)
        return parser_fail(parser, _("This is nested too deeply: the limit is %d."), MOST_NESTING);
    parser->depth++;
    const bool is_read = parse_level(parser, level, node);
    parser->depth--;
    return is_read;
}

static bool parse_arguments(SystemParser *parser, const char *function, const Expression **node)
{
    const int32_t reading = find_reading(parser, function, true);
    if (reading != NOT_FOUND) {
        *node = new_reading(parser, reading, parser->dialect->parse_bet(parser));
        return (*node)->bet != NULL;
    }
    Expression *const pair = parser_allocate(parser, sizeof *pair);
    pair->operation = word_is(function, "min") ? OP_MIN : OP_MAX;
    *node = pair;
    return parse_deeper(parser, BY_OR, &pair->left) && expect(parser, ",") &&
           parse_deeper(parser, BY_OR, &pair->right);
}

static bool parse_primary(SystemParser *parser, const Expression **node)
{
    const char *const name = parser->next->text;
    if (parser_take(parser, "("))
        return parse_deeper(parser, BY_OR, node) && expect(parser, ")");
    if (!is_function(parser, name) || !word_is(parser->next[1].text, "("))
        return parse_atom(parser, node);
    parser->next += 2;
    return parse_arguments(parser, name, node) && expect(parser, ")");
}

/* "not x", or "-x", which is 0 - x. */
static bool parse_prefixed(SystemParser *parser, Precedence level, const Expression **node)
{
    static const Expression zero = {.operation = OP_NUMBER};
    if (!parse_deeper(parser, level, node))
        return false;
    *node = new_node(parser, level == BY_NOT ? (Expression){OP_NOT, .left = *node}
                                             : (Expression){OP_SUBTRACT, &zero, .right = *node});
    return true;
}

static const Operator *find_operator(const SystemParser *parser, Precedence level)
{
    for (const Operator *sign = OPERATORS[level]; sign->word != NULL; sign++)
        if (parser_sees(parser, sign->word))
            return sign;
    return NULL;
}

/* Such as 11, -100 or "not 7". */
static bool is_bare_number(const Expression *node)
{
    return node->operation == OP_NUMBER ||
           (node->operation == OP_NOT && is_bare_number(node->left)) ||
           (node->operation == OP_SUBTRACT && is_bare_number(node->left) &&
            is_bare_number(node->right));
}

static void warn_of_number(SystemParser *parser, const Token *at, const char *spelling)
{
    parser_warn(
        parser, at,
        phrase(_("A number alone is not a condition: compare it, as in '%s'."), spelling).text);
}

/* For the number that follows `joiner`, and has just been read. "= 6 and 8" can only mean either,
 * and "!= 6 or 8" neither. */
static Phrase spelt_out(const SystemParser *parser, const Token *joiner)
{
    const char *const relation = parser->relation->text;
    Phrase first = tokens_text(parser->compared, joiner);
    Phrase subject = tokens_text(parser->compared, parser->relation + 1);
    Phrase number = tokens_text(joiner + 1, parser->next);
    return phrase("%s %s %s %s", trim(first.text),
                  word_is(relation, "=")    ? "or"
                  : word_is(relation, "!=") ? "and"
                                            : joiner->text,
                  trim(subject.text), trim(number.text));
}

static void warn_of_bare_numbers(SystemParser *parser, Expression joined, const Token *start,
                                 const Token *joiner)
{
    const char *const example = parser->dialect->example_condition;
    if (is_bare_number(joined.left))
        warn_of_number(parser, start, example);
    else if (is_bare_number(joined.right))
        warn_of_number(parser, joiner + 1,
                       parser->compared != NULL && parser->compared >= start &&
                               !word_is(joiner[1].text, "not")
                           ? spelt_out(parser, joiner).text
                           : example);
}

static bool parse_level(SystemParser *parser, Precedence level, const Expression **node)
{
    const Token *const start = parser->next;
    if ((level == BY_NOT && parser_take(parser, "not !")) ||
        (level == BY_SIGN && parser_take(parser, "-")))
        return parse_prefixed(parser, level, node);
    if (level == BY_SIGN)
        return parse_primary(parser, node);
    if (!parse_level(parser, level + 1, node))
        return false;
    for (const Operator *sign; (sign = find_operator(parser, level)) != NULL;) {
        Expression joined = {sign->operation, .left = *node};
        const Token *const joiner = parser->next++;
        if (!parse_level(parser, level + 1, &joined.right))
            return false;
        if (level == BY_COMPARING && find_operator(parser, level) != NULL)
            return parser_fail(parser,
                               _("Expected 'and' between two comparisons, as in 1 < x and x < 5."));
        if (level == BY_COMPARING) {
            parser->compared = start;
            parser->relation = joiner;
        } else if (level <= BY_AND) {
            warn_of_bare_numbers(parser, joined, start, joiner);
        }
        *node = new_node(parser, joined);
    }
    return true;
}

bool parse_expression(SystemParser *parser, const Expression **expression)
{
    return parse_level(parser, BY_OR, expression);
}

/* "when 0" and "when 1" turn a rule off and on, but "when 7" is about the table. */
static bool parse_condition(SystemParser *parser, const Expression **node)
{
    const Token *const start = parser->next;
    if (!parse_expression(parser, node))
        return false;
    if ((*node)->operation == OP_NUMBER && (*node)->value > 1)
        warn_of_number(
            parser, start,
            phrase("%s = %" PRId64, parser->dialect->example_reading, (*node)->value).text);
    return true;
}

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

static bool parse_declaration(SystemParser *parser)
{
    SystemFacts *const facts = parser->facts;
    const char *const name = parser->next->text;
    if (!check_new_name(parser))
        return false;
    if (find_variable(parser, name) != NOT_FOUND)
        return parser_fail(parser, _("%s is declared twice."), quoted(name).text);
    if (facts->variable_count == MOST_VARIABLES)
        return parser_fail(parser, _("There are too many variables: the limit is %d."),
                           MOST_VARIABLES);
    const int32_t index = facts->variable_count++;
    memcpy(facts->variable_names[index], name, strlen(name) + 1);
    parser->next++;
    if (!expect(parser, "="))
        return false;
    const int32_t sign = parser_take(parser, "-") ? -1 : 1;
    if (!parse_number(parser, &facts->initial_values[index]))
        return false;
    facts->initial_values[index] *= sign;
    parser_take(parser, ";");
    return expect_end(parser, _("the end of the line"));
}

static bool parse_setting(SystemParser *parser, Statement *statement)
{
    statement->variable = find_variable(parser, parser->next->text);
    if (statement->variable == NOT_FOUND || is_loop_name(parser, parser->next->text))
        return parser_expected(parser, _("a variable that a 'var' line declares"));
    parser->next++;
    return expect(parser, "=") && parse_expression(parser, &statement->value);
}

static bool parse_statement(SystemParser *parser, Statement *statement)
{
    if (parser_take(parser, "set"))
        return parse_setting(parser, statement);
    if (parser->next->kind == TOKEN_WORD && word_is(parser->next[1].text, "="))
        return parser_expected(parser, phrase("'set %s ='", parser->next->text).text);
    if (parser_take(parser, "quit")) {
        parser->facts->quits = true;
        return true;
    }
    parser->facts->rule_calls[parser->facts->rule_count]++;
    statement->call = parser->dialect->parse_call(parser);
    return statement->call != NULL;
}

static bool parse_loop(SystemParser *parser, SystemRule *rule)
{
    if (!check_new_name(parser))
        return false;
    parser->loop_name = parser->next++->text;
    if (!expect(parser, "in"))
        return false;
    rule->number_count = 0;
    do {
        if (rule->number_count == MOST_LOOP_NUMBERS)
            return parser_fail(parser, _("There are too many numbers: the limit is %d."),
                               MOST_LOOP_NUMBERS);
        if (!parse_number(parser, &rule->numbers[rule->number_count++]))
            return false;
    } while (parser_take(parser, ", and") || parser->next->kind == TOKEN_NUMBER);
    return true;
}

/* All before the colon. */
static bool parse_heading(SystemParser *parser, SystemRule *rule)
{
    const Token *const start = parser->next;
    parser->loop_name = NULL;
    if (parser_take(parser, "for") && !parse_loop(parser, rule))
        return false;
    if (parser_take(parser, "when if") && !parse_condition(parser, &rule->condition))
        return false;
    return parser->next == start || expect(parser, ":");
}

static bool parse_rule(SystemParser *parser)
{
    SystemFacts *const facts = parser->facts;
    SystemRule *const rule = parser_allocate(parser, sizeof *rule);
    rule->number_count = 1;
    if (facts->rule_count == MOST_RULES)
        return parser_fail(parser, _("There are too many rules: the limit is %d."), MOST_RULES);
    if (!parse_heading(parser, rule))
        return false;
    Statement **last = &rule->statements;
    do {
        *last = parser_allocate(parser, sizeof **last);
        if (!parse_statement(parser, *last))
            return false;
        last = &(*last)->next;
    } while (parser_take(parser, ";") && parser->next->kind != TOKEN_END);
    parser->program->rules[facts->rule_count] = rule;
    facts->rule_lines[facts->rule_count++] = parser->line;
    return expect_end(parser, _("';' or the end of the line"));
}

/* A variable may be declared after its use, so the lines are gone through twice. */
static bool parse_lines(SystemParser *parser, const char *text, bool declarations)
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

void system_free(const void *program)
{
    const Program *const compiled = program;
    for (size_t i = 0; i < compiled->part_count; i++)
        free(compiled->parts[i]);
    free(compiled->parts);
    free((void *)compiled);
}

const void *system_compile(const Dialect *dialect, const char *text, ScriptFault *fault)
{
    Program *const program = allocate(sizeof *program);
    SystemParser parser = {dialect, program, &program->facts, .fault = fault};
    program->dialect = dialect;
    program->facts.of_game = parser_allocate(&parser, dialect->facts_size);
    *fault = (ScriptFault){0};
    if (parse_lines(&parser, text, true) && parse_lines(&parser, text, false)) {
        if (program->facts.rule_count > 0)
            return program;
        *fault = (ScriptFault){
            max32(parser.line, 1), 1,
            phrase(_("Expected a rule, such as '%s', but there is none."), dialect->example_rule)};
    }
    system_free(program);
    return NULL;
}
