/* The lobby and the two classic tables, played by keys. */
#include "term.h"

TEST(a_newcomer_is_playing_in_three_keys)
{
    term_start("--speed off");
    expect("The Tour");
    term_type(ENTER ENTER);
    expect("[Play]");
    term_type(ENTER);
    expect("The Back Room · 3 lives");
    term_quit("qqq");
}

TEST(a_match_is_played_through_with_arrows_and_enter)
{
    term_start("blackjack --players Ann,Bo --rounds 2 --speed off --cards K,9,6,9,4,Q,Q,5,5,9,7");
    term_type(ENTER);
    expect("▸ Ann to play");
    term_type(ENTER);
    expect("▸ Bo to play");
    term_type(RIGHT ENTER);
    expect("Bo, stand on 18?");
    term_type(RIGHT ENTER ENTER);
    expect("Ann wins: 20 beats 18.");
    term_type(ENTER);
    expect("round 2 of 2");
    term_type(LEFT ENTER LEFT ENTER);
    expect("Ann, hit on 15?");
    term_type(RIGHT ENTER);
    expect("Ann wins the match, 2 : 0");
    expect("both bust, but 22 is nearer to 21");
    term_pause(900); /* Sooner, it would be taken as meant for the game. */
    term_type(ENTER);
    expect("Deal round 1: Bo leads");
    term_type(LEFT ENTER UP UP ENTER);
    term_quit("");
}

TEST(the_first_players_key_does_not_answer_for_the_second)
{
    term_start("blackjack --players Ann,Bo --speed off --cards 2,3,4,5,6");
    term_type("e");
    expect("▸ Ann to play");
    term_burst("\r\n");
    term_type("x");
    expect("'x' does nothing here");
    expect("▸ Bo to play");
    expect("47 cards left");
    term_quit("q");
}

TEST(a_deal_is_shown_once_and_card_by_card)
{
    term_start("blackjack --players Ann,Bo --cards AS,2H,3C,4D");
    term_type(ENTER);
    expect("51 cards left");
    assert_lacks(term_screen(), "2♥");
    expect("50 cards left");
    expect("hit or stand?");
    term_type("l");
    expect("· Log");
    term_settle();
    assert_int_equal(count_of_text(term_screen(), "gets A♠"), 1);
    assert_int_equal(count_of_text(term_screen(), " gets "), 4);
    term_quit("qq");
}

TEST(dice_tumble_through_many_frames_and_tell_nothing_early)
{
    static Buffer last;
    int frames = 0;
    term_start("craps --dice 34 --speed slow");
    expect("[Roll r]");
    term_type("r");
    while (term_pump(30000) && strstr(term_screen(), "rolled 3 + 4") == NULL) {
        assert_lacks(term_screen(), "winner");
        assert_lacks(term_screen(), "Player wins");
        frames += strcmp(term_screen(), buffer_text(&last)) != 0;
        buffer_clear(&last);
        buffer_add(&last, "%s", term_screen());
    }
    assert_true(frames >= 12);
    expect("Seven, a winner!");
    expect("Player wins");
    term_quit("q");
}

TEST(the_computer_thinks_over_a_close_decision_and_not_over_an_easy_one)
{
    term_start("blackjack --players cpu,Ann --cards K,K,5,2");
    expect("[Deal e]");
    term_burst("e ");
    expect("CPU is thinking");
    term_quit("q");

    term_start("blackjack --players cpu,Ann --cards K,5,Q,5");
    expect("[Deal e]");
    term_burst("e ");
    expect("CPU stands on 20");
    assert_lacks(buffer_text(&term.bytes), "thinking");
    term_quit("q");
}

TEST(set_up_takes_names_seats_rounds_and_a_seed)
{
    term_start("--speed off");
    expect("Blackjack, two players");
    term_choose("Blackjack, two players");
    term_type(RIGHT "Zoë" ENTER RIGHT DOWN "3 rounds" ENTER DOWN "4x" ENTER);
    expect("'4x' is not a seed");
    term_type("\177"
              "2" ENTER ENTER);
    expect("round 1 of 3 · seed 42");
    expect("CPU easy");
    expect("Deal round 1: Zoë leads.");
    term_quit("qq");
}

