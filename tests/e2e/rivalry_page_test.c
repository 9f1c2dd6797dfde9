#include "term.h"

static void store_two_rivalries(void)
{
    shell("mkdir -p .local/state/felt/results");
    write_file(".local/state/felt/results/a",
               "felt-results 1\ntable = blackjack\nplayers = Ann,Bo\nplayed = 2\nover = yes\n"
               "won = 1 7\nmatches_won = 1 2\nmatches_lost = 1 1\ndecisions = 1 8\nmistakes = 1 1\n"
               "won = 2 5\nmatches_won = 2 1\nmatches_lost = 2 2\nend\n");
    write_file(".local/state/felt/results/b",
               "felt-results 1\ntable = craps\nplayers = Cy,Di,Ed\nplayed = 1\nover = yes\n"
               "lost = 1 2\nmatches_lost = 1 2\nmatches_lost = 2 2\nmatches_won = 3 2\nend\n");
}

TEST(the_rivalries_open_on_the_latest_and_lead_to_the_rest)
{
    store_two_rivalries();
    term_start("");
    expect("Statistics");
    term_click("Statistics");
    expect("Enter rivalries");
    term_type(ENTER);
    expect("Ann leads by 1 match.");
    expect("87.5%");
    expect("1 to 2");
    expect("The order of 3 matches is not stored");
    term_type(DOWN);
    expect("Ed leads by 2 matches.");
    expect_gone("is not stored");
    term_type(ENTER);
    expect("matches W-L-D");
    term_type("q");
    expect("Ed leads");
    term_quit("qqq");
}

TEST(the_rivalries_open_on_one_that_has_a_match)
{
    store_two_rivalries();
    write_file(".local/state/felt/results/c",
               "felt-results 1\ntable = craps\nplayers = Fay,Gus\nplayed = 3\nover = no\n"
               "won = 1 1\nlost = 2 1\nend\n");
    term_start("");
    expect("Statistics");
    term_click("Statistics");
    expect("Enter rivalries");
    term_type(ENTER);
    expect("Ann leads by 1 match.");
    term_type(UP);
    expect("No match has been finished yet.");
    term_quit("qqq");
}

TEST(a_click_shows_a_rivalry_and_a_second_opens_the_figures)
{
    store_two_rivalries();
    term_start("");
    expect("Statistics");
    term_click("Statistics");
    expect("Enter rivalries");
    term_type(ENTER);
    expect("Ann leads");
    term_click("Cy, Di");
    expect("Ed leads");
    term_click("Cy, Di");
    expect("matches W-L-D");
    term_quit("qqqq");
}

TEST(stats_gives_each_rivalry_in_words_and_in_json)
{
    store_two_rivalries();
    assert_has(lines("stats --plain", ""), "Rivalry at Craps: 2 matches");
    const char *const json = lines("stats --json", "");
    assert_near(json_number(json, "accuracy"), 0.875, 1e-9);
    assert_has(json, "\"best_match_streak\": 1, \"best_match_streak_at_most\": 2");
    assert_has(json, "\"accuracy\": null");
}
