/* Several people at one screen: hidden cards, and the seats of casino craps. */
#include "term.h"

#define CRAPS_FOR_TWO "craps --casino --players Ann,Bo,cpu --speed off "

static void deal_hidden_cards(void)
{
    term_start("blackjack --hole --players Ann,Bo --speed off --seed 1 --cards KS,9H,6D,7C,8S");
    term_type("e");
    expect("[Peek v]  Hit d");
}

TEST(a_peek_warns_then_lifts_a_corner_then_drops_by_itself)
{
    deal_hidden_cards();
    term_type("v");
    expect("K♠");
    const char *written = buffer_text(&term.bytes);
    assert_in_range(strstr(written, "away") - written, 0, strstr(written, "K♠") - written);
    assert_lacks(term_screen(), "16");
    expect("Bo may look again");
    term_settle();
    assert_lacks(term_screen(), "K♠");
    term_quit("q");
}

TEST(a_drummed_enter_shows_no_card)
{
    deal_hidden_cards();
    term_pause(400);
    term_burst(ENTER ENTER);
    term_pause(1500);
    term_settle();
    assert_lacks(buffer_text(&term.bytes), "K♠");
    term_quit("q");
}

TEST(each_seat_keeps_its_own_spot_and_chip)
{
    term_start(CRAPS_FOR_TWO);
    term_type("f3n");
    expect("Bo bets");
    term_type(ENTER);

    term_type("n" ENTER);
    term_type("l");
    expect("Bo bets $5 on pass");
    expect("Ann bets $25 on field");
    term_type("q");
    term_quit("q");
}

TEST(one_key_puts_back_everyones_bets)
{
    term_start(CRAPS_FOR_TWO "--dice 11");
    term_type("3" ENTER "n4" ENTER "r");
    expect("Repeat for all e");
    term_type("e");
    expect_gone("Repeat for all e");
    term_type("l");
    expect("Log");
    term_settle();
    assert_int_equal(count_of_text(term_screen(), "Ann bets $25 on pass"), 2);
    assert_int_equal(count_of_text(term_screen(), "Bo bets $100 on pass"), 2);
    term_quit("qqq");
}

TEST(a_shooter_with_no_line_bet_is_reminded)
{
    term_start(CRAPS_FOR_TWO);
    expect("Ann has the dice, and no line bet");
    term_type(ENTER);
    expect_gone("no line bet");
    term_quit("q");
}
