#include "term.h"

static const char *completed(const char *words, int last)
{
    return shell("felt completions bash >c; bash -c '. ./c; COMP_WORDS=(%s); COMP_CWORD=%d; _felt; "
                 "echo \"${COMPREPLY[*]}\"'",
                 words, last)
        .out;
}

TEST(bash_completes_commands_options_and_values)
{
    assert_string_equal(completed("felt re", 1), "resume replay\n");
    assert_string_equal(completed("felt blackjack --so", 2), "--soft17\n");
    assert_string_equal(completed("felt craps --so", 2), "\n");
    assert_string_equal(completed("felt sim craps --strategy pa", 4), "pass pass-odds paroli\n");
}

TEST(bash_completes_past_signs_options_and_commas)
{
    assert_string_equal(completed("felt --theme = co", 3), "contrast\n");
    assert_string_equal(completed("felt --theme=co", 1), "--theme=contrast\n");
    assert_string_equal(completed("felt --coach =", 2), "off always mistakes\n");
    assert_string_equal(completed("felt --ascii craps --casi", 3), "--casino\n");
    assert_string_equal(completed("felt --players craps --seed = 1 blackjack --hol", 7),
                        "--hole\n");
    assert_string_equal(completed("felt --colo", 1), "--color\n");
    assert_string_equal(completed("felt blackjack --payout 6 :", 4), "5\n");
    assert_string_equal(completed("felt blackjack --payout = 6 : 5", 6), "5\n");
    assert_string_equal(completed("felt craps --players Ann,cpu : e", 5), "easy\n");
}

static void make_files(void)
{
    shell("mkdir -p plans; touch mine.txt 'my plan.txt' pat.txt plans/one.txt");
}

TEST(bash_completes_files_beside_the_names_of_systems)
{
    make_files();
    assert_string_equal(completed("felt craps --strategy pa", 3),
                        "pass pass-odds paroli pat.txt\n");
    assert_string_equal(completed("felt sim craps --strategy pass,./mi", 4), "pass,./mine.txt\n");
    assert_string_equal(completed("felt sim craps --strategy pass,plan", 4), "pass,plans/\n");
}

TEST(tab_in_bash_completes_every_path)
{
    const char *cases[][2] = {{"craps --strategy ./mi", "[./mine.txt]"},
                              {"craps --strategy=./mi", "[--strategy=./mine.txt]"},
                              {"sim craps --strategy pass,my", "[pass,my plan.txt]"},
                              {"sim craps --strategy pass,~/mi", "[pass,~/mine.txt]"},
                              {"systems ./mi", "[systems][./mine.txt]"},
                              {"craps --save pl", "[--save][plans/]"},
                              {"--assets=pl", "[--assets=plans/]"},
                              {"resume my", "[resume][my plan.txt]"}};
    make_files();
    write_file("rc", "eval \"$(felt completions bash)\"; PS1='ready> '; unset HISTFILE\n"
                     "felt() { printf '[%s]' \"$@\"; echo; }\n");
    term_shell(80, 40, "exec bash --rcfile rc -i");
    expect("ready>");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        term_burst(phrase("felt %s\t\r", cases[i][0]).text);
        expect(cases[i][1]);
    }
    term_burst("exit\r");
    term_end();
}
