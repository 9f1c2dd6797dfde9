/* Betting systems from the command line, in saved games, and on the screen. */
#include "term.h"

#define COUNTER                                                                                    \
    "# Counts the rolls.\nvar n = 0\nwhen rolled: set n = n + 1\nmake field 5 + min(n, 20)\n"

TEST(a_system_is_found_by_name_in_the_folder_or_by_path)
{
    write_file("mine.txt", COUNTER);
    assert_int_equal(
        shell("d=$(felt systems | tail -n 1) && mkdir -p \"$d\" && cp mine.txt \"$d\" &&"
              "felt systems martingale >\"$d/copy.txt\" && echo bet >\"$d/bad.txt\"")
            .status,
        0);
    const Outcome list = shell("felt systems");
    assert_has(list.out, "Counts the rolls.");
    assert_has(list.err, "bad.txt:1:4: Expected a bet");
    assert_near(
        json_number(lines("sim craps --casino --strategy copy --rolls 9 --json", ""), "exact"),
        -0.0267218705, 1e-10);
    const char *now = last_state(
        lines("craps --casino --seed 1 --players cpu,Ann,cpu --strategy mine,paroli --json", ""));
    assert_true(strstr(now, "\"mine\"") < strstr(now, "\"paroli\""));
    const char *wrong[][2] = {
        {"sim craps --casino --strategy bad", "bad.txt:1:4:"},
        {"sim craps --casino --strategy martingal", "Did you mean 'martingale'?"},
        {"sim craps --casino --strategy ./none.txt", "No such file"},
        {"sim craps --casino --win-goal 50", "needs --trips"},
        {"sim craps --casino --crapless --strategy hammerlock", "no don't bets"},
        {"craps --casino --players Ann,cpu --strategy pass,paroli", "more than the computer has"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Outcome outcome = shell("felt %s", wrong[i][0]);
        assert_has(outcome.err, wrong[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(a_file_works_however_it_was_saved)
{
    write_file("a.txt",
               "\xef\xbb\xbf# caf\xe9\r\n\r\n\tWHEN\xc2\xa0not point：Make Don’t Pass $5 ;");
    assert_near(
        json_number(lines("sim craps --casino --strategy ./a.txt --rolls 9 --json", ""), "exact"),
        -3.0 / 220 * 165 / 557, 1e-12);
    assert_has(shell("felt sim craps --casino --strategy a.txt").err, "give ./a.txt");
}

TEST(a_saved_game_keeps_the_text_and_the_variables)
{
    write_file("mine.txt", COUNTER);
    lines("craps --casino --seed 1 --players Ann,cpu --strategy ./mine.txt --save game",
          "roll;roll;system ./mine.txt;roll");
    assert_int_equal(shell("rm mine.txt").status, 0);
    const char *now = last_state(lines("resume game --json", "roll"));
    assert_has(now, "\"variables\": {\"n\": 3}");
    assert_has(now, "\"variables\": {\"n\": 4}");
    assert_has(lines("resume game", "system off"), "Ann takes the betting over again");
    assert_lacks(lines("resume game", "roll"), "Ann bets");
    /* Cut anywhere after its header, it goes on and opens again. */
    const Outcome cuts =
        shell("for n in $(seq $(grep -b '^begin' game | cut -d: -f1) 7 $(wc -c <game)); do "
              "head -c $((n + 6)) game >cut; echo 'system pass' | felt resume cut >/dev/null && "
              "felt resume cut </dev/null >/dev/null || exit 1; done");
    assert_int_equal(cuts.status, 0);
}

TEST(a_fault_while_running_gives_the_line_and_status_1)
{
    write_file("a.txt", "make pass 5\nbet field 5 / (rolled - 12) * 0\n");
    const Outcome outcome = shell("felt sim craps --casino --strategy pass,./a.txt --seed 1");
    assert_has(outcome.err, "./a.txt:2: Line 2 divides by zero.");
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 1);
}

TEST(it_says_why_there_is_no_exact_figure)
{
    write_file("a.txt", "when profit < 50: make pass 5\n");
    write_file("b.txt", "var n = 0\nset n = n + 1\n");
    const char *out = lines("sim craps --casino --strategy ./a.txt,./b.txt --rolls 100 --json", "");
    assert_has(out, "it reads its profit");
    assert_has(out, "in so short a run");
}

TEST(short_trips_do_not_beat_the_house_once_they_are_settled)
{
    const char *out = lines("sim craps --casino --trips 400000 --rolls 20 --seed 1 --json", "");
    const char *settled = strstr(out, "\"settled\"");
    assert_true(json_number(out, "mean") > 0.001);
    assert_near(json_number(settled, "mean"), -0.0045, 0.0007);
}

TEST(goals_limits_and_quit_end_a_trip)
{
    /* The gambler's ruin, four bets from each end. */
    const double goal = 1 / (1 + pow(251.0 / 244, 4));
    const char *out = lines("sim craps --casino --trips 40000 --rolls 5000 --win-goal 20 "
                            "--loss-limit 20 --seed 1 --json",
                            "");
    assert_near(json_number(out, "win_goal"), goal, 0.01);
    assert_near(json_number(out, "loss_limit"), 1 - goal, 0.01);
    assert_near(json_number(out, "95"), 102000, 0);
    out = lines("sim blackjack --casino --trips 500 --rounds 9000 --win-goal 20 --loss-limit 20 "
                "--seed 1 --json",
                "");
    assert_near(json_number(out, "win_goal") + json_number(out, "loss_limit"), 1, 1e-9);
    write_file("a.txt", "make pass 5\nwhen point: quit\n");
    out = lines("sim craps --casino --strategy ./a.txt --trips 500 --seed 1 --json", "");
    assert_near(json_number(out, "quit"), 1, 0);
}

TEST(a_person_hands_over_sees_the_rule_and_takes_over_again)
{
    term_start("craps --casino --speed off --dice 22,33,34 --no-save");
    expect("Score");
    term_type("y" DOWN DOWN);
    expect("full odds behind it");
    term_type(ENTER);
    expect("Line 3: bet pass unit");
    term_type("r");
    expect("Line 4: bet odds full");
    term_type("y");
    expect("take over again");
    term_type(ENTER "r");
    expect_gone("pass-odds  ");
    term_quit("qq");
}

TEST(the_systems_screen_compares_and_leads_to_the_table)
{
    term_start("--seed 1 --speed off");
    expect("Systems");
    term_click("Systems");
    expect("200,000 visits of 200 rolls");
    term_type(" " DOWN);
    expect("■ dont-pass");
    expect("■ pass");
    term_type(UP UP RIGHT);
    expect("visits of 300 rolls");
    term_type(DOWN DOWN ENTER);
    expect("Line 2: bet dont-pass unit");
    term_quit("qq");
}
