/* What craps adds to the language of systems: its readings and its calls, parsed and then run. */
#include "craps/words/bet_grammar.h"
#include "craps/words/words.h"
#include "felt/base/numbers.h"
#include "felt/craps/system.h"

#include <string.h>

enum { LONGEST_NAME_TOKENS = 4 };

typedef enum CrapsReading {
    READ_UNIT,
    READ_MINIMUM,
    READ_MAXIMUM,
    READ_POINT,
    READ_SEVEN_OUT,
    READ_POINT_MADE,
    READ_ROLLED,
    READ_PROFIT,
    READ_BANKROLL,
    READ_STAKE,
    READ_WON,
    READ_LOST,
    READ_COUNT,
    READ_COME_OUT,
    READ_NEW_SHOOTER,
    READ_HARD,
} CrapsReading;

static const SystemReading READINGS[] = {[READ_UNIT] = {.name = "unit"},
                                         [READ_MINIMUM] = {.name = "minimum"},
                                         [READ_MAXIMUM] = {.name = "maximum"},
                                         [READ_POINT] = {.name = "point"},
                                         [READ_SEVEN_OUT] = {.name = "seven-out"},
                                         [READ_POINT_MADE] = {.name = "point-made"},
                                         [READ_ROLLED] = {.name = "rolled"},
                                         [READ_PROFIT] = {"profit", .is_of_chips = true},
                                         [READ_BANKROLL] = {"bankroll", .is_of_chips = true},
                                         [READ_STAKE] = {"stake", .takes_bet = true},
                                         [READ_WON] = {"won", .takes_bet = true},
                                         [READ_LOST] = {"lost", .takes_bet = true},
                                         [READ_COUNT] = {"count", .takes_bet = true},
                                         [READ_COME_OUT] = {"come-out", .is_newer = true},
                                         [READ_NEW_SHOOTER] = {"new-shooter", .is_newer = true},
                                         [READ_HARD] = {"hard", .is_newer = true}};

static const NumberGroup GROUPS[] = {
    {"inside", "5 6 8 9"}, {"outside", "4 5 9 10"}, {"across", "4 5 6 8 9 10"}, {0}};

static const Paraphrase PREDICATES[] = {{"wins won hits", "won"}, {"loses lost", "lost"}, {0}};

static const Paraphrase PARAPHRASES[] = {
    {"comeout", "come-out"},
    {"coming-out", "come-out"},
    {"come-out-roll", "come-out"},
    {"point-off", "come-out"},
    {"no-point", "come-out"},
    {"off", "come-out"},
    {"point-on", "point"},
    {"point-set", "point"},
    {"on", "point"},
    {"point-hit", "point-made"},
    {"roll", "rolled"},
    {"hardway", "hard"},
    {"won", "won(pass)"},
    {"lost", "lost(pass)"},
    {"dice", "rolled"},
    {"total", "rolled"},
    {"last-roll", "rolled"},
    {"seven", "rolled = 7"},
    {"natural", "rolled in 7 11"},
    {"craps", "rolled in 2 3 12"},
    {"win", "won(pass)"},
    {"lose", "lost(pass)"},
    {"pass", "stake(pass)"},
    {"chips", "bankroll"},
    {"money", "bankroll"},
    {"balance", "bankroll"},
    {"winnings", "profit"},
    {"base-bet", "unit"},
};

/* A bet as a system names it. Some of its numbers may be known only when the rule runs. */
typedef struct SystemBet {
    Target target;
    int32_t variable_count;
    const Expression *variables[MOST_TERMS];
    SpotSet spots; /* All that it may stand for. */
} SystemBet;

typedef struct SystemCall {
    Action action;            /* Only its verb, unless there is nothing to work out. */
    const SystemBet *bet;     /* NULL if there is not. */
    const Expression *amount; /* NULL for none, or for full odds. */
    AmountForm form;
    Working working;
} SystemCall;

/* Where a bet is named, which decides whether a number after it is its own. */
typedef enum BetContext { BEFORE_AMOUNT, BEFORE_NOTHING, IN_READING } BetContext;

