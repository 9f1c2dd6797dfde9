/* --first-to as it is called, saved and simulated. */
#include "shell.h"

#define TWO_WINS "--players Ann,Bo --cards K,5,K,5,6,Q,6,Q"

static void assert_wrong_call(const char *arguments, const char *cause)
{
    const Outcome outcome = shell("felt %s </dev/null", arguments);
    assert_int_equal(outcome.status, 2);
    assert_has(outcome.err, cause);
}

TEST(a_bad_number_of_points_is_named)
{
    assert_wrong_call("blackjack --first-to 0", "--first-to: '0' is not accepted: give 1 to");
    assert_wrong_call("blackjack --first-to -2", "'-2' is not accepted");
    assert_wrong_call("blackjack --first-to 2.5", "'2.5' is not accepted");
    assert_wrong_call("blackjack --first-to", "--first-to needs a value");
    assert_wrong_call("blackjack --casino --first-to 3", "does not apply");
}

TEST(first_to_and_rounds_contradict_each_other_only_on_the_command_line)
{
    assert_wrong_call("blackjack --first-to 3 --rounds 5", "--first-to and --rounds contradict");
    assert_wrong_call("--rounds deck --first-to 3", "contradict");
    assert_has(lines("blackjack --json --first-to off --rounds 5", ""), "\"first_to\": null");
    shell("mkdir -p .config/felt; echo 'rounds = 1' >.config/felt/config");
    assert_has(lines("blackjack " TWO_WINS, "deal;s;s"), "Final score");
    assert_has(lines("blackjack --first-to 2 " TWO_WINS, "deal;s;s"), "Ann has match point.");
    shell("echo 'first-to = 4' >.config/felt/config");
    assert_has(lines("blackjack --json", ""), "\"first_to\": 4");
    assert_has(lines("blackjack --rounds 1 " TWO_WINS, "deal;s;s"), "Final score");
    assert_has(lines("sim blackjack --rounds 10", ""), "Each match is first to 4.");
}

TEST(a_match_resumes_and_replays_across_its_shuffles)
{
    Phrase round = phrase_empty();
    for (int i = 0; i < 9; i++)
        phrase_add(&round, "deal;hint;hit;stand;stand;");
    const char *call = "blackjack --json --first-to 50 --hole --players Ann,cpu:perfect --seed 5";
    const Phrase twice = phrase("%s%s", round.text, round.text);
    const Phrase whole = phrase("%s", last_state(lines(call, twice.text)));
    lines(phrase("%s --save game", call).text, round.text);
    assert_string_equal(last_state(lines("resume game --json", round.text)), whole.text);
    assert_string_equal(last_state(lines("replay game --json", "")), whole.text);
    assert_true(atoi(shell("grep -c shuffle game").out) > 1);
}

/* A promise: these files are never changed, and every later felt opens them. */
TEST(a_stored_match_to_a_number_of_points_opens)
{
    shell("mkdir .local; cp -R \"$FELT_SOURCE/tests/data/format-2/first-to/state\" .local; "
          "chmod -R u+w .local");
    assert_has(lines("stats", ""), "Ann v Bo at Blackjack");
    assert_has(lines("replay", ""), "Ann v Bo, first to 9, round 13");
    assert_has(last_state(lines("resume --json", "")), "\"round\": 13, \"first_to\": 9");
}

TEST(the_simulator_plays_its_rounds_in_matches_to_the_points)
{
    const char *call = "sim blackjack --json --seed 1 --rounds 3000 --players cpu,cpu:easy";
    const double usual = json_number(lines(call, ""), "mean");
    const Phrase one = phrase("%s", lines(phrase("%s --first-to 20 --threads 1", call).text, ""));
    assert_string_equal(lines(phrase("%s --first-to 20 --threads 2", call).text, ""), one.text);
    assert_int_equal(json_number(one.text, "rounds"), 3000);
    assert_true(json_number(one.text, "mean") > 0.1 && json_number(one.text, "mean") != usual);
}
