/* Numbers, dashes, wide characters, names and paths, as people type them. */
#include "term.h"

#include <unistd.h>

#define SETTINGS ".config/felt/config"
#define SYSTEMS ".config/felt/systems/"

static void assert_same_report(const char *typed, const char *clean)
{
    const Outcome outcome = shell("felt %s </dev/null", typed);
    assert_string_equal(outcome.err, "");
    Buffer first = {0};
    buffer_add(&first, "%s", outcome.out);
    assert_string_equal(buffer_text(&first), shell("felt %s </dev/null", clean).out);
    buffer_free(&first);
}

TEST(options_take_numbers_and_shorthands_as_meant)
{
    const char *pairs[][2] = {{"--bankroll 10k", "--bankroll 10000"},
                              {"--bankroll '$2.5M'", "--bankroll 2500000"},
                              {"--decks two", "--decks 2"},
                              {"--decks ２", "--decks 2"},
                              {"--penetration 4.5/6 --decks 2", "--decks 2"},
                              {"--penetration 1/2", "--penetration 50%"},
                              {"--h17", "--soft17 hit"},
                              {"--h17 --s17", ""},
                              {"—double 9–11", "--double 9-11"},
                              {"--payout＝６：５", "--payout 6:5"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        shell("rm -f a b");
        assert_string_equal(
            shell("felt blackjack --casino --seed 1 --save a %s </dev/null", pairs[i][0]).err, "");
        shell("felt blackjack --casino --seed 1 --save b %s </dev/null", pairs[i][1]);
        assert_string_equal(shell("diff a b | grep '^[<>]' | grep -v ' id \\| started '").out, "");
    }
    assert_has(shell("felt sim craps --rounds 0.01M --seed 1").out, "10,000");
    const char *refused[] = {"--penetration 5.5/6", "--penetration 1/0", "--decks 1.5",
                             "--bankroll 1.000", "--h17=no"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(shell("felt blackjack --casino %s </dev/null", refused[i]).status, 2);
}

TEST(a_tilde_works_in_every_path)
{
    write_file("art/cards/king.txt", "");
    write_file("mine.txt", "when not point: make pass 5\n");
    assert_has(shell("cd / && echo roll | felt craps --dice 34 --save=~/g.felt").out, "7");
    assert_int_equal(shell("cd / && felt resume '~/g.felt' </dev/null").status, 0);
    assert_int_equal(shell("cd / && felt replay '~/g.felt' </dev/null").status, 0);
    assert_has(shell("cd / && felt craps --assets=~/art </dev/null").err, "/art/cards/king.txt:");
    assert_has(shell("cd / && felt systems '~/mine.txt'").out, "make pass 5");
}

TEST(dice_are_read_from_lines_and_with_dashes)
{
    const char *lists[] = {"3-4,6-6",
                           "3–4，6–6",
                           "34 66",
                           "3 4, 6 6",
                           "34\\r\\n66\\r\\n",
                           "3,4\\n6,6",
                           "3\\t4\\n\\n6\\t6 # boxcars",
                           "34;66,"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        shell("rm -f g; felt craps --save g --dice \"$(printf '%s')\" </dev/null", lists[i]);
        assert_has(read_file("g"), "dice = 34,66\n");
    }
    const char *refused[] = {"4,6", "''", "34,,66", "3-7", "345"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_has(shell("felt craps --dice %s </dev/null", refused[i]).err, "is not a roll");
}

TEST(felt_says_once_that_the_stacked_dice_have_run_out)
{
    assert_string_equal(shell("printf 'roll\\nroll\\n' | felt craps --dice 34,66 --save g").err,
                        "");
    const char *err = shell("printf 'roll\\nroll\\n' | felt resume g").err;
    assert_int_equal(count_of_text(err, "stacked dice have run out"), 1);
    assert_string_equal(shell("echo roll | felt resume g").err, "");
}

TEST(a_drill_takes_a_number_however_it_is_written)
{
    const char *answers[] = {"−2",   "minus 2",  "Minus two", "负二",
                             "－２", "eighteen", "twenty-one"};
    for (int i = 0; i < COUNT_OF(answers); i++)
        assert_has(last_state(lines("drill count --seed 1 --json", answers[i])), "\"asked\": 1");
    assert_has(last_state(lines("drill count --seed 1 --json", "six twelve")), "\"asked\": 0");
}

TEST(calls_take_any_dash_and_any_number)
{
    const char *out =
        lines("craps --casino --bankroll 10k", "hop 2–3 5;pass 1k;field one thousand two hundred");
    assert_has(out, "$5 on hop");
    assert_has(out, "$1,000 on pass");
    assert_has(out, "$1,200 on field");
    write_file("big.txt", "when not point: make pass 1.5k\n");
    assert_has(lines("craps --casino --bankroll 10k", "system ./big.txt;roll"), "$1,500 on pass");
    assert_has(lines("blackjack --casino", "bet twenty five"), "bets $25");
}

TEST(settings_take_wide_signs_and_leave_names_alone)
{
    write_file(SETTINGS, "ｐｌａｙｅｒｓ＝小明（哥哥）\nｍｉｎ：　２５\nh17\n# caf\xe9\n");
    const Outcome outcome = shell("echo show | felt blackjack --casino");
    assert_string_equal(outcome.err, "");
    assert_has(outcome.out, "小明（哥哥） has $1,000 and bets $25");
    assert_has(outcome.out, "hits soft 17");
    write_file(SETTINGS, "players = Jos\xe9\n");
    assert_has(shell("felt craps </dev/null").err, "config:1: This file is not UTF-8");
}

TEST(the_lobby_takes_names_and_paths_as_typed)
{
    write_file("a（b）/s #1.txt", "when not point: make pass 7\n");
    const char *out =
        lines("--plain", "players 小明（哥哥）,小红;settings strategy ./a（b）/s #1.txt");
    assert_has(out, "小明（哥哥）,小红");
    assert_has(read_file(SETTINGS), "./a（b）/s #1.txt");
    assert_has(lines("craps --casino --players Ann,cpu", "roll"), "$7 on pass");
}

TEST(a_hash_starts_a_comment_only_if_the_whole_text_names_nothing)
{
    write_file(SYSTEMS "plan.txt", "when not point: make pass 6\n");
    write_file(SYSTEMS "plan #2.txt", "when not point: make pass 7\n");
    write_file(SYSTEMS "plan #3.txt", "nonsense\n");
    assert_has(lines("craps --casino", "system plan #2;roll"), "$7 on pass");
    assert_has(lines("craps --casino", "system plan # the old one;roll"), "$6 on pass");
    assert_has(lines("craps --casino", "system plan #3"), "plan #3.txt:1");
    assert_has(lines("craps --casino --players 'Al,Bo,Bo #2'", "seat Bo #2;pass 5"), "Bo #2 bets");
    assert_has(lines("craps --casino --players 'Al,Bo,Bo #2'", "seat Bo # now;pass 5"), "Bo bets");
}

TEST(a_system_saved_on_windows_is_listed_or_its_encoding_is_named)
{
    write_file(SYSTEMS "Mine.TXT", "# Bo\x92s own\r\nwhen not point: make pass 7\r\n");
    write_file(SYSTEMS "dark.txt", "when not point: make don\x92t pass 5\r\n");
    const Outcome outcome = shell("felt systems");
    assert_has(outcome.out, "Mine");
    assert_has(outcome.err, "dark.txt:1: This file is not UTF-8");
    assert_has(lines("craps --casino", "system Mine;roll"), "$7 on pass");
}

TEST(an_error_quotes_what_was_typed)
{
    const char *cases[][3] = {{"blackjack --casino", "加注", "'加注'"},
                              {"blackjack --casino", "发牌过线", "'过线'"},
                              {"blackjack --casino", "停牌 十", "'停牌'"},
                              {"blackjack --casino", "ＸＹＺ", "'ＸＹＺ'"},
                              {"craps --casino", "下注要牌10", "'要牌'"},
                              {"craps --casino", "pass $5 Nickel", "'$5'"},
                              {"craps --casino", "bet \\377x 5", "'\\xffx'"},
                              {"craps --casino", "帮助 投降", "'投降'"},
                              {"--plain", "过线", "'过线'"},
                              {"--plain", "set speed 过线", "'过线'"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(shell("printf '%s\\n' | felt %s", cases[i][1], cases[i][0]).out, cases[i][2]);
    assert_has(lines("blackjack --casino --cards 2,6,3,T,4,5", "发牌。;拿牌;停"), "Player stands");
    assert_has(lines("blackjack --casino --cards 5,6,6,T,4,5", "发牌;双倍"), "Player doubles");
}

TEST(a_hand_may_be_typed_wide)
{
    assert_same_report("odds blackjack --casino --hand Ｔ６ --against Ｔ",
                       "odds blackjack --casino --hand T6 --against T");
}

TEST(the_full_screen_keeps_the_wide_brackets_of_a_name)
{
    term_start("--players Ann,Bo");
    expect("Settings");
    term_type("ｎ");
    term_settle();
    term_burst("小明（哥哥）");
    expect("（");
    term_burst("\003");
    term_end();
}

#if FELT_HAS_LIBEDIT
static void type_when_editing(const char *keys)
{
    struct termios modes = {.c_lflag = ICANON};
    for (int tries = 0; tries < 5000 && modes.c_lflag & ICANON; tries++) {
        usleep(2000);
        tcgetattr(term.slave, &modes);
    }
    term_burst(keys);
}

TEST(line_mode_at_a_terminal_has_editing_and_history)
{
    term_shell(80, 24, "exec felt craps --casino --plain --players 小明");
    type_when_editing("field 2\033[D1\033[Hbet \n");
    expect("bets $12 on field");
    type_when_editing("\033[A\n");
    expect("$24");
    type_when_editing("seat 小明x\177\n");
    term_quit("quit\n");
    assert_lacks(buffer_text(&term.bytes), "There is no seat");
}
#endif

TEST(special_keys_are_dropped_where_there_is_no_editor)
{
    term_shell(80, 24, "TERM=dumb exec felt craps --casino --plain");
    term_burst("\033[Afield\033OH 1\033[1;5D2\033[3~\n");
    expect("bets $12 on field");
    term_quit("quit\n");
}
