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
        {"sim blackjack --casino --ramp 1,x", "'x' is not a number of base bets"},
        {"sim blackjack --casino --ramp 2:4,1:2",
         "+1 comes after +2. These work: -1:0,0:1,2:4,4:12"},
        {"sim blackjack --casino --ramp 0:$10,2:$40", "single quotes"},
        {"sim blackjack --casino --ramp '0:$10,2:40'", "dollars or base bets"},
        {"sim blackjack --casino --ramp 0:0.5,2:4", "under the table's minimum"},
        {"sim blackjack --casino --spread 12-1", "as 1-12"},
        {"sim blackjack --casino --spread 1.5-8", "as 1-12"},
        {"sim blackjack --casino --spread 1-8 --ramp 1,2", "contradict"},
        {"sim blackjack --casino --spread 1-8 --penetration 0", "--penetration 75"},
        {"sim blackjack --casino --risk 100", "such as 5"},
        {"odds blackjack --casino --counting 1,1,1",
         "this has 3. Hi-Lo's tags are -1,1,1,1,1,1,0,0,0,-1"},
        {"odds blackjack --casino --counting 0,1,1,1,1,1,0,0,0,-11", "'-11' is not a tag"},
        {"odds blackjack --casino --counting 0,1,1,1,1,1,0,0,0,0.3", "'0.3' is not a tag"},
        {"odds blackjack --casino --counting 1,1,1,1,1,1,1,1,1,1", "all the same"},
        {"odds blackjack --casino --counting zem", "Did you mean 'zen'"},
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

static const char *simulated(const char *arguments)
{
    return lines(
        phrase("sim blackjack --casino --h17 --no-surrender --seed 1 --json %s", arguments).text,
        "");
}

/* From a separate simulation of 3 billion rounds. */
TEST(other_counts_and_sitting_out_agree_with_a_separate_simulation)
{
    const struct {
        const char *options;
        double mean, deviation, average_bet;
    } known[] = {{"--ramp -1:0,0:1,2:4,3:8,4:12", 0.01567, 3.671, 1.494},
                 {"--counting zen --ramp 2:1,3:3,5:6,7:12", 0.00752, 3.628, 1.931},
                 {"--counting ko --ramp -5:1,-4:2,0:6,4:12", 0.00876, 3.910, 2.067}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        const char *out = simulated(phrase("--rounds 3m %s", known[i].options).text);
        assert_near(json_number(out, "mean"), known[i].mean, 4 * json_number(out, "stderr"));
        assert_near(json_number(out, "deviation"), known[i].deviation, 0.06);
        assert_near(json_number(out, "average_bet"), known[i].average_bet, 0.04);
    }
}

TEST(a_ramp_is_the_same_however_it_is_written)
{
    const char *same[] = {"1.5,4,200", "1:1.5,2:4,3:9000", "1:$7,2:$20,3:$1,000",
                          "1：1.5，2：4，3：200"};
    const double mean =
        json_number(simulated("--rounds 9999 --max 1000 --ramp 0:1.4,2:4,3:200"), "mean");
    for (int i = 0; i < COUNT_OF(same); i++) {
        const char *out = shell("felt sim blackjack --casino --h17 --no-surrender --seed 1 --json "
                                "--rounds 9999 --max 1000 --ramp '%s'",
                                same[i])
                              .out;
        assert_near(json_number(out, "mean"), mean, 0);
        assert_has(out, i == 1 ? "\"passes_maximum\": true" : "\"passes_maximum\": false");
    }
}

TEST(a_counting_run_ends_once_it_is_sure_whatever_the_threads)
{
    const char *options = "--decks 1 --penetration 90 --ramp 3:0,4:1 --risk 5";
    const char *out = simulated(phrase("%s --threads 1", options).text);
    const double mean = json_number(out, "mean");
    const double rounds = json_number(out, "rounds");
    const double needed = -log(0.05) * pow(json_number(out, "deviation"), 2) / (2 * mean) * 500;
    assert_in_range(mean / json_number(out, "stderr"), 19, 26);
    assert_near(json_number(out, "bankroll_needed"), needed, 1);
    assert_has(out, "\"interrupted\": false");
    assert_near(json_number(simulated(phrase("%s --threads 3", options).text), "rounds"), rounds,
                0);
}

/* As blackjackapprenticeship.com publishes them. */
TEST(the_counts_have_their_published_correlations)
{
    const struct {
        const char *name;
        double betting, insurance;
    } known[] = {{"hi-lo", .97, .76},
                 {"KO", .98, .78},
                 {"hi-opt-1", .88, .85},
                 {"'Hi-Opt II'", .91, .91},
                 {"zen", .96, .85},
                 {"omega2", .92, .85},
                 {"-1,½,1,1,1½,1,.5,0,-1/2,-1", .99, .72}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        const char *out = shell("felt odds blackjack --casino --json --decks 1 --no-das "
                                "--no-surrender --removal --counting %s",
                                known[i].name)
                              .out;
        assert_near(json_number(out, "betting_correlation"), known[i].betting, 0.0101);
        assert_near(json_number(out, "insurance_correlation"), known[i].insurance, 0.0101);
    }
}

TEST(a_count_and_a_ramp_are_saved_with_the_game)
{
    lines("blackjack --casino --counting ko --ramp -20:1,-18:3 --cards 2,3,4,5,T --save game",
          "deal;stand");
    const char *out = lines("resume game", "count");
    assert_has(out, "KO count -17.");
    assert_has(out, "The ramp calls for $15.");
}

TEST(the_lesson_and_the_drill_go_by_the_count_in_force)
{
    assert_has(lines("lesson counting --counting zen", "deal"),
               "+2 for 4 to 6; +1 for 2, 3 and 7; -1 for aces; -2 for tens");
    const char *out = lines("drill count --counting ko --seed 1", "0;0;0");
    assert_has(out, "count from -20");
    assert_lacks(out, "true count");
}

TEST(the_counting_page_takes_its_ramp_to_the_table)
{
    term_start("--counting zen --speed off --no-save");
    expect("Learn");
    term_type("\033OF" UP UP UP UP UP UP ENTER);
    expect("Drills and tools");
    term_type("\033OF" ENTER);
    expect("or more");
    term_type("\033OF" ENTER);
    expect("The ramp calls for");
    term_type("k");
    expect("Zen count +0");
    term_quit("qqqq");
}
