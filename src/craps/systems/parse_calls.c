#include "craps/words/bet_names.h"
#include "craps/words/words.h"
#include "felt/base/text.h"
#include "parser.h"

#include <string.h>

enum { LONGEST_NAME_TOKENS = 4 };

/* Where a bet is named, which decides whether a number after it is its own. */
typedef enum Context { BEFORE_AMOUNT, BEFORE_NOTHING, IN_READING } Context;

Phrase tokens_text(const Token *first, const Token *end)
{
    Phrase text = phrase_empty();
    for (const Token *token = first; token < end; token++)
        phrase_add(&text, "%s%s", token->follows_space ? " " : "", token->text);
    return text;
}

static void skip_fillers(Parser *parser)
{
    while (parser_sees(parser, "the on for") && !parser_knows_value(parser, parser->next->text) &&
           !token_ends_statement(parser->next + 1))
        parser->next++;
}

static bool take_bet_name(Parser *parser, BetName *name)
{
    const Token *const first = parser->next;
    for (const Token *last = first; last < first + LONGEST_NAME_TOKENS &&
                                    (last->kind == TOKEN_WORD || last->kind == TOKEN_NUMBER) &&
                                    (last == first || !parser_knows_value(parser, last->text));
         last++) {
        Phrase text = tokens_text(first, last + 1);
        const Words words = words_split(text.text);
        Terms terms;
        BetName found;
        if (terms_read(&words, &terms) && terms.count > 0 &&
            bet_name_at(&terms, 0, &found) == terms.count) {
            *name = found;
            parser->next = last + 1;
        }
    }
    return parser->next > first ||
           parser_fail(parser, phrase(_("Expected a bet, such as pass or place 6.%s"),
                                      bet_name_suggestion(first->text).text)
                                   .text);
}

static bool is_atom(const Parser *parser, const Token *token)
{
    return (token->kind == TOKEN_NUMBER && token->text[0] != '$') ||
           parser_knows_value(parser, token->text);
}

static Totals numbers_of(const Target *target)
{
    Totals numbers = 0;
    for (int32_t number = 2; number <= HIGHEST_TOTAL; number++)
        if (spot_at(target->group == GROUP_PUT ? FAMILY_COME : target->family, number) != NO_SPOT)
            numbers |= TOTAL(number);
    return target->group == GROUP_HORN_HIGH ? EXTREME_BOXES : numbers;
}

static bool check_number(Parser *parser, const Target *target, Node node)
{
    const bool is_hop = target->family == FAMILY_HOP;
    const Totals numbers = numbers_of(target);
    if (node.operation != OP_NUMBER ||
        (is_hop ? hop_of(node.value) != NO_SPOT
                : node.value <= HIGHEST_TOTAL && (numbers & TOTAL(node.value)) != 0))
        return true;
    parser->next--;
    return parser_expected(parser, is_hop ? _("two faces, such as 23")
                                          : totals_text(numbers, _("or")).text);
}

static bool take_numbers(Parser *parser, BetRef *bet)
{
    const bool takes_one = bet->target.family == FAMILY_HOP || bet->target.group == GROUP_HORN_HIGH;
    do {
        int32_t *const node = &bet->numbers[bet->number_count++];
        if (!is_atom(parser, parser->next))
            return parser_expected(parser, _("the bet's number"));
        if (!parse_atom(parser, node) ||
            !check_number(parser, &bet->target, parser->program->nodes[*node]))
            return false;
    } while (!takes_one && bet->number_count < MOST_NAMED_NUMBERS && parser_take(parser, "and ,"));
    return true;
}

/* In "make come 6 0" the 6 is the box; in "make come 6 * unit" it begins the amount. */
static bool number_follows(const Parser *parser, Context context, bool travels)
{
    const Token *const after = parser->next + 1;
    if (context != BEFORE_AMOUNT)
        return is_atom(parser, parser->next);
    return !travels || (is_atom(parser, parser->next) && !token_ends_statement(after) &&
                        (after->kind != TOKEN_SIGN || word_in(after->text, "( ,")));
}

static bool take_high_one(Parser *parser, BetRef *bet)
{
    BetName high = {0};
    if (is_atom(parser, parser->next))
        return take_numbers(parser, bet);
    if (!take_bet_name(parser, &high))
        return false;
    bet->target.numbers = high.group == GROUP_SPOT ? BETS[high.spot].pays[0].on : 0;
    if (totals_count(bet->target.numbers) == 1 && bet->target.numbers & EXTREME_BOXES)
        return true;
    parser->next--;
    return parser_expected(parser, totals_text(EXTREME_BOXES, _("or")).text);
}

static bool take_target(Parser *parser, BetName name, Context context, BetRef *bet)
{
    bet->target = target_group(name.group);
    if (name.group == GROUP_HORN_HIGH)
        return take_high_one(parser, bet);
    if (name.group != GROUP_SPOT)
        return name.group != GROUP_PUT || take_numbers(parser, bet);
    const Bet *const spot = &BETS[name.spot];
    const bool travels = spot->travels != NO_FAMILY;
    const Family family = travels ? spot->travels : spot->family;
    if (family != NO_FAMILY && number_follows(parser, context, travels)) {
        bet->target = target_numbers(family, 0);
        return take_numbers(parser, bet);
    }
    const bool is_one_spot = family == NO_FAMILY || (travels && context != IN_READING);
    bet->target = is_one_spot ? target_spot(name.spot) : target_numbers(family, 0);
    if (travels)
        spots_add(&bet->spots, name.spot);
    return true;
}

