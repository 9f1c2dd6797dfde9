/* Reads the expressions of a system. */
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "parser.h"

#include <string.h>

enum { MOST_NESTING = 32 };

static const Expression ZERO = {.operation = OP_NUMBER};

static const Expression *new_number(SystemParser *parser, int64_t number)
{
    return new_node(parser, (Expression){OP_NUMBER, .value = number});
}

static const Expression *new_reading(SystemParser *parser, int32_t reading, const void *bet)
{
    const bool is_of_chips = parser->dialect->readings[reading].is_of_chips;
    parser->facts->readings |= UINT32_C(1) << reading;
    parser->facts->reads_chips |= is_of_chips;
    parser->uncompared_chips += is_of_chips;
    return new_node(
        parser, (Expression){is_of_chips ? OP_CHIPS : OP_READING, .value = reading, .bet = bet});
}

static bool is_function(const SystemParser *parser, const char *name)
{
    return find_reading(parser, name, true) != NOT_FOUND || word_in(name, "min max");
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
    Suggestion suggestion = suggest_value(parser, name);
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

/* A reading by the next two words, as "seven out"; or NOT_FOUND. */
static int32_t reading_of_two_words(const SystemParser *parser)
{
    const Token *const first = parser->next;
    return first->kind == TOKEN_WORD && first[1].kind == TOKEN_WORD &&
                   find_variable(parser, first->text) == NOT_FOUND &&
                   !parser_knows_value(parser, first[1].text)
               ? find_reading(parser, phrase("%s-%s", first->text, first[1].text).text, false)
               : NOT_FOUND;
}

bool parse_atom(SystemParser *parser, const Expression **atom)
{
    const char *const name = parser->next->text;
    int64_t number = 0;
    if (parser->next->kind == TOKEN_NUMBER) {
        const bool is_read = parse_number(parser, &number);
        *atom = new_number(parser, number);
        return is_read;
    }
    const int32_t reading = reading_of_two_words(parser);
    if (reading != NOT_FOUND) {
        *atom = new_reading(parser, reading, NULL);
        parser->next += 2;
        return true;
    }
    if (parser_knows_value(parser, name) || find_reading(parser, name, false) != NOT_FOUND) {
        *atom = new_named_value(parser, parser->next++->text);
        return true;
    }
    if (parser_take(parser, "true false")) {
        *atom = new_number(parser, word_is(name, "true"));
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

static const NumberGroup *group_at(const SystemParser *parser, const Token *token)
{
    for (const NumberGroup *group = parser->dialect->groups; group != NULL && group->name != NULL;
         group++)
        if (word_is(token->text, group->name) && !parser_knows_value(parser, token->text))
            return group;
    return NULL;
}

/* After "or", a number that is compared or worked on begins another condition. */
static bool goes_on_with_list(SystemParser *parser, bool has_names)
{
    const bool joins = parser_sees(parser, "or and");
    const Token *const item = parser->next + (joins || parser_sees(parser, ","));
    const bool is_item = item->kind == TOKEN_NUMBER || group_at(parser, item) != NULL ||
                         (!joins && ((word_is(item->text, "-") && item[1].kind == TOKEN_NUMBER) ||
                                     (has_names && parser_knows_value(parser, item->text))));
    if (!is_item || (joins && word_in(item[1].text, "= != < <= > >= + * / %")))
        return false;
    parser->next = item;
    return true;
}

typedef struct Items {
    const Expression *at[MOST_LOOP_NUMBERS];
    int32_t count;
} Items;

static bool add_item(SystemParser *parser, Items *items, const Expression *item)
{
    if (items->count == MOST_LOOP_NUMBERS)
        return parser_fail(parser, _("There are too many numbers: the limit is %d."),
                           MOST_LOOP_NUMBERS);
    items->at[items->count++] = item;
    return true;
}

static bool parse_item(SystemParser *parser, bool has_names, Items *items)
{
    const NumberGroup *const group = group_at(parser, parser->next);
    const Expression *item = NULL;
    int64_t number = 0;
    for (const char *list = group != NULL ? group->numbers : NULL; list != NULL;)
        if (!parse_integer(typed_item_next(&list).text, 0, INT32_MAX, &number) ||
            !add_item(parser, items, new_number(parser, number)))
            return false;
    if (group != NULL)
        return parser_take(parser, group->name);
    if (has_names && parser->next->kind == TOKEN_WORD)
        return parse_atom(parser, &item) && add_item(parser, items, item);
    const int32_t sign = parser_take(parser, "-") ? -1 : 1;
    if (items->count == MOST_LOOP_NUMBERS) /* So that the fault is at this number. */
        return add_item(parser, items, NULL);
    return parse_number(parser, &number) &&
           add_item(parser, items, new_number(parser, sign * number));
}

bool parse_list(SystemParser *parser, bool has_names, const Expression **list)
{
    const char *const closing = parser_take(parser, "(")   ? ")"
                                : parser_take(parser, "[") ? "]"
                                                           : NULL;
    Items items = {0};
    do
        if (!parse_item(parser, has_names, &items))
            return false;
    while (goes_on_with_list(parser, has_names));
    for (*list = NULL; items.count > 0;)
        *list = new_node(parser, (Expression){OP_LIST, items.at[--items.count], .right = *list});
    return closing == NULL || parser_expect(parser, closing);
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
    [BY_MULTIPLYING] = {{"*", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"%", OP_REMAINDER}}};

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
    return parse_deeper(parser, BY_OR, &pair->left) && parser_expect(parser, ",") &&
           parse_deeper(parser, BY_OR, &pair->right);
}

/* The reading that ends a clause such as "place 6 wins"; or NOT_FOUND. */
static int32_t predicate_ahead(const SystemParser *parser)
{
    const Token *last = parser->next;
    if (last->kind != TOKEN_WORD || parser_knows_value(parser, last->text))
        return NOT_FOUND;
    while (last[1].kind != TOKEN_END && last[1].kind != TOKEN_SIGN &&
           !word_in(last[1].text, "and or then"))
        last++;
    for (const Paraphrase *predicate = parser->dialect->predicates;
         last > parser->next && predicate != NULL && predicate->guess != NULL; predicate++)
        if (word_in(last->text, predicate->guess) && !parser_knows_value(parser, last->text))
            return find_reading(parser, predicate->meant, true);
    return NOT_FOUND;
}

/* "2 units" is twice the unit. */
static bool parse_counted_atom(SystemParser *parser, const Expression **node)
{
    if (!parse_atom(parser, node))
        return false;
    if (parser_take(parser, "unit") || parser_take_word(parser, "units"))
        *node = new_node(
            parser,
            (Expression){OP_MULTIPLY, *node,
                         .right = new_reading(parser, find_reading(parser, "unit", false), NULL)});
    return true;
}

static bool parse_primary(SystemParser *parser, const Expression **node)
{
    const char *const name = parser->next->text;
    const int32_t predicate = predicate_ahead(parser);
    if (predicate != NOT_FOUND) {
        *node = new_reading(parser, predicate, parser->dialect->parse_bet(parser));
        return (*node)->bet != NULL &&
               (parser->next->kind == TOKEN_WORD ? parser_take(parser, parser->next->text)
                                                 : parser_expected(parser, "':'"));
    }
    if (parser_take(parser, "("))
        return parse_deeper(parser, BY_OR, node) && parser_expect(parser, ")");
    if (!is_function(parser, name) || !word_is(parser->next[1].text, "("))
        return parse_counted_atom(parser, node);
    parser->next += 2;
    return parse_arguments(parser, name, node) && parser_expect(parser, ")");
}

/* "not x", or "-x", which is 0 - x. */
static bool parse_prefixed(SystemParser *parser, Precedence level, const Expression **node)
{
    if (!parse_deeper(parser, level, node))
        return false;
    *node = new_node(parser, level == BY_NOT ? (Expression){OP_NOT, .left = *node}
                                             : (Expression){OP_SUBTRACT, &ZERO, .right = *node});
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
    const char *const word = word_is(relation, "=")    ? "or"
                             : word_is(relation, "!=") ? "and"
                                                       : joiner->text;
    return phrase("%s %s %s %s", tokens_text(parser->compared, joiner).text, word,
                  tokens_text(parser->compared, parser->relation + 1).text,
                  tokens_text(joiner + 1, parser->next).text);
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

/* What may follow the left side of a comparison in words: "in 7 11", "not in 4 10", "is off", "is
 * not 6". */
static bool parse_relation_in_words(SystemParser *parser, const Expression **node)
{
    const Token *const start = parser->next;
    const bool has_is = parser_take_word(parser, "is");
    bool is_denied = parser_take(parser, "not");
    Expression relation = {OP_EQUAL, *node, .right = &ZERO};
    if (parser_take(parser, "in")) {
        relation.operation = OP_IN;
        if (!parse_list(parser, true, &relation.right))
            return false;
    } else if (has_is && (parser_take_word(parser, "on off") || parser_take(parser, "set"))) {
        is_denied ^= !word_is(parser->next[-1].text, "off");
    } else if (!has_is) {
        parser->next = start;
        return true;
    } else if (!parse_level(parser, BY_ADDING, &relation.right)) {
        return false;
    }
    *node = new_node(parser, relation);
    if (is_denied)
        *node = new_node(parser, (Expression){OP_NOT, .left = *node});
    return true;
}

static bool parse_level(SystemParser *parser, Precedence level, const Expression **node)
{
    const Token *const start = parser->next;
    if ((level == BY_NOT && parser_take(parser, "not !")) ||
        (level == BY_SIGN && parser_take(parser, "-")))
        return parse_prefixed(parser, level, node);
    if (level == BY_SIGN)
        return parse_primary(parser, node);
    if (!parse_level(parser, level + 1, node) ||
        (level == BY_COMPARING && !parse_relation_in_words(parser, node)))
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
            parser->uncompared_chips -=
                (joined.left->operation == OP_CHIPS) != (joined.right->operation == OP_CHIPS);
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
bool parse_condition(SystemParser *parser, const Expression **node)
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
