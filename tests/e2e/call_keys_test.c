/* The call line, Pick a bet and the calls' hotkeys, in the hands of a quick or careless player. */
#include "term.h"

#include <string.h>

#define TABLE "craps --casino --speed off "
#define HOME "\033OH"
#define ERASE "\177"
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"

static void call(const char *keys, const char *staked)
{
    enum { MOST_KEYS = 3 };
    assert_in_range(strlen(keys), 1, MOST_KEYS);
    term_type(keys);
    expect(staked);
}

TEST(a_regular_plays_two_shooters_at_three_keys_a_call)
{
    term_start(TABLE "--min 15 --dice 22,33,16,13,44,25");
    for (int32_t shooter = 0; shooter < 2; shooter++) {
        call("k1", "on the table    $15");
        call("r", "point 4");
        call("0", "on the table    $60");
        call("k3", "on the table   $126");
        call("r", "Press (double) p");
        call("p", "on the table   $144");
        call("d", "on the table    $60");
        call("r", "Seven out");
    }
    term_quit("qq");
}

TEST(tab_lists_its_choices_and_goes_through_them)
{
    term_start(TABLE);
    term_type("/hard\t");
    expect(" hardways  hard ");
    term_type("\t");
    expect("[hardways]");
    term_type(" 8");
    expect("Props +$8");
    term_type(HOME "take ");
    expect("Call: take hardways 8");
    expect_gone("Props +$8");
    term_quit("\033q");
}

TEST(a_paste_is_text_and_makes_no_call_by_itself)
{
    term_start(TABLE);
    term_type(":");
    term_burst("\033[200~６６ inside\r\033[201~");
    expect("Costs $66, leaving $934");
    expect("+$18");
    expect("on the table     $0");
    term_type(ENTER "/undo");
    expect("Returns $66, making $1,000");
    term_quit("\033q");
}

TEST(a_double_tap_does_not_fall_through_to_the_table)
{
    term_start(TABLE "--dice 22");
    term_burst("kk" ENTER ENTER);
    expect("A double tap counts once");
    expect("on the table     $5");
    term_burst("//field 5" ENTER ENTER);
    expect("on the table    $10");
    term_settle();
    expect("on the table    $10");
    term_quit("q");
}

TEST(press_waits_for_the_dice_but_the_call_line_does_not)
{
    term_start("craps --casino --speed slow --dice 22,33,44");
    term_type("k6r");
    term_burst("/");
    expect("Call:");
    term_type("\033");
    expect_gone("Call:");
    term_burst("rp");
    expect("That key came early");
    expect("on the table    $12");
    term_type("p");
    expect("on the table    $18");
    term_quit("qq");
}

TEST(a_refused_quick_bet_stays_open_with_its_reason)
{
    term_start(TABLE);
    term_type("kd");
    expect("There is no place or buy bet to take down.");
    expect("Pick a bet ─");
    term_quit("qq");
}

TEST(off_and_on_again_leaves_a_bet_asleep_on_the_come_out)
{
    term_start(TABLE "--dice 22,13");
    term_type("r]]]" ENTER ENTER ERASE ".");
    expect("$6 off");
    term_type(".");
    expect_gone("$6 off");
    term_type("r");
    expect("$6 off");
    term_quit("qq");
}

TEST(buttons_that_do_not_fit_go_into_the_menu)
{
    term_start(TABLE "--players Ann,Bo --dice 22,33");
    term_type("rk3k8r");
    expect("Press (double) p");
    expect("Repeat for all e");
    expect("More m");
    expect_gone("Take bets down d");
    term_resize(150, 42);
    expect("Take bets down d");
    term_resize(80, 24);
    expect_gone("Take bets down d");
    term_type("m");
    expect(" Take bets down  ");
    term_quit("qqq");
}

TEST(a_move_in_quick_bets_is_cheap_to_send)
{
    enum { MOVES = 15, MOST_BYTES = 1500 };
    term_shell(200, 55, "exec felt " TABLE "--dice 22");
    term_type(ENTER "rk");
    expect("Pick a bet ─");
    for (int32_t i = 0; i < MOVES; i++) {
        term_settle();
        const size_t before = term.bytes.length;
        term_type(DOWN);
        term_settle();
        assert_in_range(term.bytes.length - before, 1, MOST_BYTES);
    }
    term_quit("qqq");
}

TEST(quick_bets_answer_the_keys_of_every_list)
{
    term_start(TABLE);
    term_type("k");
    expect("▸1 Pass line");
    term_burst(PAGE_DOWN);
    expect("▸s Rebet");
    term_type(DOWN DOWN);
    expect("▸2 Full odds");
    term_burst(PAGE_UP);
    expect("▸1 Pass line");
    term_type(" ");
    expect("on the table     $5");
    term_quit("qq");
}

TEST(the_list_of_systems_answers_them_too)
{
    term_start(TABLE "--players Ann,cpu");
    term_type("y");
    expect("fired after the last roll");
    term_burst(PAGE_DOWN);
    expect("let it bet for me");
    term_burst(PAGE_UP);
    expect("fired after the last roll");
    term_quit("qq");
}