static bool ends_statement(const Token *token)
{
    return token->kind == TOKEN_END || word_is(token->text, ";");
}

static bool is_atom(const SystemParser *parser, const Token *token)
{
    return (token->kind == TOKEN_NUMBER && token->text[0] != '$') ||
           parser_knows_value(parser, token->text);
}

static void skip_fillers(SystemParser *parser)
{
    while (parser_sees(parser, "the on for") && !parser_knows_value(parser, parser->next->text) &&
           !ends_statement(parser->next + 1))
        parser->next++;
}

static bool take_bet_name(SystemParser *parser, BetName *name)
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
           parser_fail(parser, _("Expected a bet, such as pass or place 6.%s"),
                       bet_name_suggestion(first->text).text);
}

/* What follows a bet's name, for the table's grammar. Each term's `word` counts tokens from the
 * next. The last is a word that no bet has, so one is always left to say where the bet ends. */
static void read_terms(const SystemParser *parser, BetName name, Terms *terms)
{
    terms->count = 0;
    bool goes_on = true;
    for (int32_t i = 0; goes_on; i++) {
        const Token *const token = parser->next + i;
        const bool joins = name.group != GROUP_HORN_HIGH && word_in(token->text, "and ,");
        const bool is_variable = parser_knows_value(parser, token->text);
        goes_on = joins || token->kind == TOKEN_WORD || token->kind == TOKEN_NUMBER;
        goes_on &= terms_add(terms, !goes_on || is_variable ? "?" : joins ? "," : token->text, i);
        if (is_variable)
            terms->at[terms->count - 1].kind = TERM_VARIABLE;
    }
    terms->at[terms->count - 1].kind = TERM_WORD;
    for (int32_t i = 0; i < terms->count; i++)
        terms_join_spelt(terms, i);
}

/* In "make come 6 0" the 6 is the box; in "make come 6 * unit" it begins the amount. */
static bool has_numbers(const SystemParser *parser, BetName name, BetContext context)
{
    const Token *const after = parser->next + 1;
    if (context != BEFORE_AMOUNT)
        return is_atom(parser, parser->next);
    return !bet_name_travels(name) ||
           (is_atom(parser, parser->next) && !ends_statement(after) &&
            (!word_is(after->text, "units") || parser_knows_value(parser, "units")) &&
            (after->kind != TOKEN_SIGN || word_in(after->text, "( ,")));
}

static bool fail_for_number(SystemParser *parser, Target target)
{
    if (parser->next->kind != TOKEN_NUMBER && target.group != GROUP_HORN_HIGH)
        return parser_expected(parser, _("the bet's number"));
    return parser_expected(parser, target.family == FAMILY_HOP
                                       ? _("two faces, such as 23")
                                       : totals_text(target_allowed_numbers(target), _("or")).text);
}

static bool take_numbers(SystemParser *parser, BetName name, BetContext context, SystemBet *bet)
{
    const Token *const first = parser->next;
    Terms terms;
    NamedBet named;
    read_terms(parser, name, &terms);
    const bool is_read = bet_take_numbers(
        &terms, name, has_numbers(parser, name, context) ? NUMBERS_ALONE : NO_NUMBERS, &named);
    bet->target = named.target;
    for (; bet->variable_count < named.variable_count; bet->variable_count++) {
        parser->next = first + named.variable_words[bet->variable_count];
        parse_atom(parser, &bet->variables[bet->variable_count]);
    }
    parser->next = first + terms.at[0].word;
    return is_read || fail_for_number(parser, named.target);
}

static SpotSet possible_spots(const SystemBet *bet, BetContext context)
{
    Target target = bet->target;
    if (bet->variable_count > 0)
        target.numbers = 0;
    SpotSet spots = target_spots(target);
    /* stake(come) counts the come bets that have travelled, too. */
    if (context == IN_READING && target.group == GROUP_SPOT &&
        BETS[target.spot].travels != NO_FAMILY)
        spots_join(&spots, target_spots(target_numbers(BETS[target.spot].travels, 0)));
    return spots;
}

