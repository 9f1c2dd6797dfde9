/* A simulation never claims more than it knows. */
#include "felt/report/estimate.h"
#include "term.h"

#define GOAL_AND_LIMIT "when not point and profit < 200 and profit > -200: make pass 10\n"
#define COUNTER "blackjack --casino --soft17 hit --no-surrender --ramp 1,2,4,8,12 --bet 10"

/* The report, with its lines joined. */
static const char *sim(const char *arguments)
{
    char *const out = (char *)lines(phrase("sim %s", arguments).text, "");
    for (char *end = out; (end = strchr(end, '\n')) != NULL;)
        *end = ' ';
    return out;
}

static const char *sim_system(const char *text, const char *options)
{
    write_file("a.txt", text);
    return sim(phrase("craps --casino --seed 1 --strategy ./a.txt %s", options).text);
}

TEST(a_gain_or_a_loss_is_claimed_only_beyond_three_standard_errors)
{
    assert_string_equal(edge_claim((Estimate){.value = -0.0142}).text,
                        "You lose $1.42 in every $100 bet.");
    assert_string_equal(hour_claim((Estimate){301, .error = 100}, "Ann").text,
                        "Ann wins $3.01 (give or take $3) an hour.");
    assert_has(hour_claim((Estimate){299, .error = 100}, "Ann").text,
               "a loss of $0.01 and a gain of $5.99");
    assert_has(hour_claim((Estimate){-299, .error = 100}, "Ann").text,
               "a loss of $5.99 and a gain of");
    assert_has(hour_claim((Estimate){-301, .error = 100}, "Ann").text, "Ann loses $3.01 (give");
    assert_has(hour_claim((Estimate){-301, .error = NAN}, "Ann").text, "too small");
    assert_has(hour_claim((Estimate){100, 100, true}, "Ann").text, "a loss of $2 and nothing.");
    assert_has(hour_claim((Estimate){900, 100, true}, "Ann").text, "too small");
    assert_string_equal(share_words(estimate_of_share(0, 91)).text, "0.0% (give or take 9.0%)");
}

TEST(exact_figures_lead_with_trips_too)
{
    const char *call = "craps --casino --seed 1 --strategy pass-odds --odds 10 --trips 10000";
    const char *out = sim(call);
    assert_has(out, "pass-odds: You lose $0.18 in every $100 bet.");
    assert_has(out, " -$2.09 ");
    out = sim(phrase("%s --json", call).text);
    assert_near(json_number(out, "exact_edge"), -7.0 / 495 / (1 + 10 * 2.0 / 3), 1e-9);
    assert_near(json_number(out, "exact_long_run"), -7.0 / 1671, 1e-9);
    assert_has(sim("blackjack --casino --decks 1 --penetration 0 --trips 3 --seed 1"),
               "You win $0.16 in every $100 bet.");
}

TEST(the_exact_edge_of_a_progression_is_that_of_its_bet)
{
    assert_int_equal(
        count_of_text(sim("craps --casino --seed 1 --rolls 9 --strategy martingale,dalembert"),
                      "You lose $1.41 in"),
        2);
}

TEST(no_luck_makes_a_craps_system_win)
{
    write_file("a.txt", "when not point and profit < 5: make pass max(5, 5 - profit)\n");
    int lucky = 0;
    for (int seed = 1; seed <= 6; seed++) {
        const Phrase call = phrase(
            "craps --casino --strategy ./a.txt,martingale --trips 40 --win-goal 5 --seed %d", seed);
        lucky += json_number(sim(phrase("%s --json", call.text).text), "mean") > 0;
        assert_lacks(sim(call.text), "+$");
        const char *out = sim(phrase("%s --plain", call.text).text);
        assert_lacks(out, "You win");
        assert_lacks(out, " wins");
        assert_lacks(out, "a gain of");
    }
    assert_true(lucky >= 3);
}

TEST(visits_that_all_reach_a_small_goal_do_not_show_a_gain)
{
    const char *out = sim("blackjack --casino --trips 40 --rounds 100000 --win-goal 5 --bankroll "
                          "10000 --seed 3 --plain");
    assert_has(out, "100.0% (give or take 18.4%) reach the win goal.");
    assert_has(out, "the average visit comes to between a loss");
}

