#include "shell.h"

static void assert_wrong_call(const char *arguments, const char *message)
{
    const Outcome outcome = shell("felt %s", arguments);
    assert_has(outcome.err, message);
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
}

TEST(a_wrong_call_names_the_value_and_what_is_accepted)
{
    assert_wrong_call("crap", "Did you mean 'craps'?");
    assert_wrong_call("craps --sede 4", "Did you mean '--seed'?");
    assert_wrong_call("craps --seed", "--seed needs a value");
    assert_wrong_call("craps --seed -1", "'-1' is not a seed: give a whole number from 0 to 1844");
    assert_wrong_call("craps --seed 18446744073709551616", "is not a seed");
    assert_wrong_call("craps --rng libc --seed 4294967296", "give 0 to 4294967295");
    assert_wrong_call("craps --rounds 0", "give 1 to");
    assert_wrong_call("craps --rounds deck", "'deck' is not accepted");
    assert_wrong_call("craps --dice 34,70", "'70' is not a roll");
    assert_wrong_call("craps --cards AS", "does not apply to Craps");
    assert_wrong_call("craps --speed fsat", "off, fast, normal or slow. Did you mean 'fast'?");
    assert_wrong_call("craps now", "one argument too many");
    assert_wrong_call("blackjack --rng libc", "does not apply");
    assert_wrong_call("blackjack --cards AS,as", "AS too often");
    assert_wrong_call("blackjack --cards K,K,K,K,KS", "rank K too often");
    assert_wrong_call("blackjack --cards 1X", "'1X' is not a card");
}

TEST(a_wrong_name_list_is_refused)
{
    assert_wrong_call("blackjack --players Ann", "takes 2 players");
    assert_wrong_call("craps --players A,B,C,D,E,F,G", "more than 6");
    assert_wrong_call("craps --players Ann,,Bo", "A name is empty");
    assert_wrong_call("craps --players Ann,ann", "given twice");
    assert_wrong_call("craps --players cpu:esay", "Did you mean 'cpu:easy'?");
    assert_wrong_call("craps --players \"$(printf 'A\\033[2J')\"",
                      "'A\\x1b[2J' must be UTF-8 text");
    assert_wrong_call("craps --players $(printf %0200d 7)", "the limit is 128 bytes");
}

TEST(help_and_version_succeed)
{
    assert_has(lines("--version", ""), "felt " FELT_VERSION "\n");
    assert_has(lines("--help", ""), "felt blackjack");
    assert_has(lines("craps --help", ""), "--dice");
    assert_lacks(lines("craps --help", ""), "--cards");
}

TEST(a_bad_template_stops_the_start_with_its_file_and_line)
{
    write_file("art/cards/king.txt", "# mine\n+---------+\n|too short\n");
    const Outcome outcome = shell("felt blackjack --assets art");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.err, "art/cards/king.txt:3: ");
    assert_has(shell("felt blackjack --assets nowhere").err, "nowhere: There is no such folder");
}

TEST(csv_gives_each_reports_main_table)
{
    static const char *const rows[][2] = {
        {"odds craps", "point,ways,win\n4,3,0.333333333333\n"},
        {"odds craps --casino", "\npass,1:1,0.0141414141414,"},
        {"odds blackjack --casino", "hand,2,3,4,5,6,7,8,9,T,A\n"},
        {"odds blackjack --casino", "\n\"8,8\",P,P,"},
        {"odds blackjack --casino --top 3 --indexes", "hand,against,play,when,index,worth\n"},
        {"odds blackjack --casino --hand T6 --against T", ",-0.5,"},
        {"sim craps --rounds 100 --seed 1", "\ncraps,1,false,100,"},
        {"sim craps --casino --rolls 100 --strategy pass,dont-pass", "\ndont-pass,100,"},
        {"sim blackjack --casino --rounds 1000 --ramp 1,2", "count,share,bet,mean,"},
        {"stats", "name,rival,game,tournament,sittings,"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        assert_non_null(strstr(lines(phrase("%s --csv", rows[i][0]).text, ""), rows[i][1]));
    const Outcome both = shell("felt odds craps --json --csv");
    assert_int_equal(both.status, 2);
    assert_string_equal(both.err, "felt: Give --csv or --json, not both.\n");
}

TEST(csv_keeps_a_name_whole_in_any_locale)
{
    const Outcome outcome = shell("LC_ALL=C felt sim craps --casino --rolls 10 --csv --strategy "
                                  "\"$(cd; felt systems pass >'“é”.txt'; echo \"$PWD/“é”.txt\")\"");
    assert_non_null(strstr(outcome.out, "/“é”.txt,10,"));
}