static const SystemBet *parse_bet(SystemParser *parser, BetContext context)
{
    SystemBet *const bet = parser_allocate(parser, sizeof *bet);
    BetName name = {GROUP_SPOT, SPOT_PLACE_4};
    skip_fillers(parser);
    /* "press n" names a place bet by its number alone. */
    const bool by_number = context == BEFORE_NOTHING && is_atom(parser, parser->next);
    if (!by_number && !take_bet_name(parser, &name))
        return NULL;
    skip_fillers(parser);
    if (!take_numbers(parser, name, context, bet))
        return NULL;
    skip_fillers(parser);
    bet->spots = possible_spots(bet, context);
    return bet;
}

static const void *parse_read_bet(SystemParser *parser)
{
    return parse_bet(parser, IN_READING);
}

static bool parse_amount(SystemParser *parser, SystemCall *call)
{
    if (ends_statement(parser->next))
        return call->action.verb == VERB_TAKE ||
               parser_expected(parser, _("an amount, such as 10, unit or full"));
    if (parser_sees(parser, "full max") && ends_statement(parser->next + 1) &&
        !parser_knows_value(parser, parser->next->text)) {
        call->form = AMOUNT_FULL;
        return parser_take(parser, "full max");
    }
    if (!parse_expression(parser, &call->amount))
        return false;
    call->form = parser_take(parser, "x") ? AMOUNT_TIMES : AMOUNT_MONEY;
    return true;
}

/* A number of units is the table's, and not `unit` times that number. */
static bool parse_press_amount(SystemParser *parser, SystemCall *call)
{
    parser_take_word(parser, "up");
    const bool is_up_to = parser_take_word(parser, "to");
    const bool has_word = is_up_to || parser_take_word(parser, "by");
    if (ends_statement(parser->next) && !has_word)
        return true;
    if (!is_up_to && !ends_statement(parser->next) && word_in(parser->next[1].text, "unit units")) {
        int64_t count = 1;
        call->form = AMOUNT_TIMES;
        if (parser_knows_value(parser, parser->next->text)) {
            parse_atom(parser, &call->amount);
        } else if (parser_sees(parser, "a") ||
                   typed_integer(parser->next->text, 1, INT32_MAX, &count)) {
            call->action.amount = count;
            parser->next++;
        }
        return parser_take(parser, "unit units") || parser_expected(parser, _("a number"));
    }
    call->form = is_up_to ? AMOUNT_UP_TO : AMOUNT_MONEY;
    return has_word ? parse_expression(parser, &call->amount)
                    : parser_expected(parser, _("'by', 'to' or a number of units"));
}

/* "press by 6" and "press one unit" are for the bet that has just won. */
static bool parse_press(SystemParser *parser, SystemCall *call)
{
    static const SystemBet winner = {.target = {.group = GROUP_WINNER}};
    parser_take_word(parser, "it");
    const bool names_no_bet =
        !ends_statement(parser->next) &&
        ((parser_sees(parser, "by to up") && !parser_knows_value(parser, parser->next->text)) ||
         word_in(parser->next[1].text, "unit units"));
    call->bet = names_no_bet ? &winner : parse_bet(parser, BEFORE_NOTHING);
    return call->bet != NULL && parse_press_amount(parser, call);
}

static bool parse_working(SystemParser *parser, SystemCall *call)
{
    for (call->working = 0; call->working < WORK_COUNT; call->working++)
        if (parser_take(parser, working_token(call->working)))
            return true;
    return parser_expected(parser, _("on, off or auto"));
}

static void warn_of_cents(SystemParser *parser, Action call, const Token *end)
{
    const Amount amount = call_amount(call);
    const Token *at = parser->next;
    while (at + 1 < end && strchr(at->text, '.') == NULL)
        at++;
    if (amount.form == AMOUNT_MONEY && amount.value != TAKE_ALL && amount.value % DOLLAR != 0)
        parser_warn(parser, at, _("Stakes are whole dollars: no cents."));
}

