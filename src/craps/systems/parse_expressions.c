#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "parser.h"

#include <string.h>

typedef struct Spelling {
    const char *word;
    Operation operation;
} Spelling;

static const Spelling READINGS[] = {{"unit", OP_UNIT},
                                    {"minimum", OP_MINIMUM},
                                    {"maximum", OP_MAXIMUM},
                                    {"point", OP_POINT},
                                    {"seven-out", OP_SEVEN_OUT},
                                    {"point-made", OP_POINT_MADE},
                                    {"rolled", OP_ROLLED},
                                    {"profit", OP_PROFIT},
                                    {"bankroll", OP_BANKROLL},
                                    {"stake", OP_STAKE},
                                    {"won", OP_WON},
                                    {"lost", OP_LOST},
                                    {"count", OP_COUNT},
                                    {"min", OP_MIN},
                                    {"max", OP_MAX}};

/* Names that players reach for, and how the language says each. */
static const char *const PARAPHRASES[][2] = {{"come-out", "not point"},
                                             {"coming-out", "not point"},
                                             {"come-out-roll", "not point"},
                                             {"point-off", "not point"},
                                             {"no-point", "not point"},
                                             {"off", "not point"},
                                             {"point-on", "point"},
                                             {"point-set", "point"},
                                             {"on", "point"},
                                             {"point-hit", "point-made"},
                                             {"new-shooter", "seven-out"},
                                             {"dice", "rolled"},
                                             {"total", "rolled"},
                                             {"last-roll", "rolled"},
                                             {"seven", "rolled = 7"},
                                             {"natural", "rolled = 7 or rolled = 11"},
                                             {"craps", "rolled = 2 or rolled = 3 or rolled = 12"},
                                             {"win", "won(pass)"},
                                             {"lose", "lost(pass)"},
                                             {"pass", "stake(pass)"},
                                             {"chips", "bankroll"},
                                             {"money", "bankroll"},
                                             {"balance", "bankroll"},
                                             {"winnings", "profit"},
                                             {"base-bet", "unit"}};

/* From the loosest to the tightest. */
typedef enum Level {
    BY_OR,
    BY_AND,
    BY_NOT,
    BY_COMPARING,
    BY_ADDING,
    BY_MULTIPLYING,
    BY_SIGN
} Level;

static const Spelling OPERATORS[BY_SIGN][7] = {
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

static const Spelling *find_reading(const char *word)
{
    for (int32_t i = 0; i < COUNT_OF(READINGS); i++)
        if (word_is(word, READINGS[i].word))
            return &READINGS[i];
    return NULL;
}

/* Those that take brackets are told from a variable by them, so `count` may be one. */
bool word_is_reserved(const char *word)
{
    const Spelling *const reading = find_reading(word);
    return (reading != NULL && reading->operation < OP_STAKE) ||
           word_in(word, "var when if for in set quit and or not full");
}

int32_t parser_find_variable(const Parser *parser, const char *name)
{
    const SystemFacts *const facts = &parser->program->facts;
    for (int32_t i = 0; i < facts->variable_count; i++)
        if (strcmp(name, facts->variable_names[i]) == 0)
            return i;
    return NO_VARIABLE;
}

static bool is_loop_name(const Parser *parser, const char *name)
{
    return parser->loop_name != NULL && strcmp(name, parser->loop_name) == 0;
}

bool parser_knows_value(const Parser *parser, const char *name)
{
    const Spelling *const reading = find_reading(name);
    return (reading != NULL && reading->operation < OP_STAKE) || is_loop_name(parser, name) ||
           parser_find_variable(parser, name) != NO_VARIABLE;
}

int32_t parser_add_node(Parser *parser, Node node)
{
    Program *const program = parser->program;
    program->nodes =
        grow(program->nodes, &parser->nodes.capacity, (size_t)parser->nodes.count + 1, sizeof node);
    program->nodes[parser->nodes.count] = node;
    program->facts.reads_profit |= node.operation == OP_PROFIT;
    program->facts.reads_bankroll |= node.operation == OP_BANKROLL;
    return parser->nodes.count++;
}

bool parse_number(Parser *parser, int64_t *number)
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
        return parser_fail(parser,
                           phrase(_("Expected a number up to %s."), grouped(INT64_MAX).text).text);
    parser->next++;
    return true;
}

