#include "felt/blackjack/casino_solver.h"
#include "term.h"

static const char *coached(const char *options, const char *commands)
{
    char call[200];
    snprintf(call, sizeof call, "craps --casino --coach mistakes --dice 33 %s", options);
    return lines(call, commands);
}

TEST(the_coach_names_the_cheaper_way_by_the_rules_in_force)
{
    assert_has(coached("", "bet place 4 25"), "Buy the 4 for $25, do not place it");
    assert_has(coached("", "bet big 8 12"), "Place the 8 for $12, do not bet it big");
    assert_has(coached("", "bet place 5 20"), "Buy the 5 for $20");
    assert_has(coached("--commission up-front", "bet buy 5 20"), "Place the 5 for $20, do not buy");
    assert_has(coached("--whole-dollars", "bet place 6 5"),
               "Place the 6 for $6, which pays evenly");
    assert_has(coached("--crapless", "bet place 12 10"), "Buy the 12 for $10");
    assert_has(coached("", "bet place 4 5;bet place 4 20"), "Buy the 4 for $25");
    assert_has(lines("craps --casino", "bet place 10 25;hint"), "Buy the 10 for $25");
}

TEST(the_coach_names_no_way_that_is_no_cheaper_or_out_of_reach)
{
    assert_null(strstr(coached("--commission up-front", "bet place 5 20"), "Buy the"));
    assert_null(strstr(coached("--whole-dollars", "bet place 4 5"), "Buy the"));
    assert_null(
        strstr(coached("--commission up-front --bankroll 25", "bet place 4 25"), "Buy the"));
}

TEST(on_a_come_out_the_coach_puts_a_bet_first_until_one_is_on_the_line)
{
    assert_has(lines("craps --casino --json", "hint"), "\"best\": \"dont-pass\"");
    assert_has(lines("craps --casino --json", "bet pass 5;hint"), "\"best\": \"roll\"");
    assert_has(lines("craps --casino --crapless", "hint"), "The cheapest is buy 2");
}

TEST(the_odds_list_only_the_tables_own_bets)
{
    assert_null(strstr(lines("odds craps --casino --json", ""), "place 2"));
    const char *out = lines("odds craps --casino --crapless --odds 1 --json", "");
    assert_has(out, "\"place 2\"");
    assert_null(strstr(out, "dont"));
    assert_near(json_number(out, "house_edge"), 0.0538240, 5e-8);
    assert_near(json_number(out, "edge_with_odds"), 0.0538240 * 6 / 11, 5e-8);
    assert_near(json_number(out, "edge_per_roll"),
                373. / 6930 / (1 + 2 * (1. / 7 + 2. / 8 + 3. / 9 + 4. / 10 + 5. / 11)), 1e-9);
}

TEST(nobody_plays_the_dont_side_at_a_crapless_table)
{
    assert_has(lines("craps --casino --crapless --players Ann,cpu:perfect", "show"),
               "plays pass-odds");
    const char *const calls[] = {"felt craps --casino --crapless --strategy dont-pass </dev/null",
                                 "felt sim craps --casino --crapless --strategy pass,dont-pass"};
    for (int i = 0; i < 2; i++) {
        const Outcome outcome = shell(calls[i]);
        assert_int_equal(outcome.status, 2);
        assert_has(outcome.err, "no don't bets");
    }
    /* A simulation has no use for the settings' strategy. */
    assert_int_equal(shell("mkdir felt; echo strategy = dont-pass >felt/config; "
                           "XDG_CONFIG_HOME=$PWD felt sim craps --casino --crapless --rolls 9")
                         .status,
                     0);
}

TEST(the_simulators_exact_mean_follows_the_house_rules)
{
    const char *const strategies[] = {"pass", "pass-odds --odds 1", "place-68", "iron-cross"};
    for (int i = 0; i < 4; i++) {
        char call[200];
        snprintf(call, sizeof call,
                 "sim craps --casino --crapless --whole-dollars --min 1 --rolls 1000000 "
                 "--seed 1 --json --strategy %s",
                 strategies[i]);
        const char *out = lines(call, "");
        assert_near(json_number(out, "mean"), json_number(out, "exact"),
                    3 * json_number(out, "stderr"));
    }
}