TEST(a_typed_number_that_is_accepted_gets_no_error)
{
    term_start("");
    term_choose("Blackjack, two players");
    term_type(RIGHT DOWN DOWN "12" ENTER);
    expect("stays face down");
    expect("◂ first to 12");
    term_quit("\033q");
}

TEST(wide_and_accented_names_line_up)
{
    term_start("craps --players 王小明,Zoe\xcc\x88,Bo --dice 34,34,34,34,34,34 --speed off");
    term_type("rprprp");
    expect("round 3");
    term_settle();
    const VTermPos heading = term_find("won");
    for (int seat = 0; seat < 3; seat++)
        assert_int_equal(
            term_cell((VTermPos){heading.row + 1 + 2 * seat, heading.col + 2}).chars[0], '2');
    term_quit("q");
}

TEST(help_and_the_log_open_and_scroll)
{
    term_start("craps --seed 42 --speed off");
    term_type("?");
    expect("The first roll is the come-out");
    term_type("\033OF");
    expect("To rebind a key");
    term_type("qprprprprprprprpl");
    expect("Craps · Log");
    term_type("\033OH");
    expect("lines 1 to");
    term_quit("qq");
}

TEST(a_template_overrides_the_built_in_face_at_any_size)
{
    write_file("art/cards/king.txt", "+---------+\n|%@       |\n| MY KING |\n|         |\n|        "
                                     " |\n|         |\n+---------+\n");
    term_shell(160, 50, "exec felt blackjack --assets art --cards KH,2,3,4 --speed off");
    term_type(ENTER);
    expect("MY KING");
    term_quit("q");
}

TEST(the_table_shows_one_set_of_keys_no_log_and_no_hints_that_more_repeats)
{
    term_start("blackjack --speed off --players Ann,Bo --cards 2,3,4,5,2,2");
    term_type("e");
    expect("Hit d");
    expect("Stand f");
    term_type("h");
    expect("Hit j");
    expect("Stand k");
    term_settle();
    assert_lacks(term_screen(), "Log");
    assert_lacks(term_screen(), "help");
    term_quit("q");

    term_start("craps --casino --speed off");
    expect("q leave");
    term_type("m");
    expect("Help");
    expect("Leave"); /* For someone who uses only the arrows. */
    term_quit("\033q");
}

TEST(a_seed_is_in_the_title_only_if_the_player_gave_it_and_always_in_the_menu)
{
    term_start("craps --speed off --seed 77");
    expect("seed 77");
    term_quit("q");

    term_start("craps --speed off");
    expect("Roll r");
    assert_lacks(term_screen(), "seed");
    term_type("m");
    expect("seed ");
    term_quit("\033q");
}

TEST(what_is_said_of_a_key_never_covers_the_result)
{
    const char *const keys[] = {"z", "h", "\033[15~", "\033[200~e\033[201~"};
    const char *const said[] = {"'z' does nothing", "deal", "That key does", "pasted text"};
    term_start("blackjack --speed off --players Ann,Bo --cards T,9,T,9");
    term_type("efk");
    expect("Deal e");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        term_burst(keys[i]);
        expect(said[i]);
        term_settle();
        assert_has(term_screen(), "Ann wins");
    }
    term_quit("q");
}

TEST(a_screen_reader_hears_the_point_in_the_prompt_and_the_screen_says_it_once)
{
    assert_has(lines("craps --casino --dice 4+5", "roll"), "The point is 9. Player has");
    term_start("craps --casino --speed off --dice 4+5");
    term_type("r");
    expect("bet or roll");
    expect("The point is 9");
    term_settle();
    assert_int_equal(count_of_text(term_screen(), "The point is 9"), 1);
    term_quit("q");
}