TEST(a_system_with_no_long_run_is_measured_by_its_visits)
{
    static const char *const systems[] = {
        "var n = 0\nset n = n + 1\nwhen not point and n < 300: make pass 10\n", GOAL_AND_LIMIT,
        "when not point: make pass min(bankroll / 20, 10)\n",
        "var n = 0\nwhen not point: make pass 10\nwhen point-made: set n = n + 1\nwhen n = 30: "
        "quit\n",
        "var n = 0\nset n = n + won(pass) - lost(pass)\n"
        "when not point and n < 200 and n > -200: make pass 10\n"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        const char *out = sim_system(systems[i], "--bet 10 --rolls 2000000 --json");
        assert_has(out, "has no long run");
        assert_has(out, "\"from_visits\": true");
        assert_near(json_number(out, "mean"), -7.0 / 1671, 3 * json_number(out, "stderr"));
        assert_near(json_number(out, "stderr"), 0.00038, 0.00003);
    }
    const char *out = sim_system(GOAL_AND_LIMIT, "--bet 10 --rolls 2000000 --plain");
    assert_has(out, "a loses $3.67 (give or take $1.16) an hour.");
    /* At face value, visits this short show a gain. */
    assert_true(json_number(sim_system(GOAL_AND_LIMIT, "--trips 100000 --rolls 5 --json"), "mean") <
                0);
}

TEST(a_long_run_of_visits_is_the_same_on_any_threads_and_beside_any_system)
{
    const double alone =
        json_number(sim_system(GOAL_AND_LIMIT, "--rolls 1100001 --json --threads 1"), "mean");
    const char *out =
        sim_system(GOAL_AND_LIMIT, "--strategy pass --rolls 1100001 --json --threads 3");
    assert_near(json_number(out, "mean"), alone, 0);
    assert_near(json_number(out, "rolls"), 1100001, 0);
    assert_has(out, "\"from_visits\": false");
}

TEST(visits_that_run_out_of_rolls_are_told_with_the_way_to_allow_more)
{
    const char *call =
        "craps --casino --seed 1 --bankroll 100 --bet 5 --win-goal 100 --trips 20000";
    const char *out = sim(call);
    assert_has(out, "0.84% (give or take 0.22%) reach the win goal. 9");
    assert_has(out, "%) ran out of rolls. To allow more, give --rolls 2000.");
    assert_near(json_number(sim(phrase("%s --json", call).text), "out_of_time"), 0.98, 0.005);
    assert_has(sim("blackjack --casino --seed 1 --trips 50 --loss-limit 900"),
               "give --rounds 2000.");
    assert_lacks(sim("craps --casino --seed 1 --trips 50"), "ran out");
}

TEST(score_and_ruin_are_ranges_that_hold_the_truth)
{
    /* The mean and the deviation are from a separate simulation of 1.3 billion rounds. */
    const double score = 1e6 * pow(0.00435 / 2.941, 2);
    const double ruin = 100 * exp(-2 * 0.00435 * 1000 / pow(2.941, 2));
    const char *out = sim(COUNTER " --bankroll 10000 --rounds 16000000 --seed 1");
    const char *const labels[] = {"SCORE is between ", "risk of ruin is between "};
    for (int i = 0; i < 2; i++) {
        assert_has(out, labels[i]);
        const char *const range = strstr(out, labels[i]) + strlen(labels[i]);
        assert_true(strtod(range, NULL) < (i == 0 ? score : ruin));
        assert_true(strtod(strstr(range, "and ") + 4, NULL) > (i == 0 ? score : ruin));
    }
    out = sim(COUNTER " --rounds 20000 --seed 1");
    assert_has(out, "play more rounds");
    assert_lacks(out, "ruin is certain");
    assert_lacks(out, "SCORE is");
}

TEST(the_player_is_described_as_it_plays)
{
    const char *out = sim(COUNTER " --indexes --rounds 9 --seed 1");
    assert_has(out, "plays the indexes and insures by the count. The bet follows the Hi-Lo true "
                    "count, from $10 to $120.");
    assert_lacks(out, "goes by the chart");
    assert_has(sim("blackjack --casino --rounds 9 --seed 1"), "The player goes by the chart.");
}

TEST(a_player_is_called_stronger_only_when_the_sample_shows_it)
{
    assert_has(sim("blackjack --players cpu:easy,cpu --rounds 50 --seed 1"), "too small to say");
    assert_has(sim("blackjack --players cpu:easy,cpu --rounds 5000 --seed 1"),
               " CPU is the stronger, by 0.");
}