/* A space and a sentence, or nothing. */
static Phrase nearest_name(const Parser *parser, const char *name)
{
    const SystemFacts *const facts = &parser->program->facts;
    Suggestion suggestion = {.typed = name};
    for (int32_t i = 0; i < facts->variable_count; i++)
        suggestion_consider(&suggestion, facts->variable_names[i]);
    for (int32_t i = 0; i < COUNT_OF(READINGS); i++)
        suggestion_consider(&suggestion, READINGS[i].word);
    for (int32_t i = 0; i < COUNT_OF(PARAPHRASES); i++)
        suggestion_consider(&suggestion, PARAPHRASES[i][0]);
    for (int32_t i = 0; i < COUNT_OF(PARAPHRASES); i++)
        if (suggestion.best == PARAPHRASES[i][0])
            suggestion.best = PARAPHRASES[i][1];
    return suggestion_text(&suggestion, "");
}

static Phrase readings_text(void)
{
    Phrase list = phrase_empty();
    for (const Spelling *reading = READINGS; reading->operation <= OP_COUNT; reading++)
        phrase_item(
            &list,
            phrase("%s%s", reading->word, reading->operation >= OP_STAKE ? "(...)" : "").text);
    return list;
}

static bool fail_unknown_name(Parser *parser)
{
    const char *const name = parser->next->text;
    const Phrase first = phrase("%.*s", (int32_t)strcspn(name, "-"), name);
    Phrase advice = nearest_name(parser, name);
    if (phrase_is_empty(&advice))
        advice = phrase(" %s", parser_knows_value(parser, first.text)
                                   ? _("A minus has spaces around it.")
                                   : phrase(_("The readings are %1$s. A variable of your own needs "
                                              "'var %2$s = 0', and a rule that sets it."),
                                            readings_text().text, name)
                                         .text);
    /* TRANSLATORS: %2$s is a space and a sentence of advice. */
    return parser_fail(parser,
                       phrase(_("Expected a variable or a reading, but %1$s is neither.%2$s"),
                              quoted(name).text, advice.text)
                           .text);
}

bool parse_atom(Parser *parser, int32_t *node)
{
    const char *const name = parser->next->text;
    Node leaf = {.operation = OP_NUMBER};
    if (parser->next->kind == TOKEN_NUMBER) {
        if (!parse_number(parser, &leaf.value))
            return false;
    } else if (parser_knows_value(parser, name)) {
        leaf.value = parser_find_variable(parser, name);
        leaf.operation = is_loop_name(parser, name)  ? OP_LOOP_NUMBER
                         : leaf.value != NO_VARIABLE ? OP_VARIABLE
                                                     : find_reading(name)->operation;
        parser->next++;
    } else if (find_reading(name) != NULL) {
        parser->next++;
        return parser_expected(parser, "'('");
    } else {
        return parser->next->kind == TOKEN_WORD && !word_is_reserved(name)
                   ? fail_unknown_name(parser)
                   : parser_expected(parser, _("a number, a name or a bracket"));
    }
    *node = parser_add_node(parser, leaf);
    return true;
}

static bool take_sign(Parser *parser, const char *sign)
{
    return parser_take(parser, sign) || parser_expected(parser, phrase("'%s'", sign).text);
}

static bool parse_level(Parser *parser, Level level, int32_t *node);

static bool parse_deeper(Parser *parser, Level level, int32_t *node)
{
    if (parser->depth == MOST_NESTING)
        return parser_fail(
            parser, phrase(_("This is nested too deeply: the limit is %d."), MOST_NESTING).text);
    parser->depth++;
    const bool is_read = parse_level(parser, level, node);
    parser->depth--;
    return is_read;
}