static int32_t add_bet(Parser *parser, BetRef bet)
{
    Program *const program = parser->program;
    spots_join(&bet.spots, target_spots(bet.target));
    program->bets =
        grow(program->bets, &parser->bets.capacity, (size_t)parser->bets.count + 1, sizeof bet);
    program->bets[parser->bets.count] = bet;
    return parser->bets.count++;
}

static bool parse_bet(Parser *parser, Context context, int32_t *index)
{
    BetName name = {GROUP_SPOT, SPOT_PLACE_4};
    BetRef bet = {0};
    skip_fillers(parser);
    /* "press n" names a place bet by its number alone. */
    const bool by_number = context == BEFORE_NOTHING && is_atom(parser, parser->next);
    if (!by_number && !take_bet_name(parser, &name))
        return false;
    skip_fillers(parser);
    if (!take_target(parser, name, context, &bet))
        return false;
    skip_fillers(parser);
    *index = add_bet(parser, bet);
    return true;
}

bool parse_read_bet(Parser *parser, int32_t *bet)
{
    return parse_bet(parser, IN_READING, bet);
}

static bool parse_amount(Parser *parser, Statement *statement)
{
    if (token_ends_statement(parser->next))
        return statement->call.verb == VERB_TAKE ||
               parser_expected(parser, _("an amount, such as 10, unit or full"));
    if (parser_sees(parser, "full max") && token_ends_statement(parser->next + 1) &&
        !parser_knows_value(parser, parser->next->text)) {
        statement->form = AMOUNT_FULL;
        return parser_take(parser, "full max");
    }
    if (!parse_expression(parser, &statement->value))
        return false;
    statement->form = parser_take(parser, "x") ? AMOUNT_TIMES : AMOUNT_MONEY;
    return true;
}

static bool parse_working(Parser *parser, Statement *statement)
{
    for (statement->working = 0; statement->working < WORK_COUNT; statement->working++)
        if (parser_take(parser, working_token(statement->working)))
            return true;
    return parser_expected(parser, _("on, off or auto"));
}

static void doubt_cents(Parser *parser, Action call, const Token *end)
{
    const Amount amount = call_amount(call);
    const Token *at = parser->next;
    while (at + 1 < end && strchr(at->text, '.') == NULL)
        at++;
    if (amount.form == AMOUNT_MONEY && amount.value != TAKE_ALL && amount.value % DOLLAR != 0)
        parser_doubt(parser, at, _("Stakes are whole dollars: no cents."));
}

/* A call with nothing to work out may be said in any way that the table understands. */
static bool take_fixed_call(Parser *parser, Statement *statement)
{
    const Token *end = parser->next;
    for (; !token_ends_statement(end); end++)
        if (parser_knows_value(parser, end->text) || word_in(end->text, "( + * /") ||
            (word_is(end->text, "-") && end->follows_space))
            return false;
    Phrase text = tokens_text(parser->next, end);
    Phrase unused;
    const Words words = words_split(text.text);
    Action call = action_by(0, VERB_REBET);
    const bool rebets = words.count == 1 && word_is(words.at[0], verb_token(VERB_REBET));
    if (!rebets && casino_craps_read_call(&words, &call, &unused) != CALL_IS_READ)
        return false;
    *statement = (Statement){.kind = STATEMENT_FIXED_CALL, .call = call};
    doubt_cents(parser, call, end);
    parser->next = end;
    return true;
}

static bool parse_worked_call(Parser *parser, Statement *statement)
{
    static const Verb verbs[] = {VERB_BET, VERB_MAKE, VERB_TAKE, VERB_PRESS, VERB_WORK};
    *statement = (Statement){.kind = STATEMENT_CALL, .value = NO_NODE};
    Suggestion suggestion = {.typed = parser->next->text};
    for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
        suggestion_consider(&suggestion, verb_token(verbs[i]));
        if (!parser_take(parser, verb_token(verbs[i])))
            continue;
        statement->call.verb = verbs[i];
        if (!parse_bet(parser, i < 2 ? BEFORE_AMOUNT : BEFORE_NOTHING, &statement->bet))
            return false;
        return verbs[i] == VERB_WORK ? parse_working(parser, statement)
                                     : verbs[i] == VERB_PRESS || parse_amount(parser, statement);
    }
    if (parser_take(parser, "down rebet"))
        return parser_expected(parser, _("';' or the end of the line"));
    const char *const others[] = {"when", "var", "set", "quit", "down", "rebet"};
    for (int32_t i = 0; i < COUNT_OF(others); i++)
        suggestion_consider(&suggestion, others[i]);
    parser_expected(parser, _("set, quit or a call (bet, make, take, press, down, rebet, work)"));
    if (!parser_sees(parser, "when var"))
        phrase_add(&parser->fault->reason, "%s", suggestion_text(&suggestion, "").text);
    return false;
}

bool parse_call(Parser *parser, Statement *statement)
{
    if (!take_fixed_call(parser, statement) && !parse_worked_call(parser, statement))
        return false;
    SystemFacts *const facts = &parser->program->facts;
    const Verb verb = statement->call.verb;
    facts->rule_calls[facts->rule_count]++;
    facts->rebets |= verb == VERB_REBET;
    if (verb == VERB_BET || verb == VERB_MAKE)
        spots_join(&facts->bets, statement->kind == STATEMENT_CALL
                                     ? parser->program->bets[statement->bet].spots
                                     : target_spots(call_target(statement->call)));
    return true;
}