TEST(a_rule_that_never_fires_is_always_refused_or_keeps_adding_is_told)
{
    static const char *const cases[][3] = {
        {"make pass 5\nwhen rolled = 13: down\n", "a: Line 2 never fired", "never-fired"},
        {"when not point: make pass 3\n", "a: Line 1 was always refused", "always-refused"},
        {"for n in 6 8: bet come-odds n 5; make lay n 1\n", "Line 1 was always", "always-refused"},
        {"when point: place 6 and 8 30\n", "a: Line 1 keeps adding", "keeps-adding"},
        {"when profit < 99: bet hard 8 unit\n", "a: Line 1 keeps adding", "keeps-adding"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_has(sim_system(cases[i][0], "--trips 100"), cases[i][1]);
        assert_has(sim_system(cases[i][0], "--trips 100 --json"), cases[i][2]);
    }
    assert_has(sim_system(cases[1][0], "--rolls 100"), "No bet was decided.");
    assert_lacks(
        sim_system("make pass 5; make place 6 6\nwhen won(place 6): bet place 6 6\nbet field 5\n",
                   "--trips 100 --json"),
        "flaw");
    assert_string_equal(
        shell("for s in $(felt systems --plain | sed -n '/^$/q; s/:.*//p'); do felt sim craps "
              "--casino --strategy $s --trips 100 --seed 1 --json; done | grep -c -v flaw")
            .out,
        "21\n");
}

TEST(the_systems_screen_gives_margins_and_flaws)
{
    shell("d=$(felt systems | tail -n 1) && mkdir -p \"$d\" && echo 'bet hard 8 1' >\"$d/a.txt\"");
    term_start("--seed 1 --speed off");
    expect("Systems");
    term_click("Systems");
    expect("an hour exact · a visit ±$0.2");
    term_type(UP UP UP UP);
    expect("Line 1 keeps adding");
    term_quit("qq");
}

TEST(a_file_that_cannot_mean_what_it_says_is_refused_with_the_right_spelling)
{
    static const char *const cases[][3] = {
        {"when rolled = 7 or 11: make field 5", ":1:20:", "'rolled = 7 or rolled = 11'"},
        {"when point and (point = 6 and 8): down", ":1:31:", "'point = 6 or point = 8'"},
        {"when point != 4 or 10: down", ":1:20:", "'point != 4 and point != 10'"},
        {"when profit > 50 or -50: down", ":1:21:", "A number alone is not a condition"},
        {"when rolled = (7 or 11): down", ":1:16:", "is: when rolled in (7 or 11): down"},
        {"when 12: down", ":1:6:", "'rolled = 12'"},
        {"make pass 10.50", ":1:11:", "whole dollars"},
        {"down\nwhen point: $22.50 inside", ":2:13:", "whole dollars"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.txt", cases[i][0]);
        const Outcome outcome = shell("felt sim craps --casino --strategy ./a.txt --rolls 9");
        assert_has(outcome.err, cases[i][1]);
        assert_has(outcome.err, cases[i][2]);
        assert_int_equal(outcome.status, 2);
    }
    assert_has(sim_system("when 1: make pass 10.00; take field", "--rolls 9"), "You lose $1.41");
}

TEST(a_saved_game_plays_such_a_system_as_it_did)
{
    write_file("a.txt", "when rolled = 7 or rolled = 11: make field 5\nmake pass 10\n");
    lines("craps --casino --dice 11,11 --players Ann,cpu --strategy ./a.txt --save game", "");
    shell("sed -i 's/or rolled = 11/or 11/; s/make pass 10$/make pass 10.50/' game");
    assert_has(read_file("game"), "or 11: make field 5\n|make pass 10.50\n");
    const char *now = last_state(lines("resume game --json", "roll"));
    assert_has(now, "\"bet\": \"field\"");
    assert_lacks(now, "\"bet\": \"pass\"");
}

TEST(an_unknown_name_gets_the_nearest_readings_first)
{
    static const char *const cases[][2] = {{"comeout", "Did you mean 'come-out'?"},
                                           {"point-off", "Did you mean 'come-out'?"},
                                           {"chips > 9", "Did you mean 'bankroll'?"},
                                           {"streak", "neither. The readings are unit, "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.txt", phrase("when %s: make pass 5", cases[i][0]).text);
        assert_has(shell("felt sim craps --casino --strategy ./a.txt").err, cases[i][1]);
    }
}
