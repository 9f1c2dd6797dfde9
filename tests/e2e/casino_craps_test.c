#include "term.h"

TEST(a_pass_bet_takes_odds_and_is_paid)
{
    term_start("craps --casino --speed off --dice 22,55,13");
    expect("Pays 1:1. House edge 1.41%. Enter adds $5.");
    term_type(ENTER "rof" UP ENTER);
    expect("on the table    $25");
    expect(" 7    -$15");
    term_type("r");
    expect("Player's come bet moves to the 10");
    term_type("r");
    expect("4, the point is made: +$35 on 2 bets.");
    expect("$1,030");
    term_type("l");
    expect("Player wins $30 on odds");
    term_type("qa");
    expect("on the table    $10");
    term_type("u");
    expect("on the table     $5");
    term_quit("qq");
}

TEST(enter_offers_what_pays_evenly_and_off_bets_look_off)
{
    term_start("craps --casino --speed off");
    term_type("]]]");
    expect("Place 6: wins if 6 comes before 7.");
    term_type(ENTER "3" ENTER);
    expect("place off");
    expect("place 6           $36");
    term_type("t7.5" ENTER);
    expect("whole dollars");
    term_type("t18" ENTER);
    expect("place 6           $18");
    term_type("-");
    expect_gone("place off");
    term_type(UP UP);
    expect("These odds need a bet that has travelled");
    term_quit("q");
}

TEST(side_bets_show_their_marks_and_seats_take_turns)
{
    term_start("craps --casino --speed off --dice 12 --players Ann,cpu,Bo");
    expect("pass-odds");
    term_type("n\t" RIGHT RIGHT ENTER "r");
    expect("▸ Bo bets");
    expect("3★");
    expect("Bo's small bet marks the 3");
    term_type(ENTER);
    expect("locked");
    term_quit("qq");
}

TEST(the_arrows_and_enter_alone_bet_take_and_roll)
{
    term_start("craps --casino --speed off --dice 56");
    term_type(ENTER DOWN RIGHT RIGHT RIGHT RIGHT ENTER LEFT LEFT LEFT LEFT UP);
    expect("Enter takes it");
    term_type(ENTER);
    expect("on the table     $0");
    term_type(DOWN DOWN ENTER);
    expect("Yo eleven");
    term_quit("q");
}

TEST(the_buttons_act_on_the_spot_last_bet_on)
{
    term_start("craps --casino --speed off");
    term_type(ENTER "]" UP UP UP UP ENTER);
    expect("on the table    $45");
    term_type(DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN "t");
    expect("Lay 4 should hold $");
    term_click("Esc cancel");
    expect_gone("should hold");
    term_quit("q");
}

TEST(each_seat_sees_what_a_roll_won_or_lost_it)
{
    lines("craps --casino --players Ann,Bo,cpu,cpu,cpu,Cy --dice 34 --save game",
          "bet pass 10;seat Bo;bet dont-pass 25;seat Cy;bet world 5");
    term_start("resume game --speed off");
    term_type("r");
    const char *gains[] = {"+$10 $1,010", "-$25 $975", "+$5 $1,000", "even $1,000",
                           "7, a natural: even on 1 bet for Cy."};
    for (int i = 0; i < COUNT_OF(gains); i++)
        expect(gains[i]);
    term_quit("qq");
}

static void mouse(int button, const char *text)
{
    const VTermPos at = term_find(text);
    term_burst(phrase("\033[<%d;%d;%dM", button, at.col + 1, at.row + 1).text);
}

TEST(pointing_explains_a_click_adds_a_chip_and_a_right_click_takes_one)
{
    enum { CLICK = 0, RIGHT_CLICK = 2, POINT = 35 };
    term_start("craps --casino --speed off");
    expect("SIX");
    mouse(POINT, "SIX");
    expect("Place 6: wins");
    expect("on the table     $0");
    mouse(CLICK, "SIX");
    expect("$6 off");
    mouse(CLICK, "SIX");
    expect("on the table    $12");
    mouse(RIGHT_CLICK, "SIX");
    expect("on the table     $6");
    mouse(RIGHT_CLICK, "SIX");
    expect("on the table     $0");
    term_quit("q");
}

TEST(each_moment_has_its_word_and_the_shooters_rolls_are_counted)
{
    term_start("craps --casino --speed off --dice 34,11,22,13,33,52");
    term_type(ENTER "r");
    expect("N A T U R A L !");
    term_type("ar");
    expect("C R A P S");
    term_type("arr");
    expect("W I N N E R !");
    term_type("ar");
    expect("5 by Player");
    term_type("or");
    expect("S E V E N   O U T");
    expect("Seven out: -$30 on 2 bets.");
    expect("7+ 2- 4 4+ 6 7-");
    expect("0 by Player");
    term_quit("qq");
}

