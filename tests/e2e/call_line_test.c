/* The dealer's calls on the full screen, the visit, and jumping about a replay. */
#include "term.h"

#define TABLE "craps --casino --speed off "

static void roll_and_see(const char *news)
{
    term_type("r");
    expect(news);
}

TEST(a_regulars_round_takes_at_most_two_keys_a_call)
{
    term_start(TABLE "--dice 22,33,16,45");
    term_type("k1");
    expect("on the table     $5");
    roll_and_see("The point is 4");
    term_type("0");
    expect("on the table    $20");
    term_type("k3");
    expect("on the table    $42");
    roll_and_see("Press (double) p");
    term_type("p");
    expect("on the table    $48");
    roll_and_see("Rebet last hand s");
    term_type("s");
    expect("on the table    $28");
    term_type("d");
    expect("on the table     $0");
    term_quit("qq");
}

TEST(the_call_line_tells_the_cost_and_lights_the_spots_before_enter)
{
    term_start(TABLE);
    const VTermPos place = term_find("9:5");
    const int felt = term_cell(place).bg.indexed.idx;
    term_type("/64 acr\t");
    expect("Call: 64 across");
    expect("Costs $64, leaving $936: $10 on place 4,");
    term_settle();
    assert_int_not_equal(term_cell(place).bg.indexed.idx, felt);
    expect("on the table     $0");
    term_type(ENTER);
    expect("on the table    $64");
    term_type("/" UP);
    expect("place 4 from $10 to $20");
    term_type(DOWN "quarter inside" ENTER);
    expect("$22");
    expect("Call: quarter inside");
    term_type("\033u");
    expect("on the table     $0");
    term_quit("q");
}

TEST(quick_bets_fit_the_bankroll_and_can_be_clicked)
{
    term_start(TABLE "--bankroll 50");
    term_type("k" RIGHT RIGHT RIGHT);
    expect("Inside         $44");
    term_click("Inside");
    expect("on the table    $44");
    term_quit("q");
}

TEST(the_spot_in_focus_can_be_turned_on_and_lose_a_chip)
{
    term_start(TABLE);
    term_type("]3" ENTER "2,");
    expect("on the table    $20");
    expect("place off");
    term_type(".");
    expect_gone("place off");
    expect("-$20");
    term_quit("q");
}

static void save_two_hands(void)
{
    lines("craps --casino --save game --dice 22,13,33,45,16,55",
          "pass 10;roll;roll;pass 10;roll;place 9 10;roll;roll;pass 10;roll");
}

TEST(a_replay_jumps_by_roll_and_by_shooter)
{
    save_two_hands();
    term_start("replay game --speed slow");
    term_type("\033OH.");
    expect("Paused: move 2 of 10");
    term_type("]");
    expect("Paused: move 8 of 10");
    term_type(",");
    expect("Paused: move 7 of 10");
    term_type("[");
    expect("Paused: move 0 of 10");
    term_quit("q");
}

TEST(past_games_opens_the_visit)
{
    term_start(TABLE "--seed 1");
    term_type("k8r");
    expect("on 1 bet");
    term_quit("qq");
    term_start("");
    term_click("Past games");
    expect("v the visit");
    term_type("v");
    expect("Field (");
    term_quit("qqq");
}

TEST(the_visit_counts_rolls_points_and_money)
{
    save_two_hands();
    term_start("replay game --speed slow");
    term_type("v");
    expect("6 rolls");
    expect("Points made        1");
    expect("Longest hand       5");
    expect("Bet in all       $40");
    expect("Pass (1-1)");
    expect("In all           $10");
    term_quit("qq");
}