static bool parse_primary(Parser *parser, int32_t *node)
{
    if (parser_take(parser, "("))
        return parse_deeper(parser, BY_OR, node) && take_sign(parser, ")");
    const Spelling *const reading = find_reading(parser->next->text);
    if (reading == NULL || reading->operation < OP_STAKE || !word_is(parser->next[1].text, "("))
        return parse_atom(parser, node);
    parser->next += 2;
    Node call = {.operation = reading->operation};
    int32_t bet = 0;
    const bool is_read = reading->operation <= OP_COUNT
                             ? parse_read_bet(parser, &bet)
                             : parse_deeper(parser, BY_OR, &call.left) && take_sign(parser, ",") &&
                                   parse_deeper(parser, BY_OR, &call.right);
    call.value = bet;
    *node = parser_add_node(parser, call);
    return is_read && take_sign(parser, ")");
}

/* "not x", or "-x", which is 0 - x. */
static bool parse_prefixed(Parser *parser, Level level, int32_t *node)
{
    int32_t operand = NO_NODE;
    if (!parse_deeper(parser, level, &operand))
        return false;
    *node = parser_add_node(
        parser, level == BY_NOT
                    ? (Node){OP_NOT, operand, NO_NODE, 0}
                    : (Node){OP_SUBTRACT, parser_add_node(parser, (Node){0}), operand, 0});
    return true;
}

static const Spelling *find_operator(const Parser *parser, Level level)
{
    for (const Spelling *sign = OPERATORS[level]; sign->word != NULL; sign++)
        if (parser_sees(parser, sign->word))
            return sign;
    return NULL;
}

/* Such as 11, -100 or "not 7". */
static bool is_bare_number(const Parser *parser, int32_t index)
{
    const Node *const node = &parser->program->nodes[index];
    return node->operation == OP_NUMBER ||
           (node->operation == OP_NOT && is_bare_number(parser, node->left)) ||
           (node->operation == OP_SUBTRACT && is_bare_number(parser, node->left) &&
            is_bare_number(parser, node->right));
}

static void doubt_number(Parser *parser, const Token *at, const char *spelling)
{
    parser_doubt(
        parser, at,
        phrase(_("A number alone is not a condition: compare it, as in '%s'."), spelling).text);
}

/* For the number that follows `joiner`, and has just been read. "= 6 and 8" can only mean either,
 * and "!= 6 or 8" neither. */
static Phrase spelt_out(const Parser *parser, const Token *joiner)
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

static void doubt_bare_numbers(Parser *parser, Node joined, const Token *start, const Token *joiner)
{
    static const char *const example = "rolled = 7 or rolled = 11";
    if (is_bare_number(parser, joined.left))
        doubt_number(parser, start, example);
    else if (is_bare_number(parser, joined.right))
        doubt_number(parser, joiner + 1,
                     parser->compared != NULL && parser->compared >= start &&
                             !word_is(joiner[1].text, "not")
                         ? spelt_out(parser, joiner).text
                         : example);
}

static bool parse_level(Parser *parser, Level level, int32_t *node)
{
    const Token *const start = parser->next;
    if ((level == BY_NOT && parser_take(parser, "not !")) ||
        (level == BY_SIGN && parser_take(parser, "-")))
        return parse_prefixed(parser, level, node);
    if (level == BY_SIGN)
        return parse_primary(parser, node);
    if (!parse_level(parser, level + 1, node))
        return false;
    for (const Spelling *sign; (sign = find_operator(parser, level)) != NULL;) {
        Node joined = {sign->operation, *node, NO_NODE, 0};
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
            doubt_bare_numbers(parser, joined, start, joiner);
        }
        *node = parser_add_node(parser, joined);
    }
    return true;
}

bool parse_expression(Parser *parser, int32_t *node)
{
    return parse_level(parser, BY_OR, node);
}

/* "when 0" and "when 1" turn a rule off and on, but "when 7" is about the dice. */
bool parse_condition(Parser *parser, int32_t *node)
{
    const Token *const start = parser->next;
    if (!parse_expression(parser, node))
        return false;
    const Node whole = parser->program->nodes[*node];
    if (whole.operation == OP_NUMBER && whole.value > 1)
        doubt_number(parser, start, phrase("rolled = %" PRId64, whole.value).text);
    return true;
}