/* A call with nothing to work out may be said in any way that the table understands. */
static bool take_fixed_call(SystemParser *parser, SystemCall *call)
{
    const Token *end = parser->next;
    for (; !ends_statement(end); end++)
        if (parser_knows_value(parser, end->text) || word_in(end->text, "( + * / % units") ||
            (word_is(end->text, "-") && end->follows_space))
            return false;
    Phrase text = tokens_text(parser->next, end);
    Phrase unused;
    const Words words = words_split(text.text);
    call->action = action_by(0, VERB_REBET);
    const bool rebets = words.count == 1 && word_is(words.at[0], verb_token(VERB_REBET));
    if (!rebets && casino_craps_read_call(&words, &call->action, &unused) != CALL_IS_READ)
        return false;
    warn_of_cents(parser, call->action, end);
    parser->next = end;
    return true;
}

/* As in "bet 2 units on the field". */
static bool has_amount_first(const SystemParser *parser)
{
    const Token *token = parser->next;
    if (token->kind != TOKEN_NUMBER && !word_in(token->text, "( min max") &&
        !parser_knows_value(parser, token->text))
        return false;
    while (!ends_statement(token) && !word_is(token->text, "on"))
        token++;
    return !ends_statement(token) && !parser_knows_value(parser, "on") &&
           !word_in(parser->next->text, call_words().text); /* A variable may have a bet's name. */
}

/* What follows the verb. */
static bool parse_after_verb(SystemParser *parser, Verb verb, SystemCall *call)
{
    const bool needs_amount = verb == VERB_BET || verb == VERB_MAKE;
    call->action.verb = verb;
    if (verb == VERB_PRESS)
        return parse_press(parser, call);
    if (needs_amount && has_amount_first(parser))
        return parse_amount(parser, call) &&
               (call->bet = parse_bet(parser, BEFORE_NOTHING)) != NULL;
    call->bet = parse_bet(parser, needs_amount ? BEFORE_AMOUNT : BEFORE_NOTHING);
    return call->bet != NULL &&
           (verb == VERB_WORK ? parse_working(parser, call) : parse_amount(parser, call));
}

/* It leaves the parser as it was, with any warning. */
static bool sees_bet_name(SystemParser *parser)
{
    const Token *const start = parser->next;
    const ScriptFault warning = *parser->fault;
    const bool sees = take_bet_name(parser, &(BetName){0});
    parser->next = start;
    *parser->fault = warning;
    return sees;
}

static bool fail_for_verb(SystemParser *parser)
{
    static const char *const first_words[] = {"bet", "make", "take", "press", "work", "when",
                                              "var", "set",  "quit", "down",  "rebet"};
    if (parser_take(parser, "down rebet"))
        return parser_expected(parser, _("';' or the end of the line"));
    Suggestion suggestion = {.typed = parser->next->text};
    for (int32_t i = 0; i < COUNT_OF(first_words); i++)
        suggestion_consider(&suggestion, first_words[i]);
    parser_expected(parser, _("set, quit or a call (bet, make, take, press, down, rebet, work)"));
    if (!parser_sees(parser, "when var"))
        phrase_add(&parser->fault->reason, "%s", suggestion_text(&suggestion, "").text);
    return false;
}

static bool parse_computed_call(SystemParser *parser, SystemCall *call)
{
    static const Verb verbs[] = {VERB_BET, VERB_MAKE, VERB_TAKE, VERB_PRESS, VERB_WORK};
    for (int32_t i = 0; i < COUNT_OF(verbs); i++)
        if (parser_take(parser, verb_token(verbs[i])))
            return parse_after_verb(parser, verbs[i], call);
    if (!sees_bet_name(parser))
        return fail_for_verb(parser);
    /* As at the table, the word "bet" may be left out. */
    call->action.verb = VERB_BET;
    call->bet = parse_bet(parser, BEFORE_AMOUNT);
    return call->bet != NULL && parse_amount(parser, call);
}

