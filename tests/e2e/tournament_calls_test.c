/* Tournaments from the command line: wrong calls, saved games and the simulator. */
#include "shell.h"

static const char *const GAMES[] = {"blackjack", "craps"};

static void assert_wrong(const char *before, const char *game, const char *after, const char *why)
{
    const Outcome outcome = shell("felt %s %s %s", before, game, after);
    assert_has(outcome.err, why);
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
}

TEST(a_bad_length_or_one_seat_is_a_wrong_call)
{
    const char *const calls[][2] = {
        {"--casino --players cpu,cpu --tournament 0", "1 to 1,000"},
        {"--casino --players cpu,cpu --tournament 1001", "1 to 1,000"},
        {"--casino --players cpu,cpu --tournament -3", "1 to 1,000"},
        {"--casino --players cpu,cpu --tournament 2.5", "1 to 1,000"},
        {"--casino --players cpu,cpu --tournament", "needs a value"},
        {"--casino --players cpu --tournament 5", "two seats or more"},
        {"--casino --players cpu,cpu --tournament 5 --bankroll 4", "below the minimum"},
        {"--tournament 5", "without --casino"}};
    for (int i = 0; i < 4 * COUNT_OF(calls); i++)
        assert_wrong(i & 1 ? "sim" : "", GAMES[i >> 1 & 1], calls[i / 4][0], calls[i / 4][1]);
}

TEST(the_simulator_refuses_what_has_no_meaning_in_a_tournament)
{
    const char *const calls[][2] = {{"craps", "--rolls 9"},      {"craps", "--strategy pass"},
                                    {"craps", "--trips 9"},      {"craps", "--win-goal 9"},
                                    {"blackjack", "--bet 9"},    {"blackjack", "--loss-limit 9"},
                                    {"blackjack", "--ramp 1,2"}, {"blackjack", "--indexes"}};
    for (int i = 0; i < COUNT_OF(calls); i++)
        assert_wrong("sim --casino --tournament 5", calls[i][0], calls[i][1],
                     "does not go with --tournament");
    assert_wrong("sim --casino --tournament 5", "craps", "--players Ann,cpu", "all for computers");
    assert_wrong("sim --casino", "craps", "--players cpu", "needs --tournament");
}

static void assert_kept_whole(const char *game, const char *moves)
{
    const Phrase start =
        phrase("%s --casino --tournament 2 --players Ann,cpu --seed 3 --json", game);
    char *whole = strdup(last_state(lines(start.text, moves)));
    for (const char *cut = moves; (cut = strchr(cut + 1, ';')) != NULL;) {
        remove("game");
        lines(phrase("%s --save game", start.text).text,
              phrase("%.*s", (int)(cut - moves), moves).text);
        assert_string_equal(last_state(lines("resume game --json", cut + 1)), whole);
        assert_string_equal(last_state(lines("replay game --json", "")), whole);
    }
    assert_has(lines("replay game --json", ""), "\"type\": \"rematch\"");
    free(whole);
}

TEST(a_tournament_that_is_left_and_resumed_or_replayed_ends_the_same)
{
    assert_kept_whole("blackjack",
                      "bet 50;deal;decline;stand;bet 77;deal;decline;stand;rematch;bet 9;deal");
    assert_kept_whole("craps", "bet pass 50;bet field 9;done;roll;bet pass 7;done;roll;rematch;"
                               "bet pass 5;done");
}

static const char *simulated(const char *game, const char *options)
{
    return lines(phrase("sim %s --casino --seed 1 %s", game, options).text, "");
}

TEST(the_shares_add_up_and_do_not_depend_on_the_threads)
{
    const char *const options =
        "--tournament 30 --players cpu:perfect,cpu:easy,cpu --rounds 100 --json --threads";
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        char *one = strdup(simulated(GAMES[i], phrase("%s 1", options).text));
        assert_string_equal(simulated(GAMES[i], phrase("%s 3", options).text), one);
        double wins[3] = {0};
        assert_int_equal(sscanf(strstr(one, "\"wins\": ["), "\"wins\": [%lf, %lf, %lf]", &wins[0],
                                &wins[1], &wins[2]),
                         3);
        assert_near(wins[0] + wins[1] + wins[2], 1, 1e-9);
        assert_near(json_number(one, "mean"), wins[0], 0);
        assert_near(json_number(one, "rounds"), 100, 0);
        free(one);
    }
}

/* Betting last is an edge, so these are level only if the button goes round. */
TEST(equal_players_share_one_round_tournaments_evenly)
{
    const char *out =
        simulated("blackjack", "--tournament 1 --players cpu,cpu --rounds 2000 --json");
    assert_near(json_number(out, "mean"), 0.5, 4 * json_number(out, "stderr"));
}

TEST(a_small_sample_names_no_leader)
{
    assert_has(simulated("blackjack", "--tournament 3 --players cpu,cpu:easy --rounds 20"),
               "does not show");
    const char *spoken = simulated("craps", "--tournament 3 --rounds 1 --plain");
    assert_has(spoken, "does not show");
    assert_has(spoken, "give or take");
    assert_lacks(spoken, "nan");
}

TEST(ctrl_c_stops_a_run_of_long_tournaments)
{
    const Outcome outcome = shell("timeout --preserve-status -k 20 -s INT 1 felt sim blackjack "
                                  "--casino --tournament 1000 --rounds 1e12 --json");
    assert_int_equal(outcome.status, 0);
    assert_has(outcome.out, "\"interrupted\": true");
}