TEST(a_bet_out_of_view_shows_on_its_tab_until_the_window_has_room_for_it)
{
    term_start("craps --casino --speed off");
    term_type(ENTER "\t3" ENTER);
    expect("Main $5");
    term_type("\t");
    expect("Props $25");
    term_type(UP);
    expect("three pages");
    term_resize(150, 42);
    expect("ANY SEVEN");
    expect("Hop 1-1: ");
    expect_gone("Props");
    term_quit("q");
}

TEST(a_table_of_computers_offers_only_what_can_be_done)
{
    assert_has(lines("craps --casino --players cpu --json", ""), "\"legal\": [\"roll\", \"seat\"]");
    const Outcome outcome = shell("felt craps --casino --players cpu --bankroll 3");
    assert_has(outcome.err, "below the minimum bet");
    assert_int_equal(outcome.status, 2);
}

TEST(going_broke_puts_the_highlight_on_rebuy)
{
    term_start("craps --casino --speed off --bankroll 5 --dice 66");
    term_type(ENTER "r");
    expect("[Rebuy b]");
    term_type(ENTER);
    expect("Player rebuys for $5");
    term_quit("qq");
}

TEST(casino_craps_saves_and_resumes_with_its_rules_and_undo)
{
    lines("craps --casino --odds 10 --field 3 --dice 22,66 --save game",
          "bet pass 10;roll;bet odds 100;bet field 10;bet two 5");
    assert_has(last_state(lines("resume game --json", "undo;roll")),
               "\"bankroll\": 92000, \"staked\": 11000");
    assert_has(lines("replay game", ""), "Player wins $30 on field");
}

/* The first `text` lies in the row that starts with `heading`, and in the box of `number`. */
static void expect_in_box(const char *text, const char *heading, const char *number)
{
    expect(text);
    assert_int_equal(term_find(text).row, term_find(heading).row);
    assert_in_range(term_find(text).col - term_find(number).col + 3, 0, 6);
}

TEST(a_bet_on_a_number_lies_in_the_row_of_its_kind)
{
    lines("craps --casino --dice 22,33,44 --save game",
          "roll;bet come 7;roll;bet come-odds 6 15;bet place 6 18;bet buy 6 21;bet lay 6 48");
    term_start("resume game --speed off --ascii --no-color");
    expect_in_box("$18", "|place", "SIX");
    expect_in_box("$21", "|buy", "SIX");
    expect_in_box("$48", "|lay", "SIX");
    expect_in_box("$7+$15", "|come+odds", "SIX");
    term_quit("q");
}

TEST(a_bet_that_is_off_says_so_without_colour)
{
    lines("craps --casino --players Ann,Bo --save game",
          "bet place 6 6;bet buy 9 20;seat Bo;bet place 9 5;work place 9 on");
    term_start("resume game --speed off --ascii --no-color");
    expect("|buy off");
    expect_in_box("A6 off", "|place  ", "SIX");
    expect_in_box("B $5", "|place  ", "NINE");
    expect("Bets off");
    assert_true(term_find("place 9").row < term_find("Bets off").row);
    assert_true(term_find("place 6").row > term_find("Bets off").row);
    term_quit("q");
}

TEST(the_panel_gives_the_amounts_of_a_crowded_spot_before_any_other)
{
    lines("craps --casino --players Ann,Bo,Cy,Di --dice 22 --save game",
          "bet pass 5;roll;bet across 32;bet come 5;bet field 5;bet dont-come 5;bet lay 9 30;"
          "bet lay 10 40;seat Bo;bet place 10 15;seat Cy;bet place 10 25;seat Di;bet place 10 35");
    term_start("resume game --speed off --ascii --no-color");
    expect("A  B  C  D");
    expect("place 10   5 15 25 35");
    expect("more on the table");
    term_quit("q");
}

TEST(amounts_too_wide_for_columns_get_a_row_each)
{
    lines("craps --casino --players Ann,Bo,Cy,Di,Ed --bankroll 9000 --dice 22 --save game",
          "bet field 1001;seat Bo;bet field 1002;seat Cy;bet field 1003;seat Di;bet field 1004;"
          "seat Ed;bet field 1005");
    term_start("resume game --speed off");
    expect("A field          1001");
    expect("E field          1005");
    term_quit("q");
}

TEST(a_hardway_keeps_its_name_above_its_chips)
{
    lines("craps --casino --save game", "bet hard 10 7;bet hop 23 4");
    term_start("resume game --speed off --ascii --no-color");
    term_type("\t");
    expect("HARD 10 7:1");
    assert_int_equal(term_find("$7 off").row, term_find("HARD 10").row + 1);
    expect("|  HARD 8 9:1  |");
    term_type("\t");
    expect("2+3($4)");
    term_quit("q");
}

TEST(only_the_buttons_that_can_be_used_are_shown)
{
    term_start("craps --casino --speed off --dice 22");
    expect("Roll r   Pick a bet k   Type a bet /");
    term_type(ENTER "r");
    expect("Add odds o");
    term_type("o");
    expect_gone("Add odds");
    term_quit("qq");
}
