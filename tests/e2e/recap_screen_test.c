/* The recap and the match's standing, as people meet them. */
#include "term.h"

#define ONE_ROUND "blackjack --players Ann,Bo --first-to 1 --cards K,Q,J,7 "
#define STORY "Press i for the figures"

enum { CONSIDERED_MS = 900 };

static void play_one_round(const char *options)
{
    term_start(phrase(ONE_ROUND "%s", options).text);
    expect("first to 1");
    term_type("e");
    expect("Ann to play");
    term_type("f");
    expect("Bo to play");
    term_type("k");
}

TEST(stray_keys_leave_the_recap_and_a_considered_enter_plays_again)
{
    play_one_round("--speed off");
    term_burst(ENTER);
    expect(STORY);
    term_burst("h " RIGHT ENTER "s" DOWN ENTER);
    term_settle();
    assert_has(term_screen(), "Ann won, 1 to 0");
    assert_has(term_screen(), "[Rematch");
    term_pause(CONSIDERED_MS);
    term_type(ENTER);
    expect("[Deal");
    term_settle();
    assert_lacks(term_screen(), STORY);
    assert_has(term_screen(), "tonight         1 : 0");
    term_quit("q");
}

TEST(the_recap_comes_by_itself_and_turns_to_the_table_and_back)
{
    play_one_round("--speed fast");
    expect(STORY);
    term_type("t");
    expect_gone(STORY);
    term_type("t");
    expect(STORY);
    term_quit("q");
}

TEST(one_key_turns_to_the_figures_and_back)
{
    play_one_round("--speed off --seed 77");
    expect(STORY " · seed 77");
    expect("Ann played better, and had the luck too.");
    assert_lacks(term_screen(), "points");
    term_type("i");
    expect("★ is a win, and = a tie");
    expect("Winning a round scores 1 point.");
    expect("Press i for the story");
    term_type("i");
    expect("Ann won, 1 to 0");
    term_quit("q");
}

TEST(line_mode_tells_the_story_and_then_the_figures)
{
    assert_has(
        lines("blackjack --players Ann,Bo --rounds 1 --cards K,Q,J,7,9", "deal;hit;stand;recap"),
        "In round 1, Ann hit on 20 when Bo had 17: next time, stand.\n"
        "Bo leads the rivalry by 1 match to 0.\nHere are the figures.\nRound 1 went to Bo.");
}

TEST(the_story_counts_earlier_games_in_the_rivalry)
{
    const char *const match = "craps --players Ann,Bo --rounds 1 --seed 2 --speed off";
    for (int32_t game = 1; game <= 2; game++) {
        term_start(match);
        expect("Ann, come out");
        term_type("p");
        expect("Bo, come out");
        term_type("p");
        expect(phrase("Ann leads the rivalry by %d match", game).text);
        term_quit("q");
    }
    assert_has(lines(match, "play;play;recap"), "Ann leads the rivalry by 3 matches to 0.");
}

TEST(a_long_match_scrolls)
{
    term_start("craps --players cpu,cpu --rounds 20 --seed 1 --speed off");
    expect(STORY);
    term_type("i");
    expect("1 to 9 of 40");
    term_type(DOWN);
    expect("2 to 10 of 40");
    term_type("\033OF");
    expect("32 to 40 of 40");
    term_quit("q");
}

TEST(the_panel_shows_each_round_and_match_point)
{
    term_start("blackjack --players Ann,Bo --first-to 2 --coach always --speed off --cards "
               "K,Q,J,7,9,9,8,8");
    expect("first to 2");
    assert_lacks(term_screen(), "Match point");
    term_type("efkekf");
    expect("Ann ● =");
    expect("Bo  · =");
    expect("Match point: Ann");
    term_quit("q");
}

TEST(line_mode_tells_the_latest_match_only_when_asked)
{
    assert_lacks(lines(ONE_ROUND, "deal;stand;stand"), "Luck");
    assert_has(lines(ONE_ROUND "--hole", "deal;recap"), "There is a recap once a match is over.");
    assert_has(lines(ONE_ROUND "--hole", "deal;stand;stand;recap"), "these are estimates");
    const char *const out = lines("craps --players Ann,Bo --rounds 1 --dice 34,11,66,56",
                                  "play;play;rematch;play;play;recap");
    assert_has(out,
               "Ann won 0 of 1 game.\nRound 1, lost: 12.\nBo won 1 of 1 game.\nRound 1, won: 11.");
}

TEST(a_resumed_game_has_the_same_recap)
{
    const double luck = json_number(
        lines(ONE_ROUND "--json --seed 1 --save game", "deal;stand;stand;recap"), "luck");
    assert_true(luck > 0 && luck < 1);
    assert_true(json_number(lines("resume game --json", "recap"), "luck") == luck);
}
