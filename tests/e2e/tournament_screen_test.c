/* What the screens of both tournaments share: the panel, the last round, the turn and the end. */
#include "term.h"

#define STORY "Press i for the figures"
#define BLACKJACK "blackjack --casino --players Ann,Bo,Cy --tournament 3 "

/* Ann stands on 20, Bo on 18 and Cy on 17 against 19; then Bo, Ann and the dealer have 20, 18, 19;
 * and then Ann, Bo and the dealer have 20, 18, 19. */
#define CARDS "--cards K,K,K,9,K,8,7,K,K,K,9,K,8,K,K,K,9,K,8,K "
#define FIRST "bet 100;bet 50;bet 1000;deal;stand;stand;stand"
#define SECOND FIRST ";bet 300;bet 100;deal;stand;stand"
#define THIRD SECOND ";bet 400;bet 10;deal;stand"

/* Ann and Bo each have $100 on the line, and the turn to bet is Ann's. */
#define CRAPS "craps --casino --players Ann,Bo --tournament 1 --dice 3-4 "
#define LINES "bet pass 100;done;bet dont-pass 100"

enum { CONSIDERED_MS = 900 };

static void resume_after(const char *moves, const char *game, const char *options)
{
    term_shell(80, 24,
               phrase("echo '%s' | tr ';' '\\n' | felt %s --save game --json >replies; "
                      "! grep '\"ok\": false' replies && exec felt resume game %s",
                      moves, game, options)
                   .text);
}

TEST(the_panel_gives_the_places_the_gap_and_the_rounds_left)
{
    resume_after(FIRST, BLACKJACK CARDS, "--speed off --ascii");
    expect("round 2 of 3");
    term_settle();
    assert_has(term_screen(), "Blackjack tournament");
    assert_has(term_screen(), "1 Ann          $1,100");
    assert_has(term_screen(), "2>Bo             $950");
    assert_has(term_screen(), "- Cy out           $0");
    assert_has(term_screen(), "Cy is out.");
    assert_has(term_screen(), "Bo trails Ann");
    assert_has(term_screen(), "Rounds left");
    assert_has(term_screen(), "tonight");
    term_quit("q"); /* No page of the visit comes first. */
}

TEST(six_seats_and_the_coach_fit_the_smallest_panel)
{
    term_start("craps --casino --players A1,B2,C3,D4,E5,F6 --tournament 20 --speed off");
    expect("roll 1 of 20");
    term_type("c");
    expect("Coach");
    term_settle_workers();
    assert_has(term_screen(), "F6");
    assert_has(term_screen(), "A1 is level");
    assert_has(term_screen(), "Next roll");
    assert_has(term_screen(), "▸ pass");
    term_quit("q");
}

TEST(the_last_round_opens_with_a_banner_and_keeps_a_red_rail)
{
    resume_after(FIRST ";bet 300;bet 100;deal;stand", BLACKJACK CARDS, "--speed fast");
    expect("round 2 of 3");
    term_settle();
    const VTermPos rail = {10, 0};
    const VTermScreenCell before = term_cell(rail);
    term_type("s");
    expect("Bo leads by $250.");
    expect_gone("Bo leads by $250.");
    term_settle();
    assert_has(term_screen(), "LAST ROUND");
    const VTermScreenCell after = term_cell(rail);
    assert_false(vterm_color_is_equal(&before.bg, &after.bg));
    term_quit("q");
}

TEST(the_end_has_the_story_the_figures_and_a_rematch)
{
    resume_after(THIRD, BLACKJACK CARDS, "--speed off");
    expect("LAST ROUND");
    term_type("s");
    expect(STORY);
    term_settle();
    assert_has(term_screen(), "Ann won the tournament by $160");
    assert_has(term_screen(), "Ann was $250 behind after round 2, and snatched");
    assert_has(term_screen(), "out in round 1");
    term_type("i");
    expect("biggest loss");
    assert_has(term_screen(), "★$1,250");
    term_type("b");
    expect("'b'");
    term_pause(CONSIDERED_MS);
    term_type("a");
    expect("round 1 of 3");
    expect("1 : 0 : 0");
    term_quit("q");
}

