/* The Tour's map, a stop's table, its result and the review of its mistakes. */
#include "term.h"

#include <string.h>

enum { PAST_STRAYS_MS = 800 };

static void stage(const char *command)
{
    term_shell(
        80, 24,
        phrase(". \"$FELT_SOURCE/tests/screens/stage.sh\"; setting 'speed = off'; %s", command)
            .text);
}

/* Stands on the last hand of the first stop, and goes on to its result. */
static void finish_with(int lives, const char *cards, const char *result)
{
    stage(phrase("last_hand_with_ned %d %s", lives, cards).text);
    expect("hit or stand?");
    term_type("s");
    expect("Press Enter for the result.");
    term_pause(PAST_STRAYS_MS / 2);
    term_type(ENTER);
    expect(result);
}

static void enter_after_reading(void)
{
    term_pause(PAST_STRAYS_MS);
    term_type(ENTER);
}

TEST(a_new_player_is_told_the_idea_and_the_terms)
{
    stage("start tour --players Ann");
    expect("Losing costs a life only if you made a mistake.");
    expect("★ a win  ★★ at most");
    expect("Nickel Ned");
    term_type(RIGHT);
    expect("Beat Nickel Ned to get here.");
    term_type("p");
    expect("A stop can be practised once you have reached it.");
    term_type(ENTER);
    expect("Win with no mistake");
    term_type("q?");
    expect("Only mistakes cost lives");
    term_quit("qq");
}

TEST(a_stop_refuses_all_help_and_hides_its_seed)
{
    stage("setting 'coach = always'; with_run 3 2; start tour --players Ann");
    expect("[Play]");
    term_type(ENTER);
    expect("The Riverboat · 2 lives");
    for (const char *key = "cgkvoa"; *key != '\0'; key++) {
        term_type(phrase("%c", *key).text);
        expect(strchr("oa", *key) != NULL ? "no rematch and no set-up"
                                          : "you play it without help");
        term_type(RIGHT);
        expect_gone(strchr("oa", *key) != NULL ? "no rematch and no set-up"
                                               : "you play it without help");
    }
    term_type("m");
    expect("seed hidden");
    term_settle();
    assert_null(strstr(term_screen(), "Coach"));
    assert_null(strstr(term_screen(), "chart"));
    assert_null(strstr(term_screen(), "count"));
}

TEST(practice_has_the_coach_at_any_stop_that_was_reached)
{
    stage("with_run 3 2; start tour --players Ann");
    expect("stop 2 of 8");
    term_click("best");
    expect("stop 6 of 8");
    term_type(ENTER);
    expect("The Ski Lodge · Practice");
    expect("Coach");
    term_type("q");
    expect("stop 2 of 8");
}

static void check_that_leaving_keeps_the_hand(const char *command)
{
    stage(command);
    expect("[Play]");
    term_type(ENTER);
    expect("The Back Room · 3 lives");
    term_type("e");
    expect("48 cards left");
    term_type("q");
    expect("Nickel Ned has kept your seat.");
    enter_after_reading();
    expect("48 cards left");
}

TEST(leaving_keeps_the_hand_of_a_run_that_is_not_saved)
{
    check_that_leaving_keeps_the_hand("new tour");
}

TEST(leaving_keeps_the_hand_of_a_saved_run)
{
    stage("last_hand_with_ned 3 5,T,4,9");
    expect("you have 9");
    term_type("q");
    expect("Nickel Ned has kept your seat.");
    term_type(ENTER);
    expect("you have 9");
}

TEST(a_win_earns_stars_and_leads_to_the_next_stop)
{
    finish_with(3, "K,T,Q,9", "That earns 3 stars.");
    enter_after_reading();
    expect("Captain Moss");
    expect("★★★");
}

TEST(bad_luck_costs_no_life_and_the_stop_is_played_again)
{
    stage("last_hand_with_ned 3 T,K,5,Q,9");
    expect("hit or stand?");
    term_type("h");
    expect("Press Enter for the result.");
    enter_after_reading();
    expect("No mistake, so no life lost.");
    enter_after_reading();
    expect("The Back Room · 3 lives");
}

TEST(a_lost_life_shows_its_mistake_and_offers_practice)
{
    finish_with(3, "5,T,4,9", "That cost a life.");
    enter_after_reading();
    expect("Mistake 1 of 1, in round 1");
    expect("On 9 against 19, hit");
    expect("Ann to play");
    term_type("p");
    expect("The Back Room · Practice");
    term_type("q");
    expect("Lives ● ● ○");
    term_type("v");
    expect("1 mistake, in round 1.");
    term_type("q");
    expect("Lives ● ● ○");
}

TEST(keys_meant_for_the_game_leave_the_result_up)
{
    stage("last_hand_with_ned 3 K,T,Q,9");
    expect("hit or stand?");
    term_type("s");
    expect("Press Enter for the result.");
    term_pause(PAST_STRAYS_MS / 2);
    term_burst(ENTER ENTER " p" ENTER);
    expect("That earns 3 stars.");
    term_settle();
    assert_non_null(strstr(term_screen(), "[On to the next stop]"));
}

TEST(the_last_life_ends_the_run_and_invites_another)
{
    finish_with(1, "5,T,4,9", "That cost your last life.");
    term_type("q");
    expect("This run");
    expect("6 of 8, 13 ★");
    expect("[New run]");
    term_type(ENTER);
    expect("The Back Room · 3 lives");
}

TEST(giving_up_asks_first)
{
    stage("with_run '3 2' 2; start tour --players Ann");
    expect("[Play]");
    term_type("g");
    expect("Give up this run?");
    term_type(ENTER);
    expect("[Play]");
    term_type("g");
    expect("Give up this run?");
    term_type("y");
    expect("[New run]");
}
