/* A blackjack tournament, on the screen and in line mode. */
#include "term.h"

#define TABLE "blackjack --casino --speed off --coach off --seed 1 --no-save "
#define PAIR TABLE "--players Ann,Bo "
/* Ann's 20 beats the dealer's 19, and Bo's 18 loses. Then Bo has 19, and Ann 12, against a 9. */
#define TWO_ROUNDS PAIR "--tournament 2 --cards KS,KH,KD,QS,8H,9D,KC,QH,9S,9C,2H,8S,9H"

enum { THOUGHT_MS = 800 };

/* As the next person would, after a look at the table. */
static void take_turn(const char *name, const char *keys)
{
    expect(name);
    term_pause(THOUGHT_MS);
    term_type(keys);
}

static void play_first_round(void)
{
    term_start(TWO_ROUNDS);
    take_turn("Ann, you are level", "4" ENTER);
    take_turn("Bo, you are level", "6");
    take_turn("Ann, you have 20", "s");
    take_turn("Bo, you have 18", "s");
    expect("Bo, you trail Ann by $200.");
}

TEST(chips_and_arrows_change_the_bet_in_hand_and_enter_makes_it)
{
    term_start(PAIR "--tournament 5");
    expect("[Bet $5]");
    term_type("43" UP);
    expect("[Bet $130]");
    expect("to bet");
    take_turn("Ann, you are level", ENTER);
    expect("[Bet $5]  Match $130 6   Lead $131 7   Half $500 8   All $1,000 9   More m");
    term_type("t77" ENTER);
    expect("against"); /* No key has dealt. */
    term_type("l");
    expect("Bo bets $77");
    term_type("q");
    term_quit("q");
}

TEST(neither_a_double_tap_nor_a_confirming_enter_bets_for_the_next_seat)
{
    static const char *const slips[] = {"99", ENTER ENTER, "ee", "8" ENTER, "t50" ENTER ENTER};
    for (int32_t i = 0; i < COUNT_OF(slips); i++) {
        term_start(PAIR "--tournament 5");
        expect("Ann, you are level");
        term_pause(THOUGHT_MS);
        term_burst(slips[i]);
        term_settle();
        expect("Bo, you are level with Ann. What is your bet?");
        term_quit("q");
    }
}

TEST(a_result_stays_while_the_next_bets_are_made_and_the_button_moves)
{
    play_first_round();
    assert_true(term_find("1st").col > term_find("20 won").col + 20);
    take_turn("Bo, you trail", "7");
    expect("Ann, you lead Bo by $200.");
    expect("Dealer has 19: Ann +$100, Bo -$100.");
    expect("20 won +$100");
    expect("$201");
    term_quit("q");
}

TEST(the_last_round_shows_each_outcome_and_a_needed_double_is_not_questioned)
{
    play_first_round();
    expect("before later bets");
    take_turn("Bo, you trail", "t350" ENTER);
    expect("both win         -$50");
    expect("only you win    +$650");
    term_type(UP);
    expect("both win         -$45");
    expect("only you lose   -$255");
    expect("both lose       +$445");
    take_turn("Ann, you lead", ENTER);
    take_turn("Bo, you have 19", "s");
    expect("Ann, you have 12 against a 9. A double can take the lead.");
    expect("with a double   +$60");
    expect("[Stand s]");
    term_pause(4100); /* Until the key can no longer be Bo's. */
    term_type("d");
    expect("Ann wins the tournament");
    expect_gone(" 1st ");
    term_quit("q");
}

TEST(a_bet_that_cannot_do_its_job_says_so_before_and_after)
{
    term_start(TABLE "--players Ann,Bo,Cy --tournament 5 --max 300");
    expect("Max $300 9");
    take_turn("Ann, you are level", "9");
    expect("All in is $1,000, but the maximum is $300.");
    take_turn("Chase $300 7", "7");
    expect("The lead takes $301, but the maximum is $300.");
    term_quit("q");
}

TEST(a_seat_that_is_out_says_so)
{
    term_start(TABLE "--players Ann,Bo,Cy --tournament 5 --cards KS,KH,KC,KD,7S,QH,QC,9D");
    take_turn("Ann, you are level", "9");
    take_turn("Bo, you are level", ENTER);
    take_turn("Cy, you are level", ENTER);
    take_turn("Ann, you have 17", "s");
    take_turn("Bo, you have 20", "s");
    take_turn("Cy, you have 20", "s");
    expect("Bo, you are level with Cy.");
    term_settle();
    assert_has(term_screen(), "  out  ");
    assert_lacks(term_screen(), "Rebuy");
    term_quit("q");
}

static const char *spoken(const char *commands)
{
    return lines(TWO_ROUNDS " --plain", commands);
}

TEST(useful_bets_can_be_typed)
{
    assert_has(spoken("bet 40;bet match"), "Bo will bet $40");
    assert_has(spoken("bet 40;bet lead"), "Bo will bet $41");
    assert_has(spoken("bet half"), "Ann will bet $500");
    assert_has(spoken("bet all"), "Ann will bet $1,000");
    assert_has(spoken("bet all in"), "Ann will bet $1,000");
    assert_has(spoken("bet 40;下注 跟注"), "Bo will bet $40");
    assert_has(spoken("bet 40;下注领先"), "Bo will bet $41");
    assert_has(spoken("下注一半;全押"), "Bo will bet $1,000");
    assert_has(spoken("bet all"), "The lead takes $1,001, but $1,000 is all in.");
}

TEST(line_mode_tells_the_standings_the_button_and_the_bets)
{
    const char *out = spoken("bet 100;bet 100;deal;stand;stand;bet 350;bets;bet 105;deal;stand");
    assert_has(out, "All have bet: deal.");
    assert_has(out, "This is the last round. Bo is $200 behind Ann. Bo has the button.");
    assert_has(out, "Bo has bet $350. Ann has yet to bet.");
    assert_has(out, "Match bets $350, lead $151, half $550 and all $1,100.");
    assert_has(out, "If both win, you trail by $45. If both win with a double, you lead by $60.");
    assert_has(spoken("bet 5;show"), "Ann has the button.");
    assert_has(spoken("rules"), "This is a tournament of 2 rounds");
}

TEST(nothing_offers_a_rebuy)
{
    const char *out = spoken("help;bet all;bet all;deal;stand;stand;show;bets");
    assert_has(out, "'bet lead'");
    assert_has(out, "The tournament is over. Type recap, rematch or quit.");
    assert_lacks(out, "rebuy");
}
