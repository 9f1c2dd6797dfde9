#include "term.h"

static void assert_mean(const char *arguments, double expected, double slack)
{
    const char *out = lines(phrase("sim %s --seed 1 --json", arguments).text, "");
    assert_near(json_number(out, "mean"), expected, 4 * json_number(out, "stderr") + slack);
    assert_true(json_number(out, "stderr") < 0.02);
}

TEST(means_land_on_the_exact_figures)
{
    const double games_a_roll = 165.0 / 557;
    assert_mean("craps --rounds 1000000", 244.0 / 495, 0);
    assert_mean("craps --rng libc --rounds 300000", 244.0 / 495, 0);
    assert_mean("craps --casino --rolls 3000000", -7.0 / 495 * games_a_roll, 0);
    assert_mean("craps --casino --strategy dont-pass --rolls 3000000", -3.0 / 220 * games_a_roll,
                0);
    assert_mean("craps --casino --strategy pass-odds --rolls 1000000", -7.0 / 495 * games_a_roll,
                0);
    assert_mean("craps --casino --strategy place-68 --bet 6 --rolls 2000000",
                -2.0 / 66 * 11 / 36 * (1 - games_a_roll), 0);
    assert_mean("blackjack --players cpu:perfect,cpu:perfect --rounds 4000", 0, 0);
    /* Eric Farmer's blackjack analyzer 7.6, playing its best chart by totals. */
    assert_mean("blackjack --casino --penetration 0 --no-surrender --soft17 hit --rounds 2000000",
                -0.006181488, 2e-4);
    assert_mean("blackjack --casino --penetration 0 --no-surrender --decks 1 --soft17 hit --no-das "
                "--payout 6:5 --rounds 2000000",
                -0.015824468, 2e-4);
}

TEST(the_exact_value_stands_beside_the_mean)
{
    const char *out =
        lines("sim craps --casino --strategy iron-cross --rolls 2000000 --seed 2 --json", "");
    assert_near(json_number(out, "mean"), json_number(out, "exact"),
                4 * json_number(out, "stderr"));
    assert_has(lines("sim craps --rounds 10", ""), "0.492929");
}

TEST(the_standard_error_matches_the_spread_between_seeds)
{
    enum { RUNS = 60 };
    double sum = 0, squares = 0, claimed = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        const char *out = lines(
            phrase("sim craps --casino --strategy three-point-molly --rolls 20000 --json --seed %d",
                   seed)
                .text,
            "");
        const double mean = json_number(out, "mean");
        sum += mean, squares += mean * mean, claimed += json_number(out, "stderr") / RUNS;
    }
    assert_near(sqrt((squares - sum * sum / RUNS) / (RUNS - 1)) / claimed, 1, 0.3);
}

TEST(a_seed_gives_one_result_whatever_the_threads)
{
    const char *calls[] = {
        "craps --rounds 900000", "blackjack --rounds 5000 --players cpu,cpu:easy --hole",
        "blackjack --casino --rounds 600000",
        "craps --casino --strategy martingale,iron-cross --trips 2500 --rolls 50"};
    for (int i = 0; i < COUNT_OF(calls); i++)
        assert_int_equal(shell("for n in 1 5; do felt sim %s --seed 3 --json --threads $n >$n || "
                               "exit; done; cmp 1 5",
                               calls[i])
                             .status,
                         0);
}

TEST(strategies_are_compared_on_the_same_dice)
{
    const double alone = json_number(
        lines("sim craps --casino --strategy martingale --rolls 5000 --seed 4 --json", ""), "mean");
    const char *both = lines(
        "sim craps --casino --strategy pass --strategy martingale --rolls 5000 --seed 4 --json",
        "");
    assert_near(json_number(strstr(both, "martingale"), "mean"), alone, 0);
}

TEST(trips_stop_when_broke_and_carry_nothing_over)
{
    /* With one bet's worth, a single roll breaks 4 trips in 36 and leaves 8 ahead. */
    const char *out = lines("sim craps --casino --strategy martingale --trips 20000 --rolls 1 "
                            "--bankroll 10 --bet 10 --seed 5 --json",
                            "");
    assert_near(json_number(out, "broke"), 4.0 / 36, 0.009);
    assert_near(json_number(out, "ahead"), 8.0 / 36, 0.012);
    assert_has(
        out, "\"percentiles\": {\"5\": 0, \"25\": 1000, \"50\": 1000, \"75\": 1000, \"95\": 2000}");
    out = lines("sim blackjack --casino --trips 300 --rounds 100000 --bankroll 10 --seed 5", "");
    assert_has(out, "could not make");
    assert_has(out, "■■■■");
}

TEST(a_wrong_plan_is_refused_with_what_is_accepted)
{
    const char *calls[][2] = {
        {"craps --rounds 0", "give 1 to"},
        {"craps --rounds -5", "give 1 to"},
        {"craps --rounds 99999999999999999999", "give 1 to"},
        {"craps --threads 0", "give 1 to"},
        {"craps --casino --trips 0", "give 1 to"},
        {"craps --trips 5", "without --casino"},
        {"craps --casino --strategy molly", "Did you mean 'three-point-molly'?"},
        {"craps --casino --bet 2", "$5 to $5,000"},
        {"blackjack --players Ann,cpu", "two computers"},
        {"", "blackjack or craps"}};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const Outcome outcome = shell("felt sim %s", calls[i][0]);
        assert_has(outcome.err, calls[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(a_long_run_shows_progress_and_control_c_prints_the_result_so_far)
{
    term_start("sim craps --rounds 1000000000000");
    expect("1 s  Ctrl-C stops");
    term_quit("\003");
    expect("(stopped early)");
    expect("simulated            0.49");
}
