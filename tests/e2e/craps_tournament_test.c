#include "term.h"

#include <string.h>

#define FRIENDS "craps --casino --speed off --players Ann,Bo "
#define assert_says(out, text) assert_non_null(strstr(out, text))

TEST(a_refused_roll_goes_to_whoever_owes_a_line_bet)
{
    term_start(FRIENDS "--tournament 9 --dice 56,22");
    term_type("fnfnr");
    expect("Ann owes a line bet. Enter puts $5 on pass.");
    term_type(ENTER "r");
    expect("Bo owes a line bet. Enter puts $5 on pass.");
    expect("▸ Bo bets");
    term_type(ENTER "r");
    expect("11, a natural: +$5 on 1 bet for Bo.");
    term_quit("q");
}

TEST(one_key_pays_the_minimum_for_all_on_their_own_sides)
{
    term_start(FRIENDS "--tournament 9 --dice 56,56");
    term_type("4" ENTER "n" UP ENTER "r");
    expect("Ann and Bo must first bet pass or don't pass.");
    term_type("ir");
    expect("$1,105");
    expect("$990");
    term_quit("q");
}

TEST(the_dice_roll_once_the_last_person_is_done)
{
    term_start("craps --casino --speed off --players Ann,Bo,cpu:easy --tournament 3 --dice 22");
    term_type("g");
    expect("Ann owes a line bet.");
    term_type(ENTER "r");
    expect("It is Ann's turn. The dice roll once all are done.");
    term_type("g");
    expect("▸ Bo bets");
    term_type("ig");
    expect("point 4");
    term_quit("q");
}

TEST(the_result_is_told_for_the_person_though_a_computer_bet_last)
{
    term_start("craps --casino --speed off --players Ann,cpu:easy --tournament 1 --dice 56");
    term_type("ig");
    expect("+$5 on 1 bet for Ann.");
    term_quit("qq");
}

TEST(a_double_tap_on_done_does_not_finish_for_the_next_person)
{
    term_start(FRIENDS "--tournament 4 --dice 22,33");
    term_type("ir");
    expect("Done g");
    term_burst("gggg");
    term_settle();
    expect("▸ Bo bets");
    term_type("l");
    expect("Ann has finished betting");
    expect_gone("Bo has finished betting");
    term_quit("qq");
}

TEST(useful_bets_show_their_amounts_and_take_one_key)
{
    term_start(FRIENDS "--tournament 9 --dice 56");
    term_type("6");
    expect("No other seat has a bet to match.");
    term_type("4" ENTER "n");
    expect("6 match $100");
    expect("7 lead $101");
    expect("8 half $500");
    expect("9 all $1,000");
    term_type("9");
    term_type("77");
    expect("There is $101 on pass already.");
    term_type("r");
    expect("$1,101");
    term_quit("q");
}

TEST(a_useful_bet_says_when_it_cannot_do_its_job)
{
    term_start(FRIENDS "--tournament 2 --max 200 --dice 56");
    term_type("9");
    expect("$200 is the limit on pass.");
    term_type("gig");
    expect("last roll");
    term_type("ig");
    expect("7 max $200");
    term_type("7");
    expect("$200 is the limit on pass. The lead would take $201.");
    term_type("]7");
    expect("The next roll cannot win that bet");
    term_quit("q");
}

TEST(the_last_roll_shows_who_wins_on_each_total)
{
    term_start(FRIENDS "--tournament 1");
    term_type("ig");
    expect("Next roll: who wins");
    expect("7, 11");
    term_type("if" ENTER);
    expect("2-4, 9-12");
    expect("16/36");
    term_type("/hop 33 1" ENTER);
    expect("hard 6");
    expect("easy 6");
    term_quit("q");
}

TEST(the_next_seat_key_passes_over_a_seat_that_is_out)
{
    term_start("craps --casino --speed off --players Ann,Bo,Cy --tournament 9 --dice 11");
    expect("n next");
    term_type("n9nir");
    expect("Bo out");
    term_type("n");
    expect("▸ Ann bets");
    term_type("n");
    expect("▸ Cy bets");
    term_quit("q");
}

TEST(watching_stops_where_a_person_must_bet)
{
    const char *const out = lines(FRIENDS "--tournament 6 --plain --dice 22,33,33,33",
                                  "bet pass 5;seat Bo;bet pass 5;watch");
    assert_says(out, "The dice have stopped, since somebody must bet first.\n3 rolls are left.");
}

TEST(line_mode_tells_the_standings_the_debts_and_the_winners)
{
    const char *out = lines(FRIENDS "--tournament 9 --plain", "bet pass 5;rules");
    assert_says(out, "Ann and Bo must first bet pass or don't pass.");
    assert_says(out, "staked. Bo must first bet pass or don't pass. Type seat 2 to turn there.");
    assert_says(out, "This is a tournament of 9 rolls");
    out = lines(FRIENDS "--tournament 1 --plain --dice 34",
                "bet pass 5;完成;bet pass 5;bet hop 33 1;bet hop 14 1;next;bets;done;roll");
    assert_says(out, "Bo wins the tournament on 5 as 1 and 4 or hard 6: a chance of 3 in 36.");
    assert_says(out, "5 as 2 and 3, easy 6, 7, 8");
    assert_says(out, "Ann has $5 staked.\n$5 on pass");
    assert_says(out, "The tournament is over: rematch");
}

TEST(nobody_is_offered_a_rebuy)
{
    const char *const out =
        lines("craps --casino --players Ann,Bo,Cy --tournament 9 --plain "
              "--dice 11",
              "bet pass 1000;seat 2;bet pass 5;seat 3;bet pass 5;seat 1;roll;show");
    assert_says(out, "Ann is out");
    assert_null(strstr(out, "rebuy"));
}