static const void *parse_call(SystemParser *parser)
{
    SystemCall *const call = parser_allocate(parser, sizeof *call);
    SystemBets *const bets = parser->facts->of_game;
    if (!take_fixed_call(parser, call) && !parse_computed_call(parser, call))
        return NULL;
    const Verb verb = call->action.verb;
    bets->rebets |= verb == VERB_REBET;
    if (verb == VERB_BET || verb == VERB_MAKE)
        spots_join(&bets->spots,
                   call->bet != NULL ? call->bet->spots : target_spots(call_target(call->action)));
    return call;
}

/* False if a number is none that this kind of bet can have. */
static bool resolve_target(const Interpreter *run, const SystemBet *bet, Target *target)
{
    *target = bet->target;
    for (int32_t i = 0; i < bet->variable_count; i++)
        if (!target_add_number(target, system_evaluate(run, bet->variables[i])))
            return false;
    return true;
}

/* In cents, or for READ_COUNT in bets. */
static int64_t read_spot(const CrapsSeat *own, CrapsReading reading, Spot spot)
{
    switch (reading) {
    case READ_STAKE: return own->stakes[spot];
    case READ_WON: return max64(own->last_gains[spot], 0);
    case READ_LOST: return max64(-own->last_gains[spot], 0);
    default: return BETS[spot].travels == NO_FAMILY;
    }
}

static int64_t read_bet(const Interpreter *run, CrapsReading reading, const SystemBet *bet)
{
    const CrapsSeat *const own = &((const CasinoCraps *)run->state)->seats[run->seat];
    Target target;
    if (!resolve_target(run, bet, &target))
        return 0;
    SpotSet spots = bet->variable_count > 0 ? target_spots(target) : bet->spots;
    spots_keep(&spots, reading == READ_WON || reading == READ_LOST ? &own->decided : &own->up);
    int64_t sum = 0;
    for (Spot spot = 0; (spot = spots_next(&spots, spot)) != NO_SPOT; spot++)
        sum += read_spot(own, reading, spot);
    return reading == READ_COUNT ? sum : sum / DOLLAR;
}

static int64_t read_table(const Interpreter *run, int32_t reading, const void *bet)
{
    const CasinoCraps *const craps = run->state;
    switch (reading) {
    case READ_UNIT: return run->system->unit / DOLLAR;
    case READ_MINIMUM: return craps->bank.minimum / DOLLAR;
    case READ_MAXIMUM: return craps->bank.maximum / DOLLAR;
    case READ_POINT: return craps->point;
    case READ_ROLLED: return dice_total(craps->dice);
    case READ_SEVEN_OUT: return craps->result == ROLL_SEVEN_OUT;
    case READ_POINT_MADE: return craps->result == ROLL_POINT_MADE;
    case READ_PROFIT: return casino_craps_chips(craps, run->seat) - run->system->brought;
    case READ_BANKROLL: return craps->bank.bankrolls[run->seat];
    case READ_COME_OUT: return craps->point == POINT_OFF;
    case READ_NEW_SHOOTER: return !dice_are_valid(craps->dice) || craps->result == ROLL_SEVEN_OUT;
    case READ_HARD:
        return craps->dice.first == craps->dice.second && craps->dice.first > 1 &&
               craps->dice.first < DIE_FACES;
    default: return read_bet(run, (CrapsReading)reading, bet);
    }
}

static bool would_do_with_more_chips(CasinoCraps *craps, Action call)
{
    const Money loan = LONGEST_CALL * STAKE_LIMIT;
    craps->bank.bankrolls[call.seat] += loan;
    const bool would = !refused(casino_craps_check(craps, call));
    craps->bank.bankrolls[call.seat] -= loan;
    return would;
}

/* Of the call that was just made. To raise a bet that has won is a press, and is meant. */
static bool has_added(const CrapsSeat *own, Action call)
{
    if (call.verb != VERB_BET || call_amount(call).form != AMOUNT_MONEY)
        return false;
    for (const Change *change = &own->changes[own->change_count - 1];; change--) {
        if (change->before > 0 && spots_have(own->stayed_up, change->spot) &&
            !spots_have(own->decided, change->spot))
            return true;
        if (change->starts_step)
            return false;
    }
}

