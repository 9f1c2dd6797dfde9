/* Betting systems: what their text means at the table, and how a fault in it is told. */
#include "felt/craps/system.h"
#include "felt/options/scripts.h"
#include "support.h"

static Table *table;

static void let_computer_move(void)
{
    for (Action move; table_computer_move(table, &move);)
        assert_false(refused(table_play(table, move)));
}

/* Plays as many rolls as `dice` has. */
static const CasinoCraps *after(const char *text, const char *dice, const char *options)
{
    write_file("s.txt", text);
    table = table_for(
        "casino-craps",
        phrase("players=cpu strategy=./s.txt %s%s %s", dice[0] ? "dice=" : "", dice, options).text);
    let_computer_move();
    for (int roll = 0; roll < table->setup.dice.count; roll++) {
        play(table, "roll");
        let_computer_move();
    }
    return table->state;
}

static int64_t value_of(const char *expression, const char *rules, const char *dice)
{
    return after(phrase("var x = 0\n%s\nset x = %s", rules, expression).text, dice, "")
        ->systems[0]
        .variables[0];
}

TEST(expressions_bind_from_or_to_brackets_and_round_toward_zero)
{
    const struct {
        const char *text;
        int64_t value;
    } cases[] = {{"2 + 3 * 4", 14},     {"(2 + 3) * 4", 20},        {"10 - 3 - 2", 5},
                 {"-7 / 2", -3},        {"100 / 10 / 5", 2},        {"unit or x and x", 1},
                 {"not 1 = 2", 1},      {"not x and x", 0},         {"1 + 1 >= 2", 1},
                 {"x and 1 / 0", 0},    {"min(5,100)", 5},          {"max(1, 2,000)", 2000},
                 {"min($1,000, 7)", 7}, {"MAX(Unit, 3)", 5},        {"3 ≠ 4 && 2 == 2", 1},
                 {"６　×　７", 42},     {"maximum − minimum", 4995}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(value_of(cases[i].text, "", ""), cases[i].value);
}

TEST(every_operator_is_right_below_at_and_above_its_boundary)
{
    static const int64_t pairs[][2] = {{6, 7}, {7, 7}, {8, 7}, {0, 7}, {-7, 2}, {7, -2}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const int64_t a = pairs[i][0];
        const int64_t b = pairs[i][1];
        const struct {
            const char *text;
            int64_t value;
        } cases[] = {{"a = b", a == b},
                     {"a == b", a == b},
                     {"a != b", a != b},
                     {"a <> b", a != b},
                     {"a ≠ b", a != b},
                     {"a < b", a < b},
                     {"a <= b", a <= b},
                     {"a =< b", a <= b},
                     {"a ≤ b", a <= b},
                     {"a > b", a > b},
                     {"a >= b", a >= b},
                     {"a => b", a >= b},
                     {"a ≥ b", a >= b},
                     {"a + b", a + b},
                     {"a - b", a - b},
                     {"a * b", a * b},
                     {"a / b", a / b},
                     {"a ÷ b", a / b},
                     {"-a", -a},
                     {"not a", !a},
                     {"!a", !a},
                     {"min(a, b)", a < b ? a : b},
                     {"max(a, b)", a > b ? a : b},
                     {"a and b", a && b},
                     {"b && a", a && b},
                     {"a or x", a != 0},
                     {"x || a", a != 0},
                     {"a or b", 1}};
        const Phrase variables = phrase("var a = %d\nvar b = %d", (int)a, (int)b);
        for (int j = 0; j < COUNT_OF(cases); j++)
            if (value_of(cases[j].text, variables.text, "") != cases[j].value)
                fail_msg("%s is wrong for %d and %d", cases[j].text, (int)a, (int)b);
    }
}

TEST(readings_tell_of_the_table_and_the_last_roll)
{
    const char *bets =
        "when not rolled: bet pass 10\nwhen point: make place 6 and 8 12; make come 5";
    assert_int_equal(value_of("100 * point + rolled", bets, "22,33"), 406);
    assert_int_equal(value_of("won(place)", bets, "22,33"), 14);
    assert_int_equal(value_of("won(place 8)", bets, "22,33"), 0);
    assert_int_equal(value_of("stake(come)", bets, "22,33"), 10);
    assert_int_equal(value_of("count(come)", bets, "22,33,44"), 2);
    assert_int_equal(value_of("stake(come rolled) + stake(inside)", bets, "22,33"), 29);
    assert_int_equal(value_of("lost(place) + lost(pass)", bets, "22,34"), 34);
    assert_int_equal(value_of("10 * seven-out + point-made", bets, "22,34"), 10);
    assert_int_equal(value_of("10 * seven-out + point-made", bets, "22,13"), 1);
    assert_int_equal(value_of("seven-out", bets, "34"), 0);
    assert_int_equal(value_of("profit", bets, "22,33"), 14);
    assert_int_equal(value_of("bankroll", bets, "22,33"), 1014 - 44);
}

TEST(calls_take_expressions_and_may_be_said_as_at_the_table)
{
    const struct {
        const char *text;
        Spot spot;
        int dollars;
    } cases[] = {{"when point: $66 inside", SPOT_PLACE_6, 18},
                 {"when point: hard eight 5", SPOT_HARD_8, 5},
                 {"for n in 6, 8 when point: bet place n 2 * n - 4", SPOT_PLACE_8, 12},
                 {"for n in 6: make place n 6; press n", SPOT_PLACE_6, 12},
                 {"when point: bet come 2 * unit", SPOT_COME, 10},
                 {"when point: bet put 6 unit; bet come-odds 6 full", SPOT_COME_ODDS_6, 25},
                 {"var k = 2\nmake pass 5\nmake odds k x", SPOT_ODDS, 10},
                 {"make pass 5\nmake odds 3x", SPOT_ODDS, 15},
                 {"for h in 32: make hop h unit", SPOT_HOP_23, 5},
                 {"make horn high yo unit * 2", SPOT_ELEVEN, 4},
                 {"make any 7 unit; make don't come unit", SPOT_DONT_COME, 5},
                 {"make buy 10 100; take buy 10 unit * 8", SPOT_BUY_10, 60},
                 {"make hard eight unit", SPOT_HARD_8, 5},
                 {"make hop 3 2 unit", SPOT_HOP_23, 5},
                 {"for n in 9: make place 5, 6, and n for unit * 6", SPOT_PLACE_9, 30},
                 {"for n in 12: make horn high n unit", SPOT_TWELVE, 2},
                 {"when rolled: bet field later\nvar later = 9", SPOT_FIELD, 9}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(after(cases[i].text, "22", "")->seats[0].stakes[cases[i].spot],
                         cases[i].dollars * DOLLAR);
}

TEST(a_refused_call_is_skipped_and_counted)
{
    const CasinoCraps *craps =
        after("for n in 4 7 99: bet place n 5; bet field 0 - 5\nbet pass 9999999999999999", "", "");
    assert_int_equal(craps->seats[0].staked, 5 * DOLLAR);
    assert_int_equal(craps->systems[0].last.rules[0].fired, 3);
    assert_int_equal(craps->systems[0].last.rules[0].refused, 5);
    assert_int_equal(craps->systems[0].last.rules[1].refused, 1);
}

TEST(quit_takes_down_what_it_may_and_bets_no_more)
{
    const CasinoCraps *craps = after(
        "make pass 5; make place 6 6\nwhen point: make odds full; quit\nmake field 5", "22", "");
    assert_int_equal(craps->seats[0].staked, 5 * DOLLAR);
    play(table, "roll");
    let_computer_move();
    assert_int_equal(craps->seats[0].stakes[SPOT_FIELD], 0);
    assert_int_equal(count_of_text(story(), "bets no more. Line 2 quits."), 1);
}

TEST(overflow_and_division_by_zero_stop_the_seat)
{
    assert_int_equal(after("\nbet field 5 / point; bet pass 5", "", "")->seats[0].staked, 0);
    assert_has(story(), "Line 2 divides by zero.");
    after("var x = 4000000000\nset x = x * x", "", "");
    assert_has(story(), "Line 2 makes a number too large");
    after("var x = 9223372036854775807\nset x = x + 1", "", "");
    assert_has(story(), "Line 2 makes a number too large");
    after("var x = -9223372036854775807\nset x = x - 2", "", "");
    assert_has(story(), "Line 2 makes a number too large");
    after("var x = -9223372036854775807\nset x = (x - 1) / -1", "", "");
    assert_has(story(), "Line 2 makes a number too large");
}

TEST(a_computer_rebuys_for_its_bet_and_its_rules_run_once)
{
    const CasinoCraps *craps =
        after("var runs = 0\nvar gain = 1\nset runs = runs + 1; set gain = profit; bet pass 250",
              "", "bankroll=100");
    assert_int_equal(craps->seats[0].staked, 250 * DOLLAR);
    assert_int_equal(craps->bank.bankrolls[0], 50 * DOLLAR);
    assert_int_equal(craps->systems[0].variables[0], 1);
    assert_int_equal(craps->systems[0].variables[1], 0);
    assert_int_equal(after("bet pass bankroll + 1", "", "bankroll=5")->seats[0].staked, 0);
}

TEST(every_shipped_system_bets_at_a_small_table)
{
    const ScriptList shipped = scripts_list(&test_scripts, &CASINO_CRAPS_GAME, &(Buffer){0});
    for (int i = 0; i < shipped.count; i++) {
        table =
            table_for("casino-craps",
                      phrase("players=Ann,cpu bankroll=60 strategy=%s", shipped.at[i]->name).text);
        for (int roll = 0; roll < 300; roll++) {
            let_computer_move();
            play(table, "roll");
        }
        assert_true(count_of_text(story(), "CPU bets") > 30);
        assert_lacks(story(), "bets no more");
        assert_true(shipped.at[i]->is_shipped && script_summary(shipped.at[i]).text[0] != '\0');
    }
    free(shipped.at);
}

static const char *fault_in(const char *text)
{
    static Phrase error;
    assert_null(script_of_text(&test_scripts, &CASINO_CRAPS_GAME, "s", text, &error));
    return error.text;
}

TEST(a_fault_has_its_line_its_column_and_what_was_expected)
{
    static const char *const cases[][2] = {
        {"when point make pass 5", "s:1:12: Expected ':', but found 'make'."},
        {"\n\nwhen point:", "s:3:1: This rule does nothing."},
        {"when point:\n  when won(pass): down\n  down\n  else: down",
         "s:4:3: An 'else' must follow"},
        {"for a in 1 2:\n for b in 3: down", "s:2:6: One 'for' cannot"},
        {"var a = a + 1\ndown", "s:1:9: Expected a variable or a reading"},
        {"bet pass unti", "s:1:10: Expected a variable or a reading, but 'unti' is neither. Did"},
        {"var hits = 1\nbet pass hits-unit", "A minus has spaces around it."},
        {"bet pas unit", "s:1:5: Expected a bet, such as pass or place 6. Did you mean 'pass'?"},
        {"bet place 7 unit", "s:1:11: Expected 2, 3, 4, 5, 6, 8, 9, 10, 11 or 12, but found '7'."},
        {"bet place 6 and 7 unit", "s:1:17: Expected 2, 3, 4,"},
        {"bet place 6 n", "s:1:13: Expected a variable or a reading, but 'n'"},
        {"bet place 6 and (unit)", "s:1:17: Expected the bet's number, but found '('."},
        {"bet hop 27 unit", "s:1:9: Expected two faces, such as 23, but found '27'."},
        {"bet horn high 6 unit", "s:1:15: Expected 2, 3, 11 or 12, but found '6'."},
        {"bet pass", "s:1:9: Expected an amount"},
        {"bet pass 1.5 * unit", "s:1:10: Expected a whole number."},
        {"when 1 < point < 9: down", "s:1:16: Expected 'and' between two comparisons"},
        {"var point = 1", "s:1:5: Expected a name of your own"},
        {"var a = 1\nvar A = 2", "s:2:5: 'a' is declared twice."},
        {"set a = 1", "s:1:5: Expected a variable that a 'var' line declares"},
        {"a = 2", "add the line 'var a = 0'"},
        {"when stake(pass: down", "s:1:16: Expected ')', but found ':'."},
        {"var 次 = 0\nset 次 = 次 +", "s:2:12: Expected a number, a name or a bracket"},
        {"# nothing", "s:1:1: Expected a rule"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(fault_in(cases[i][0]), cases[i][1]);
}

static const char *fault_in_repeated(const char *start, const char *form, int times)
{
    Buffer text = {0};
    buffer_add(&text, "%s", start);
    for (int i = 0; i < times; i++)
        buffer_add(&text, form, i);
    const char *fault = fault_in(buffer_text(&text));
    buffer_free(&text);
    return fault;
}

TEST(past_each_limit_a_system_is_refused)
{
    assert_has(fault_in_repeated("when ", "(", 33), "s:1:39: This is nested too deeply");
    assert_has(fault_in_repeated("when ", "not ", 33), "nested too deeply");
    assert_has(fault_in_repeated("", "down\n", 201), "s:201:1: There are too many rules");
    assert_has(fault_in_repeated("", "var v%d = 0\n", 33), "s:33:5: There are too many variables");
    assert_has(fault_in_repeated("for n in", " %d", 25), "too many numbers");
    assert_has(fault_in_repeated("", "down;", 201), "s:1: The line is too long");
    assert_has(fault_in_repeated("", "# %d\n", 6000), "The file is too large");
}

/* A game with one reading, `pot`, and one call, `add AMOUNT`. Its state is the pot. */
static const void *parse_add(SystemParser *parser)
{
    const Expression *amount = NULL;
    const bool is_add = parser_take(parser, "add") || parser_expected(parser, "'add'");
    return is_add && parse_expression(parser, &amount) ? amount : NULL;
}

static Phrase add_word(void)
{
    return phrase("add");
}

static int64_t read_pot(const Interpreter *run, int32_t reading, const void *bet)
{
    (void)reading;
    (void)bet;
    return *(int64_t *)run->state;
}

static void add_to_pot(const Interpreter *run, const void *call)
{
    *(int64_t *)run->state += system_evaluate(run, call);
}

TEST(another_game_gets_systems_by_giving_its_readings_and_calls)
{
    const Dialect dialect = {&(SystemReading){"pot"},  1,
                             .reserved_words = "",     .parse_call = parse_add,
                             .call_words = add_word,   .example_rule = "add 1",
                             .example_reading = "pot", .read = read_pot,
                             .make_call = add_to_pot};
    const char *text = "var point = 3\nfor n in 1 2 when pot < 10: add n * point\n";
    ScriptFault fault;
    const Script script = {.text = text, .program = system_compile(&dialect, text, &fault)};
    SystemSeat seat = {0};
    int64_t pot = 0;
    system_begin(&seat, &script, DOLLAR, 0);
    for (int round = 0; round < 3; round++)
        system_run(&(Interpreter){&seat, &pot}, 0);
    assert_int_equal(pot, 12);
    system_free(script.program);
    assert_null(system_compile(&dialect, "add rolled\n", &fault));
    assert_has(fault.reason.text, "The readings are pot.");
}