TEST(the_key_that_repeats_bets_does_not_throw_the_recap_away)
{
    resume_after(LINES ";done;roll", CRAPS, "--speed off");
    expect(STORY);
    term_burst("a");
    term_settle();
    assert_has(term_screen(), "Ann won the tournament by $200");
    term_pause(CONSIDERED_MS);
    term_type("t");
    expect_gone(STORY);
    term_type("r");
    expect("The tournament is over");
    term_quit("q");
}

TEST(a_held_key_bets_for_one_person_only)
{
    term_start(BLACKJACK "--speed off --save game");
    expect("round 1 of 3");
    term_type("t");
    term_type("50");
    term_burst(ENTER ENTER ENTER ENTER);
    term_settle();
    assert_has(term_screen(), "▸Bo");
    term_pause(CONSIDERED_MS);
    term_burst(ENTER ENTER ENTER ENTER);
    term_settle();
    assert_has(term_screen(), "1▸Cy");
    term_quit("q");
}

TEST(a_bet_made_while_the_cards_move_is_not_the_next_seats)
{
    resume_after("bet 100;bet 50;bet 1000;deal;stand;stand", BLACKJACK CARDS, "--speed slow");
    expect("round 1 of 3");
    term_burst("s9");
    expect("That key came early");
    term_settle();
    assert_has(term_screen(), "2▸Bo             $950");
    term_quit("q");
}

TEST(the_rest_is_played_at_once_when_every_person_is_out)
{
    resume_after("bet 1000;deal",
                 "blackjack --casino --players Ann,cpu:easy,cpu:easy --tournament 40 --seed 7 "
                 "--cards K,K,K,9,7,K,K,K",
                 "--speed slow");
    expect("round 1 of 40");
    term_type("s");
    expect("Ann is out");
    expect(STORY);
    term_quit("q");
}

TEST(a_key_from_the_settings_wins_over_a_useful_bet_in_silence)
{
    term_shell(80, 24,
               "mkdir -p .config/felt; echo 'key-log = 9' >.config/felt/config; "
               "exec felt " BLACKJACK "--speed off");
    expect("round 1 of 3");
    assert_lacks(term_screen(), "clashes");
    term_type("9");
    expect("Blackjack tournament · Log");
    term_quit("qq");
}

TEST(a_replay_goes_on_through_a_rematch)
{
    term_shell(80, 24,
               "echo '" THIRD ";stand;rematch;bet 70' | tr ';' '\\n' | felt " BLACKJACK CARDS
               "--save game --json >replies; exec felt replay game --speed off");
    expect("The end");
    term_settle();
    assert_has(term_screen(), "Blackjack tournament · Replay");
    assert_has(term_screen(), "round 1 of 3");
    assert_has(term_screen(), "1 : 0 : 0");
    term_type(LEFT);
    term_type(LEFT);
    expect("Ann won by");
    term_quit("q");
}

TEST(line_mode_tells_the_standings_and_the_recap)
{
    term_shell(200, 50,
               "echo '" FIRST ";score' | tr ';' '\\n' | felt " BLACKJACK CARDS
               "--no-save --plain | tail -n 4; echo '" THIRD ";stand;recap' | tr ';' '\\n' >moves; "
               "felt " BLACKJACK CARDS
               "--no-save --plain <moves | tail -n 22; felt " BLACKJACK CARDS
               "--no-save --json <moves | grep -o '\"place\": 1[^}]*'; echo all told; exec cat");
    expect("all told");
    assert_has(term_screen(),
               "This is round 2 of 3. Ann leads with $1,100. Bo is $150 behind. Cy is out.");
    assert_has(term_screen(), "Place 3: Cy, with $0. Out after round 1.");
    assert_has(term_screen(), "Cy went broke in round 1.");
    assert_has(term_screen(), "\"chips\": [100000, 110000, 100000, 140000]");
    assert_lacks(term_screen(), "on this visit");
    term_quit("\004");
}
