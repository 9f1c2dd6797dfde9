#include "term.h"

#define CONFIG ".config/felt/config"

TEST(settings_apply_and_the_command_line_wins)
{
    write_file(CONFIG, "\xef\xbb\xbf# mine\r\n\r\n  PLAYERS\t= \"Ann #1, Bo, Cy\" # "
                       "us\r\n--rounds=3\r\nseed: 1,000");
    assert_has(lines("craps", "show"), "Round 1 of 3\nAnn #1 has won");
    assert_has(lines("blackjack", "show"), "seed 1000");
    assert_has(lines("craps --rounds 7 --players Di", "show"), "Round 1 of 7\nDi has");
}

TEST(a_bad_line_is_named_and_the_rest_applies)
{
    write_file(CONFIG, "speeed = fast\nrounds = many\n\033[2J\nplayers = Ann\n");
    const Outcome outcome = shell("felt craps");
    assert_int_equal(outcome.status, 0);
    assert_has(outcome.err, "config:1: 'speeed' is not an option. Did you mean 'speed'?");
    assert_has(outcome.err, "config:2: rounds: 'many' is not accepted");
    assert_lacks(outcome.err, "\033");
    assert_has(outcome.out, "Ann, come out");
    term_start("");
    expect("config:1: 'speeed' is not an option");
    term_quit("q");
}

TEST(settings_that_cannot_work_are_named_and_left_out)
{
    write_file(CONFIG, "assets = nowhere\nmin = 6000\nthreads = 2\nbankroll = 70\n");
    const Outcome outcome = shell("felt craps --casino");
    assert_int_equal(outcome.status, 0);
    assert_has(outcome.err, "config:1: assets: There is no folder 'nowhere'");
    assert_has(outcome.err, "config:2: min, $6,000, is above max");
    assert_has(outcome.err, "config:3: 'threads' cannot be a setting");
    assert_has(outcome.out, "Player has $70");
}

TEST(the_settings_screen_keeps_comments_and_links)
{
    write_file("dotfiles/felt", "# top\r\nSpeed=normal # why\r\nbad line\r\n# end");
    shell("mkdir -p .config/felt; ln -s ../../dotfiles/felt " CONFIG);
    term_start("");
    term_type(UP UP UP ENTER RIGHT UP UP "Zoë #1,Bo" ENTER ENTER);
    expect("Blackjack, two players");
    term_type(DOWN DOWN DOWN);
    expect("At the table: Zoë #1 and Bo.");
    term_quit("q");
    assert_string_equal(
        read_file("dotfiles/felt"),
        "# top\r\nspeed = slow  # why\r\nbad line\r\n# end\r\nplayers = \"Zoë #1,Bo\"\r\n");
    assert_int_equal(shell("test -L " CONFIG).status, 0);
}

TEST(a_utf16_file_is_refused_by_name_and_not_rewritten)
{
    shell("mkdir -p .config/felt; echo 'speed = fast' | iconv -t UTF-16 | tee kept >" CONFIG);
    assert_has(shell("felt craps").err, "config:1: This is UTF-16");
    term_start("");
    term_type(UP UP UP ENTER RIGHT);
    expect("was not saved");
    term_quit("qq");
    assert_int_equal(shell("cmp kept " CONFIG).status, 0);
}