/* A call that changes nothing is not told, and nor are those that find no room left. */
static void apply_call(const Interpreter *run, Action call)
{
    CasinoCraps *const craps = run->state;
    Events *const events = run->events;
    const CrapsSeat *const own = &craps->seats[run->seat];
    SystemRun *const last = &run->system->last;
    const bool is_told = events != NULL && events->count + 2 * LONGEST_CALL < MAX_EVENTS;
    const int32_t told = is_told ? events->count : 0;
    const uint32_t alterations = own->alterations;
    call.seat = run->seat;
    if (refused(casino_craps_apply(craps, call, is_told ? events : NULL))) {
        last->rules[run->rule].refused++;
        last->lacked_chips |= own->staked == 0 && would_do_with_more_chips(craps, call);
    } else if (own->alterations != alterations) {
        last->moved_chips = last->changed = run->rule;
        if (last->rules[run->rule].added < UINT8_MAX && has_added(own, call))
            last->rules[run->rule].added++;
        last->most_staked = max64(last->most_staked, own->staked);
    } else if (is_told) {
        events->count = told;
    }
}

/* Past STAKE_LIMIT every amount is refused alike. */
static Amount amount_in(const Interpreter *run, const SystemCall *call)
{
    if (call->amount == NULL && call->action.verb == VERB_PRESS)
        return (Amount){call->form, call->action.amount};
    if (call->amount == NULL)
        return call->form == AMOUNT_FULL ? amount_full() : amount_of(TAKE_ALL);
    const int64_t value = clamp64(system_evaluate(run, call->amount), -1, STAKE_LIMIT / DOLLAR);
    if (call->action.verb == VERB_PRESS && call->form == AMOUNT_MONEY && value == 0)
        return amount_of(-DOLLAR); /* So that it is refused, and does not double. */
    return (Amount){call->form, call->form == AMOUNT_TIMES ? value : value * DOLLAR};
}

static Action action_of(const Interpreter *run, const SystemCall *call)
{
    const Verb verb = call->action.verb;
    Target target;
    if (call->bet == NULL)
        return call->action;
    if (!resolve_target(run, call->bet, &target))
        return craps_bet(0, NO_SPOT, 0);
    return verb == VERB_WORK ? craps_work_on(0, target, call->working)
                             : craps_call(0, verb, target, amount_in(run, call));
}

static void make_call(const Interpreter *run, const void *call)
{
    const Action action = action_of(run, call);
    if (system_bets(run->system))
        apply_call(run, action);
}

static void quit(const Interpreter *run)
{
    const CasinoCraps *const craps = run->state;
    for (Spot spot = 0; (spot = spots_next(&craps->seats[run->seat].up, spot)) != NO_SPOT; spot++) {
        const Action take = craps_take(run->seat, spot, TAKE_ALL);
        if (!refused(casino_craps_check(craps, take)))
            apply_call(run, take);
    }
}

bool system_reads_faces(const Script *script)
{
    return system_facts(script)->readings >> READ_HARD & 1;
}

bool system_bets_on(const Script *script, uint32_t flags)
{
    const SpotSet *const bets = &bets_of_system(script)->spots;
    for (Spot spot = 0; (spot = spots_next(bets, spot)) != NO_SPOT; spot++)
        if (BETS[spot].flags & flags)
            return true;
    return false;
}

static const Dialect CRAPS_DIALECT = {
    .readings = READINGS,
    .reading_count = COUNT_OF(READINGS),
    .paraphrases = PARAPHRASES,
    .paraphrase_count = COUNT_OF(PARAPHRASES),
    .groups = GROUPS,
    .predicates = PREDICATES,
    .call_words = call_words,
    .reserved_words = "full",
    .facts_size = sizeof(SystemBets),
    .example_rule = "when come-out: make pass unit",
    .example_condition = "rolled in 7 11",
    .example_reading = "rolled",
    .parse_bet = parse_read_bet,
    .parse_call = parse_call,
    .read = read_table,
    .make_call = make_call,
    .quit = quit,
};

const void *craps_systems_compile(const char *text, ScriptFault *fault)
{
    return system_compile(&CRAPS_DIALECT, text, fault);
}
