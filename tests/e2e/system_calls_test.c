/* Systems as players write them, at both games; and recorded rolls, goals, sweeps and shooters. */
#include "term.h"

static void write_system(const char *text)
{
    FILE *file = fopen("s.txt", "w");
    fputs(text, file);
    fclose(file);
}

static const char *simulated(const char *game, const char *options)
{
    return lines(phrase("sim %s --casino --seed 1 --json %s", game, options).text, "");
}

static double wagered_by(const char *game, const char *text)
{
    write_system(text);
    return json_number(simulated(game, "--strategy ./s.txt --rounds 3000"), "wagered");
}

TEST(the_clearer_words_mean_what_the_plain_ones_do)
{
    const char *same[][2] = {
        {"when rolled in 7, 11 or 12: make field 5",
         "when rolled = 7 or rolled = 11 or rolled = 12: make field 5"},
        {"if point is on and point not in inside then field 2 units",
         "when point = 4 or point = 10: bet field 10"},
        {"when hard: make field 5", "when won(hard): make field 5"},
        {"when new shooter: bet 2 units on the field",
         "when seven-out or not rolled: bet field 10"},
        {"when point in 6 8:\n  when rolled = 5: field 7\n  else: field 6\nelse when come-out: "
         "field 9\nelse: field 5",
         "make field (point = 6 or point = 8) * (6 + (rolled = 5)) + 9 * (not point) + 5 * (point "
         "> 0 and point != 6 and point != 8)"},
        {"var n = unit\nn++\nn = n % 7\nfield 5 + n",
         "var n = 5\nset n = n + 1 - 7 * (n = 6)\nbet field 5 + n"},
        {"var hard = 3\nvar else = 1\nwhen else: make field 5 + hard", "make field 8"},
        {"when point and not stake(place): place 6 and 9 30\nfor n in 6 9 when place n wins: press "
         "n 2 units",
         "when point and not stake(place): place 6 and 9 30\nwhen won(place 6): bet place 6 "
         "12\nwhen won(place 9): bet place 9 10"}};
    for (int i = 0; i < COUNT_OF(same); i++) {
        const char *hardways = i == 2 ? "\nmake hardways 4; work on\n" : "\n";
        const double plain = wagered_by("craps", phrase("%s%s", same[i][1], hardways).text);
        assert_true(plain > 0);
        assert_near(wagered_by("craps", phrase("%s%s", same[i][0], hardways).text), plain, 0);
    }
}

TEST(systems_are_taken_as_players_first_write_them)
{
    const Outcome outcome = shell("for f in \"$FELT_SOURCE\"/tests/data/systems/*/*; do felt sim "
                                  "$(basename $(dirname $f)) --casino "
                                  "--strategy $f --rounds 5000 --seed 1 --json || exit; done");
    assert_int_equal(outcome.status, 0);
    assert_lacks(outcome.out, "never-fired");
    assert_lacks(outcome.out, "always-refused");
}

