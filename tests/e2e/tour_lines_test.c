/* felt tour in line mode and JSON. */
#include "felt/base/phrase.h"
#include "shell.h"
#include "term.h"

#include <signal.h>

/* Hits every hand until the first stop is lost. */
static Phrase careless(const char *then)
{
    Phrase commands = phrase_empty();
    for (int32_t round = 0; round < 14; round++)
        phrase_add(&commands, "deal;h;h;h;h;h;h;h;h;");
    phrase_add(&commands, "%s", then);
    return commands;
}

TEST(a_stop_is_told_beforehand_and_has_no_help)
{
    const char *const out = lines("tour --seed 1 --players Ann", "deal;hint;coach always;rematch");
    assert_has(out, "Stop 1 of 8, with 3 lives and 0 stars.");
    assert_has(out, "Three stars: Win with no mistake.");
    assert_int_equal(count_of_text(out, "you play it without help"), 2);
    assert_has(out, "This game has no rematch.");
    assert_lacks(out, "seed");
    assert_int_equal(shell("felt tour --players Ann,Bo").status, 2);
    assert_int_equal(shell("felt tour --players cpu").status, 2);
}

TEST(json_has_the_run_and_hides_the_seed_until_the_end)
{
    const char *table = last_state(lines("tour --seed 1 --json", "continue"));
    assert_has(table, "\"seed\": null");
    assert_has(
        table,
        "\"tour\": {\"stop\": 1, \"stops\": 8, \"lives\": 3, \"stars\": 0, \"over\": false}");
    assert_lacks(table, "continue");
    table = last_state(lines("tour --seed 1 --json", careless("show").text));
    assert_has(table, "\"legal\": [\"continue\"]");
    assert_has(table, "\"over\": true");
    assert_has(table, "\"lives\": 2");
    assert_lacks(table, "\"seed\": null");
    const char *const out = lines("tour --seed 1 --json", careless("continue").text);
    assert_int_equal(count_of_text(out, "\n"), 14 * 9 + 2); /* One reply to each line. */
    assert_has(last_state(out), "\"seed\": null");
    assert_string_equal(shell("find . -name '*.felt' -o -name tour").out, "");
}

TEST(a_lost_stop_can_be_reviewed_practised_and_given_up)
{
    const char *const out = lines(
        "tour --seed 1", careless("review 1;practise 2;practise;deal;继续;前进;放弃;give up").text);
    assert_has(out, "That cost a life.");
    assert_has(out, "Mistake 1, in round 1.");
    assert_has(out, "'2' is not a stop that you have reached");
    assert_has(out, "This is practice");
    assert_has(out, "Expected gain");
    assert_has(out, "with 2 lives");
    assert_has(out, "This run is over");
}

TEST(a_kill_keeps_the_run_and_no_way_back_in_lifts_its_restrictions)
{
    term_start("tour --plain --players Ann");
    expect("Deal round 1");
    term_type("deal" ENTER);
    expect("Round 1:");
    term_settle();
    kill(term.pid, SIGKILL);
    term_end();
    const char *out = lines("resume --json --coach always", "hint");
    assert_has(out, "\"ok\": false");
    assert_has(last_state(out), "\"seed\": null");
    assert_has(last_state(out), "\"lives\": 3");
    assert_lacks(shell("felt replay --plain").out, "seed");
    assert_lacks(shell("felt replay --json").out, "\"seed\": \"");
    assert_has(lines("resume", careless("quit").text), "That cost a life.");
    assert_has(shell("felt replay --plain").out, ", seed ");
    term_start("tour --plain --players ann");
    expect("with 2 lives");
    term_type("review 1" ENTER);
    expect("Mistake 1, in round");
    term_quit("quit" ENTER);
}
