/* What blackjack adds to the language of systems: its readings, and its one call. */
#include "felt/systems/dialect.h"
#include "felt/blackjack/system.h"

typedef enum BlackjackReading {
    READ_UNIT,
    READ_MINIMUM,
    READ_MAXIMUM,
    READ_PROFIT,
    READ_BANKROLL,
    READ_WON,
    READ_LOST,
    READ_LAST_BET,
    READ_COUNT,
} BlackjackReading;

static const SystemReading READINGS[] = {[READ_UNIT] = {.name = "unit"},
                                         [READ_MINIMUM] = {.name = "minimum"},
                                         [READ_MAXIMUM] = {.name = "maximum"},
                                         [READ_PROFIT] = {"profit", .is_of_chips = true},
                                         [READ_BANKROLL] = {"bankroll", .is_of_chips = true},
                                         [READ_WON] = {.name = "won"},
                                         [READ_LOST] = {.name = "lost"},
                                         [READ_LAST_BET] = {.name = "last-bet"},
                                         [READ_COUNT] = {.name = "count"}};

static const Paraphrase PARAPHRASES[] = {
    {"win", "won"},          {"lose", "lost"},
    {"loss", "lost"},        {"push", "not won and not lost"},
    {"bet", "last-bet"},     {"previous-bet", "last-bet"},
    {"true-count", "count"}, {"tc", "count"},
    {"chips", "bankroll"},   {"money", "bankroll"},
    {"balance", "bankroll"}, {"winnings", "profit"},
    {"base-bet", "unit"},    {"double", "bet 2 * last-bet"},
    {"make", "bet"},
};

static Phrase call_words(void)
{
    return phrase("bet");
}

static const void *parse_call(SystemParser *parser)
{
    const Expression *amount = NULL;
    if (!parser_take(parser, "bet")) {
        parser_expected(parser, _("bet, set or quit"));
        return NULL;
    }
    return parse_expression(parser, &amount) ? amount : NULL;
}

static int64_t dollars_rounded_up(Money amount)
{
    return (max64(amount, 0) + DOLLAR - 1) / DOLLAR;
}

static int64_t read_table(const Interpreter *run, int32_t reading, const void *bet)
{
    (void)bet;
    const NextBet *const next = run->state;
    switch ((BlackjackReading)reading) {
    case READ_UNIT: return run->system->unit / DOLLAR;
    case READ_MINIMUM: return next->minimum / DOLLAR;
    case READ_MAXIMUM: return next->maximum / DOLLAR;
    case READ_PROFIT: return next->bankroll - run->system->brought;
    case READ_BANKROLL: return next->bankroll;
    case READ_WON: return dollars_rounded_up(next->last_gain);
    case READ_LOST: return dollars_rounded_up(-next->last_gain);
    case READ_LAST_BET: return next->last_bet / DOLLAR;
    default: return next->count;
    }
}

static void make_call(const Interpreter *run, const void *amount)
{
    NextBet *const next = run->state;
    const int64_t dollars = system_evaluate(run, amount);
    if (!system_bets(run->system))
        return;
    next->bet = DOLLAR * clamp64(dollars, next->minimum / DOLLAR,
                                 min64(next->maximum, next->bankroll) / DOLLAR);
    run->system->last.moved_chips = run->rule;
}

static const Dialect BLACKJACK_DIALECT = {
    .readings = READINGS,
    .reading_count = COUNT_OF(READINGS),
    .paraphrases = PARAPHRASES,
    .paraphrase_count = COUNT_OF(PARAPHRASES),
    .call_words = call_words,
    .reserved_words = "",
    .example_rule = "when lost: bet 2 * last-bet",
    .example_condition = "count in 2 3",
    .example_reading = "count",
    .parse_call = parse_call,
    .read = read_table,
    .make_call = make_call,
};

const void *blackjack_systems_compile(const char *text, ScriptFault *fault)
{
    return system_compile(&BLACKJACK_DIALECT, text, fault);
}

void blackjack_system_run(SystemSeat *system, int32_t seat, NextBet *next, Events *events)
{
    system_run(&(Interpreter){system, next, seat, .events = events}, 0);
}

bool system_reads_count(const Script *script)
{
    return system_facts(script)->readings >> READ_COUNT & 1;
}