TEST(a_refused_line_gets_the_nearest_that_works)
{
    const char *slips[][3] = {
        {"craps", "when point make pass 10", "when point: make pass 10"},
        {"craps", "whne piont: make feild 5", "when point: make field 5"},
        {"craps", "when won place 6: press 6", "when won(place 6): press 6"},
        {"craps", "when won: bet pass 10", "when won(pass): bet pass 10"},
        {"craps", "when 4 < rolled < 10: down", "when 4 < rolled and rolled < 10: down"},
        {"craps", "when point: make field 5 and make come 5",
         "when point: make field 5; make come 5"},
        {"craps", "when rolled = 6: press 6 6", "when rolled = 6: press 6 by 6"},
        {"blackjack", "when lose: bet 2 * bet", "when lost: bet 2 * last-bet"},
        {"blackjack", "when true count > 2: bet 20", "when count > 2: bet 20"}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        write_system(slips[i][1]);
        const Outcome outcome = shell("felt sim %s --casino --strategy ./s.txt", slips[i][0]);
        assert_has(outcome.err, phrase("The nearest line that works is: %s\n", slips[i][2]).text);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(a_press_at_the_table_may_say_by_how_much_and_is_saved)
{
    lines("craps --casino --min 10 --save game", "place 6 12;place 9 10;press 6 by 6;press the 9 "
                                                 "one unit;press 6 2 units;press 9 up to $35");
    const char *out = lines("resume game", "show;press 8 by 6;press 6 12");
    assert_has(out, "$42 on place 6");
    assert_has(out, "$35 on place 9");
    assert_has(out, "no bet there to press");
    assert_has(out, "'press 6 by 6' or 'press 6 to 18'");
}

TEST(a_system_bets_at_blackjack_for_a_person_or_a_computer_and_is_saved)
{
    const char *out = lines(
        "blackjack --casino --players Ann,cpu --strategy paroli --cards T,T,T,7,T,9 --save game",
        "system martingale;deal;stand");
    assert_has(out, "Ann will bet $10");
    assert_has(out, "CPU will bet $10");
    out = lines("resume game", "show;system off");
    assert_has(out, "Ann has $995 and plays martingale");
    assert_has(out, "takes the betting over again");
}

TEST(the_strategy_setting_is_for_craps_and_a_name_for_the_game_in_hand)
{
    shell("mkdir -p .config/felt/systems; echo 'strategy = martingale' >.config/felt/config; echo "
          "'bet 2 units' >.config/felt/systems/two.txt");
    assert_lacks(lines("blackjack --casino --players Ann,cpu", "show"), "martingale");
    assert_has(lines("craps --casino --players Ann,cpu", "show"), "martingale");
    assert_has(lines("systems --game blackjack martingale", ""), "last-bet");
    assert_has(lines("systems --game blackjack", ""), "two");
    const Outcome craps = shell("felt systems");
    assert_lacks(craps.out, "  two ");
    assert_string_equal(craps.err, "");
    assert_has(shell("felt sim craps --casino --strategy two").err,
               "this system is for Casino blackjack");
}

TEST(a_blackjack_system_is_simulated_on_the_same_cards_as_its_ramp)
{
    const double flat = json_number(simulated("blackjack", "--rounds 20000"), "mean");
    const double ramp = json_number(simulated("blackjack", "--rounds 20000 --ramp 1,2,3"), "mean");
    assert_near(json_number(simulated("blackjack", "--rounds 20000 --strategy flat"), "mean"), flat,
                0);
    write_system("bet unit * max(1, min(count, 3))\n");
    assert_near(json_number(simulated("blackjack", "--rounds 20000 --strategy ./s.txt"), "mean"),
                ramp, 0);
    write_system("bet unit\nwhen profit >= 20: quit\n");
    assert_true(json_number(simulated("blackjack", "--trips 200 --strategy ./s.txt"), "quit") >
                0.6);
}

TEST(recorded_rolls_are_played_once_and_judged)
{
    shell("echo '34 22 31 66 55 61' >r.txt; yes 34 | head -n 60 >sevens.txt; echo '7 4 4' >t.txt; "
          "truncate -s 101M big.txt");
    const char *out = simulated("craps", "--dice-file r.txt --strategy pass,dont-pass");
    assert_near(json_number(out, "gain"), 0, 0);
    assert_has(out, "\"strategy\": \"dont-pass\", \"gain\": -500");
    assert_has(out, "\"looks_fair\": true");
    out = lines("sim craps --casino --dice-file sevens.txt --plain", "");
    assert_has(out, "pass wins $300");
    assert_has(out, "unusually good luck");
    assert_has(out, "do not look like fair dice");
    const Outcome table =
        shell("printf 'roll\\nroll\\nroll\\n' | felt craps --dice-file t.txt --json");
    assert_has(table.err, "faces are drawn from the seed");
    assert_has(last_state(table.out), "\"wins\": 2");
    assert_has(shell("felt sim craps --casino --dice-file big.txt").err, "the limit is 100 MB");
}

static double goal_of(const char *options)
{
    return json_number(simulated("craps", phrase("--trips 1 --strategy %s", options).text),
                       "exact_win_goal");
}

/* From the gambler's ruin formula, and from 2 million simulated trips. */
TEST(the_chance_of_reaching_a_goal_is_exact)
{
    const double ratio = 251.0 / 244;
    assert_near(goal_of("pass --bankroll 100 --bet 5 --win-goal 100"),
                (pow(ratio, 20) - 1) / (pow(ratio, 40) - 1), 1e-9);
    assert_near(goal_of("pass --win-goal 50 --loss-limit 500"),
                (pow(ratio, 100) - 1) / (pow(ratio, 110) - 1), 1e-9);
    assert_near(goal_of("pass-odds --bankroll 300 --bet 10 --win-goal 300"), 0.4722, 0.0012);
    assert_near(goal_of("martingale --bankroll 500 --bet 5 --win-goal 100"), 0.7097, 0.0012);
    write_system("when come-out: make pass max(5, bankroll / 10)\n");
    assert_has(simulated("craps", "--trips 1 --win-goal 9 --strategy ./s.txt"),
               "\"exact_win_goal\": null, \"why_no_exact_win_goal\"");
}

TEST(a_sweep_runs_each_value_and_shooters_end_a_trip)
{
    write_system("var size = 1\nmake field size * unit\n");
    const char *out = simulated("craps", "--strategy ./s.txt --sweep size=1..3 --rolls 100");
    assert_near(json_number(strstr(out, "\"value\": 3"), "mean"), 3 * json_number(out, "mean"),
                1e-9);
    assert_has(shell("felt sim craps --casino --strategy ./s.txt --sweep hits=1..3").err,
               "It has: size.");
    assert_has(shell("felt sim craps --casino --strategy ./s.txt --sweep size=1..99").err,
               "at most 24");
    /* A shooter has 1671/196 rolls on average, with a deviation of 6.8. */
    assert_near(json_number(simulated("craps", "--trips 10000 --shooters 3"), "rolls") / 30000,
                1671.0 / 196, 0.16);
    assert_near(
        json_number(simulated("craps", "--trips 100 --shooters 60 --bankroll 100k"), "rolls") /
            6000,
        1671.0 / 196, 0.36);
}

TEST(a_short_run_works_out_only_so_many_positions)
{
    write_system("var n = 0\nset n += 1\nwhen come-out: make pass unit\n");
    assert_has(simulated("craps", "--strategy ./s.txt --rolls 1000"), "in so short a run");
}

TEST(a_long_run_agrees_with_its_exact_figure_and_counts_its_rules)
{
    const char *out = simulated("craps", "--strategy three-point-molly --rolls 4194304");
    assert_near(json_number(out, "mean"), json_number(out, "exact"),
                4 * json_number(out, "stderr"));
    const double wagered = json_number(out, "wagered");
    const double error = json_number(out, "stderr");
    const double fired = json_number(out, "fired");
    /* Less than four blocks are played hand by hand. */
    out = simulated("craps", "--strategy three-point-molly --rolls 524288");
    assert_near(json_number(out, "wagered") / wagered, 1, 0.02);
    assert_near(json_number(out, "stderr") / sqrt(8) / error, 1, 0.05);
    assert_near(json_number(out, "fired") * 8 / fired, 1, 0.02);
}
