/* Dice that roll by themselves, on the screen and in line mode. */
#include "term.h"

#define WATCHING "Watching the dice. Press any key to stop."
#define CASINO "craps --casino --seed 1 "

static int rolls_saved(const char *path)
{
    return count_of_text(read_file(path), "\ndice ");
}

TEST(the_dice_roll_on_and_pass_until_a_key_which_does_nothing_else)
{
    term_start("craps --speed off --players Ann,Bo --dice 3+4,2+2,1+2,1+2,1+2,1+2,1+2 --save g");
    expect("Watch v");
    term_type("v");
    expect(WATCHING);
    expect("Ann wins");
    expect("Bo rolled 2 + 2");
    term_type("q");
    expect("Bo, roll the point, 4");
    expect_gone(WATCHING);
    const int rolls = rolls_saved("g");
    assert_in_range(rolls, 2, 6); /* Unpaced, there would be thousands. */
    term_pause(1200);
    assert_int_equal(rolls_saved("g"), rolls);
    term_quit("q");
}

TEST(any_key_stops_the_watching_and_makes_no_bet)
{
    const char *const keys[] = {ENTER, "r", "v", "\033", "\033[15~", "m"};
    term_start(CASINO "--speed off --ascii --save g");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        expect("Roll r");
        term_type("v");
        expect(WATCHING);
        term_pause(350); /* Or a second v would be a bounce of the first. */
        term_burst(keys[i]);
        expect_gone(WATCHING);
        term_pause(350);
    }
    expect("Roll r");
    assert_lacks(read_file("g"), "bet ");
    term_quit("q");
}

TEST(the_watching_stops_when_the_match_ends)
{
    term_start("craps --speed off --players Ann,cpu --rounds 1 --dice 3+4,1+1");
    term_type("v");
    expect("The match is over, so the dice have stopped.");
    expect("Rematch a");
    assert_has(term_screen(), "Ann wins the match");
    term_quit("q");
}

TEST(the_watching_stops_when_a_persons_system_runs_out_of_chips)
{
    lines(CASINO "--bankroll 10 --dice 1+1,1+1,3+4 --save g", "system pass");
    term_start("resume g --speed off");
    term_type("v");
    expect("system is short of chips, so the dice have stopped.");
    expect("Rebuy b");
    term_quit("qq");
}

TEST(watching_is_saved_and_graded_just_as_the_same_rolls_are)
{
    lines(CASINO "--coach mistakes --save a", "bet hard 8 5;bet pass 5;watch 4");
    lines(CASINO "--coach mistakes --save b", "bet hard 8 5;bet pass 5;roll;roll;roll;roll");
    char *const watched = strdup(strstr(read_file("a"), "\n1 bet "));
    assert_string_equal(watched, strstr(read_file("b"), "\n1 bet "));
    assert_int_equal(rolls_saved("a"), 4);
    free(watched);
}

TEST(line_mode_watches_ten_rolls_or_as_many_as_it_is_given)
{
    assert_int_equal(count_of_text(lines("craps --seed 1", "watch"), " rolled "), 10);
    assert_int_equal(count_of_text(lines("craps --seed 1", "观看 3"), " rolled "), 3);
    assert_has(lines(CASINO "--dice 3+4,3+4", "system pass;watch 2"), "wins $5 on pass");
    const char *const bad[] = {"watch 0", "watch 1001", "watch lots", "watch 2 3"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_has(lines("craps", bad[i]), "is not a number of rolls: give 1 to 1000.");
    assert_lacks(lines("blackjack", "help"), "watch");
}

TEST(line_mode_says_why_the_dice_stopped_early)
{
    const char *out = lines("craps --json --rounds 1 --dice 3+4", "watch 50;watch");
    assert_int_equal(count_of_text(out, "\"type\": \"watch\""), 1);
    assert_has(out, "\"error\": \"The match is over, so the dice have stopped.\"");
    write_file("once.system", "var n = 0\nset n = n + 1\nwhen n = 3: quit\n");
    out = lines(CASINO, "system ./once.system;watch 50");
    assert_has(out, "system has quit, so the dice have stopped.");
    assert_in_range(count_of_text(out, " rolled "), 1, 3);
}
