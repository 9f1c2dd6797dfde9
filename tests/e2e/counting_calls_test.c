/* Usual tables, dealt shoes, ramps and plain answers, as they are asked for. */
#include "term.h"

static double odds(const char *arguments, const char *key)
{
    return json_number(lines(phrase("odds blackjack --casino --json %s", arguments).text, ""), key);
}

TEST(a_usual_table_replaces_the_settings_and_later_options_change_it)
{
    assert_int_equal(shell("d=$(dirname \"$(felt systems | tail -n 1)\") && mkdir -p \"$d\" && "
                           "printf 'early-surrender\\ndecks = 1\\n' >\"$d/config\"")
                         .status,
                     0);
    assert_has(lines("blackjack --casino --rules vegas-strip", "show"), "4 decks");
    assert_has(lines("blackjack --casino --rules european --decks 2", "show"), "2 decks");
    assert_has(lines("blackjack --casino --rules european", "show"),
               "no surrender; split to 2; no hole card");
    assert_has(lines("blackjack --casino --no-surrender", "show"), "no surrender");
    assert_has(lines("blackjack --casino --surrender", "show"), "early surrender");
    assert_has(shell("felt odds blackjack --casino --decks 2 --rules downtown").err,
               "put --rules first");
}

TEST(the_new_rules_are_saved_with_the_game)
{
    lines("blackjack --casino --rules european --cards 6,T,5,T,A --save game", "deal 10");
    assert_has(read_file("game"), "peek = no");
    assert_has(lines("resume game", "double"), "loses $20");
}

TEST(wrong_calls_get_status_2_and_the_reason)
{
    const char *calls[][2] = {
        {"blackjack --casino --early-surrender --no-surrender", "contradict"},
        {"sim blackjack --casino --ramp 1,0", "'0' is not a number of base bets"},
        {"sim blackjack --casino --ramp 1,2000", "over the table's maximum"},
        {"sim blackjack --casino --indexes --players cpu:easy", "contradict"},
        {"sim blackjack --casino --players cpu:perfect", "too slow"},
        {"odds blackjack --casino --decks 1 --seen AAAAA", "impossible"},
        {"odds blackjack --casino --hand 21 --against 5", "No two cards"},
        {"odds blackjack --casino --rules vegas", "vegas-strip"}};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const Outcome outcome = shell("felt %s", calls[i][0]);
        assert_has(outcome.err, calls[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

/* From Eric Farmer's analyzer. */
TEST(a_dealt_shoe_has_its_own_edge_and_chart)
{
    assert_near(odds("--seen 2345566TT", "expected"), 0.001944434, 1e-9);
    assert_near(odds("--seen AAAAAAAAAAAAAAAAAAAAAAAA", "expected"), -0.028490047, 1e-9);
    assert_has(lines("odds blackjack --casino --plain --seen AAAAAAAAAAAAAAAAAAAAAAAA", ""),
               "Soft 14: double");
    assert_has(lines("odds blackjack --casino --plain", ""),
               "Hard 12: stand against 4 to 6, otherwise hit.");
}

TEST(a_hand_may_be_a_total_or_have_suits)
{
    const char *same[][2] = {{"16 --against 10", "T6 --against T"},
                             {"'soft 18' --against 11", "A7 --against A"},
                             {"AS,7D --against 9h", "A-7 --against 9"},
                             {"'hard 12' --against 3", "10-2 --against 3"}};
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_near(odds(phrase("--hand %s", same[i][0]).text, "hit"),
                    odds(phrase("--hand %s", same[i][1]).text, "hit"), 0);
    assert_has(lines("odds blackjack --casino --hand 16 --against 10", ""), "T6 (16) against T");
    assert_near(odds("--hand 99 --against A", "insurance"), (3 * 96.0 / 309 - 1) / 2, 1e-9);
    /* A hard 16 wins only when the dealer busts. */
    assert_near(odds("--hand 16 --against 6", "stand"),
                2 * odds("--hand 16 --against 6", "dealer_bust") - 1, 1e-9);
}

/* From a separate simulation of 1.3 billion rounds. */
TEST(a_ramp_agrees_with_a_separate_simulation)
{
    const char *out = lines(
        "sim blackjack --casino --soft17 hit --no-surrender --ramp 1,2,4,8,12 --rounds 8000000 "
        "--seed 1 --bankroll 20000 --json",
        "");
    const double mean = json_number(out, "mean");
    const double variance = pow(json_number(out, "deviation"), 2);
    assert_near(mean, 0.00435, 4 * json_number(out, "stderr"));
    assert_near(json_number(out, "deviation"), 2.941, 0.02);
    assert_near(json_number(out, "average_bet"), 1.602, 0.01);
    assert_near(json_number(out, "n0") * mean * mean / variance, 1, 1e-6);
    assert_near(json_number(out, "risk_of_ruin"), exp(-2 * mean * 4000 / variance), 1e-6);
}

TEST(bad_play_costs_more)
{
    const char *out = lines(
        "sim blackjack --casino --players cpu:easy --penetration 0 --rounds 500000 --seed 1 --json",
        "");
    assert_true(json_number(out, "exact") < -0.015);
    assert_near(json_number(out, "mean"), json_number(out, "exact"),
                4 * json_number(out, "stderr"));
}

TEST(bets_are_said_as_players_say_them)
{
    const char *out = lines("blackjack --casino --bankroll 3001 --max 2000 --seed 1",
                            "bet max;bet half;bet 1k;deal 2");
    assert_has(out, "will bet $2,000");
    assert_has(out, "will bet $1,500");
    assert_has(out, "will bet $1,000");
    assert_lacks(out, "Round 1");
}

TEST(the_count_can_be_hidden_and_checked)
{
    term_start("blackjack --casino --decks 1 --no-surrender --coach always --speed off --cards "
               "5,6,4,5,6,T,2,2,9");
    expect("You win $0.18");
    term_type("ese");
    expect("count +6, true +7");
    expect("The count says stand");
    term_type("v");
    expect_gone("count +6");
    expect_gone("The count says");
    term_type("k");
    expect("Hi-Lo count +6");
    term_quit("qq");
}
