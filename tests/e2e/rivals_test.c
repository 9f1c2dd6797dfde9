/* Rivals from the command line: their list, wrong calls, saved games and the simulator. */
#include "shell.h"

TEST(the_rivals_are_listed_one_a_line)
{
    assert_string_equal(shell("felt rivals | cut -d' ' -f1 | xargs").out,
                        "ned moss dot lark sirocco frost quill sterling\n");
    assert_has(shell("felt rivals --plain").out, "moss: Captain Moss. He always bets");
    assert_has(shell("felt rivals --json").out, "\"cpu:sterling\"");
    assert_has(shell("felt completions bash").out, "cpu:sirocco");
}

TEST(an_unknown_rival_is_a_wrong_call_with_the_choices)
{
    const Outcome outcome = shell("felt blackjack --players Ann,cpu:mos");
    assert_int_equal(outcome.status, 2);
    assert_has(outcome.err, "cpu:perfect, cpu:ned, cpu:moss");
    assert_has(outcome.err, "Did you mean 'cpu:moss'?");
}

TEST(a_saved_game_goes_on_after_its_rival_has_gone)
{
    const char *const games[][2] = {{"craps --casino", "roll;roll;roll;roll"},
                                    {"craps --casino --tournament 30", "pass 5;roll"},
                                    {"blackjack --casino", "deal;stand;deal;stand"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        assert_has(
            lines(phrase("%s --seed 4 --players Ann,cpu:moss --json --save %d.felt", games[i][0], i)
                      .text,
                  games[i][1]),
            "\"cpu:moss\"");
        shell("sed -i s/cpu:moss/cpu:gone/ %d.felt", i);
        assert_has(lines(phrase("resume %d.felt --json", i).text, games[i][1]), "\"cpu:gone\"");
    }
}

TEST(the_simulator_takes_rivals)
{
    assert_true(json_number(shell("felt sim blackjack --players cpu:perfect,cpu:ned --rounds 2000 "
                                  "--seed 1 --json")
                                .out,
                            "mean") > 0.1);
    assert_true(json_number(shell("felt sim blackjack --casino --players cpu:moss --rounds 100000 "
                                  "--seed 1 --json")
                                .out,
                            "mean") < -0.025);
    assert_has(
        shell("felt sim craps --casino --tournament 9 --players cpu:lark,cpu:dot --rounds 20 "
              "--json")
            .out,
        "\"cpu:dot\"");
}
