/* felt with one table more, which tests/fifth adds from its own files and one line. */
#include "term.h"

#define FELT "\"$FELT_BUILD/tests/felt-with-fifth\""

TEST(a_new_table_is_in_the_help_and_the_completions)
{
    const char *out = shell(FELT " --help").out;
    assert_has(out, "felt high-roll");
    assert_has(out, "felt odds blackjack|craps|high-roll");
    assert_has(shell(FELT " high-roll --help").out, "For high roll:\n  --turns N");
    assert_lacks(shell(FELT " craps --help").out, "--turns");
    assert_has(shell(FELT " completions bash").out, "high-roll)");
    assert_lacks(shell("felt --help").out, "high-roll");
}

TEST(it_has_chips_and_a_winner_and_is_saved_resumed_and_counted)
{
    const char *out = shell("printf 'roll\\nhelp\\nhint\\nrules\\n' | " FELT
                            " high-roll --players Ann,Bo --turns 1 --dice 66,11 --min 10 --save g")
                          .out;
    assert_has(out, "Ann rolls 12");
    assert_lacks(read_file("g"), "turns"); /* It is at its frozen value, and not its usual one. */
    out = shell("sed -i 's/counted = no/counted = yes/' g; printf 'roll\\nscore\\n' | " FELT
                " resume g")
              .out;
    assert_has(out, "Ann wins the match");
    assert_has(out, "Ann $1,010, Bo $990");
    assert_has(shell(FELT " replay g </dev/null").out, "Bo rolls 2");
    out = shell(FELT " stats --json").out;
    assert_has(out, "\"name\": \"Ann\", \"game\": \"high-roll\"");
    assert_true(json_number(out, "matches_won") == 1);
    assert_has(shell(FELT " stats").out, "Ann v Bo at High roll: matches 1 : 0");
}

TEST(what_it_lacks_is_refused_by_name)
{
    const char *commands[] = {"odds high-roll", "sim high-roll", "high-roll --casino"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Outcome outcome = shell(FELT " %s </dev/null", commands[i]);
        assert_int_equal(outcome.status, 2);
        assert_has(outcome.err, "has no");
    }
}

TEST(it_plays_on_the_full_screen_by_its_own_key_and_is_in_the_lobby)
{
    write_file(".config/felt/config", "key-toss = z\nspeed = off\nturns = 1\n");
    term_shell(80, 24, "exec " FELT " high-roll --players Ann,cpu --dice 66,11");
    expect("[Toss z]");
    term_type("z");
    expect("Ann wins the match");
    expect("$1,005");
    term_burst("\003");
    term_end();
    term_shell(80, 24, "exec " FELT);
    expect("High roll");
    term_quit("q");
}
