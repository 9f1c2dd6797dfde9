/* Keys that would throw a hand away, through habit or a highlight. */
#include "term.h"

#define DUEL "blackjack --speed off --players Ann,Bo "
#define CASINO "blackjack --casino --speed off --seed 1 "

static void start_and_deal(const char *arguments)
{
    term_start(arguments);
    term_type("e");
    expect("Hit ");
}

TEST(just_after_the_turn_passes_any_hit_that_can_bust_asks)
{
    start_and_deal(DUEL "--cards K,T,5,6,6,9");
    term_type("hh");
    expect("Bo, hit on 16?");
    term_click("Hit y");
    expect("21 beats a bust 25");
    term_quit("q");

    start_and_deal(DUEL "--cards 2,A,3,5,4,9");
    term_type("hh");
    expect("46 cards left");
    term_quit("q");

    term_start(CASINO "--players Ann,Bo --cards T,T,5,8,2,9");
    term_type("eesh");
    expect("Bo, hit on 12?");
    term_quit("\033q");
}

TEST(doubling_hard_12_or_more_asks_first)
{
    start_and_deal(CASINO "--cards T,5,8,9,3");
    term_type("d");
    expect("double the bet on 18?");
    term_type("d" ENTER);
    expect("you have 18");
    term_click("Double d");
    expect("double the bet on 18?");
    term_click("Double d");
    expect("Deal e");
    term_quit("qq");

    start_and_deal(CASINO "--cards A,5,7,9,3");
    term_type("d");
    expect("Deal e");
    term_quit("qq");
}

/* Four rounds take the aces, the twos and most of the tens. */
TEST(a_double_that_the_coach_would_make_does_not_ask)
{
    term_start(CASINO "--decks 1 --cards 2,T,2,T,A,A,2,J,2,J,A,A,T,T,J,J,Q,Q,Q,Q,8,6,4,K,9,K");
    term_type("ehhsehhsesese");
    expect("you have 12 against a 6");
    term_type("d");
    expect("Deal e");
    term_quit("qq");
}

TEST(in_mid_hand_the_other_tables_keys_say_what_the_keys_are)
{
    start_and_deal(CASINO "--cards T,6,5,8");
    term_type("f");
    expect("The keys here are h to hit and s to stand.");
    term_type("k");
    expect("Hi-Lo count");
    term_type("j");
    expect("The keys here are h to hit and s to stand. Lessons open between rounds.");
    term_type("m");
    expect("Strategy chart");
    term_settle();
    assert_lacks(term_screen(), "A lesson");
    term_type("\033sj");
    expect("Lesson:");
    term_quit("qqq");

    term_start(CASINO "--cards T,A,5,8");
    term_type("ej");
    expect("The keys here are n to decline and i to insure.");
    term_quit("q");

    start_and_deal("blackjack --speed off --players Ann,cpu --cards 2,3,4,5");
    term_type("d");
    expect("The keys here are h to hit and s to stand.");
    term_quit("q");
}

TEST(a_craps_lesson_waits_until_the_point_is_off)
{
    term_start("craps --casino --speed off --dice 22,22");
    term_type("rj");
    expect("Lessons open when the point is off.");
    term_type("rj");
    expect("Lesson:");
    term_quit("qqq");
}

TEST(each_person_is_asked_for_a_first_bet_and_then_one_key_deals)
{
    term_start(CASINO "--players Ann,cpu,Bo --cards T,T,T,T,T,T,T,9");
    expect("Ann, you have $1,000. What is your bet?");
    term_type("3");
    expect("[Bet $25 e]");
    term_type(ENTER);
    expect("Bo, you have $1,000. What is your bet?");
    term_type("4");
    expect("[Bet $100 and deal e]");
    term_type(ENTER "ss");
    expect("[Deal e]");
    expect("Change Ann's bet n");
    term_type("n" UP);
    expect("Change Bo's bet n");
    expect("next $30");
    term_type("e");
    expect("bet $30");
    expect("bet $100");
    expect_gone("Deal e");
    term_quit("qq");
}

TEST(the_highlight_is_never_on_a_certain_loss)
{
    const char *hands[] = {"T,T,8,6", "T,T,T,9"};
    for (int i = 0; i < COUNT_OF(hands); i++) {
        start_and_deal(phrase(DUEL "--cards %s", hands[i]).text);
        term_type("f");
        expect("Bo, you have");
        expect("[Hit j]");
        term_type("s");
        expect("Bo, stand on");
        term_quit("\033q");
    }
    /* Behind a hand that has yet to stand. */
    start_and_deal(DUEL "--cards T,T,7,9");
    expect("[Hit d]");
    term_quit("q");
}

TEST(a_sure_win_is_named_and_highlighted)
{
    start_and_deal(DUEL "--cards T,5,6,3,K");
    term_type("d");
    expect("Bo, you have 8: stand to win.");
    expect("[Stand to win k]");
    term_type("s");
    expect("Bo wins");
    term_quit("q");

    /* The highlight does not stay on Hit once the hand is ahead. */
    start_and_deal(DUEL "--cards T,5,3,4,6");
    term_type("fj");
    expect("[Stand to win k]");
    term_quit("q");
    assert_has(lines("blackjack --players Ann,Bo --cards T,5,6,3,K", "deal;hit"),
               "Bo, you have 8: stand to win.");
}

TEST(casino_craps_always_shows_how_to_pass_the_betting)
{
    const char *players[] = {"Ann,Bo", "Bartholomew-Maximilian,Bo,cpu,cpu:easy"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        term_start(phrase("craps --casino --speed off --players %s", players[i]).text);
        expect("n next seat");
        term_click("n next seat");
        expect("Bo bets");
        expect("n next seat");
        term_quit("q");
    }
}

TEST(the_counts_move_is_no_mistake_in_line_mode_or_on_screen)
{
    const char *out =
        lines("blackjack --casino --coach mistakes --cards A,2,7,8", "deal;count;double");
    assert_has(out, "The count says double from +0, not stand. The cards dealt favour stand");
    assert_has(out, "double is right by the count");
    assert_lacks(out, "cost");
    start_and_deal(CASINO "--coach always --cards A,2,7,8");
    expect("The cards dealt");
    term_type("d");
    expect("double is right by the count");
    expect("1 / 1");
    term_quit("qq");
}

TEST(a_play_that_is_right_only_between_two_counts_has_both)
{
    const char *call = "odds blackjack --casino --decks 1 --soft17 hit --indexes";
    const char *text = lines(call, "");
    assert_has(text, "Hard 15: surrender from +7 v 8, +2 v 9, -1 v T, -2 v A.");
    assert_has(text, "A pair of 7s: surrender from +2 v 9, -2 v T, -4 v A.");
    assert_has(text, "A pair of 7s: surrender below +7 v A.");
    assert_has(lines(phrase("%s --json", call).text, ""),
               "\"reverse_indexes\": [{\"hand\": \"8,8\"");
}
