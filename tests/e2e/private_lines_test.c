/* A hidden card in line mode, with two people at one terminal. */
#include "term.h"

#include <signal.h>
#include <sys/wait.h>

#define CALL "blackjack --plain --hole --speed off --seed 1 --cards KS,9H,6D,7C,2C --players "

static void peek_at(int columns, int rows)
{
    term_shell(columns, rows, "exec felt " CALL "Ann,Bo");
    expect("leads.");
    term_burst("deal\n");
    expect("stand?");
    term_burst("peek\n");
    expect("spades");
    expect("shown.");
}

static void assert_erased(void)
{
    expect_gone("spades");
    expect_gone("16");
    expect_gone("look away");
}

/* Only at the end, since the line editor has modes of its own. */
static void assert_modes_restored(void)
{
    struct termios modes;
    tcgetattr(term.slave, &modes);
    assert_int_equal(modes.c_lflag, term.modes_before.c_lflag);
}

TEST(a_peek_is_announced_and_erased_before_the_turn_passes)
{
    peek_at(80, 24);
    assert_int_equal(term_find("Bo, look away").row + 1, term_find("Ann, your hidden card").row);
    term_burst("hit\n");
    expect("Bo, you show 7");
    assert_erased();
    assert_int_equal(term_find("peek").row + 1, term_find("Ann draws").row - 1);
    term_quit("quit\n");
    assert_modes_restored();
}

TEST(a_hint_that_knows_the_card_is_erased_too)
{
    peek_at(80, 24);
    term_burst("hint\n");
    expect("Estimated gain");
    expect_gone("spades");
    term_burst("\n");
    expect_gone("Estimated gain");
    assert_erased();
    term_quit("quit\n");
}

TEST(a_peek_that_has_wrapped_and_scrolled_is_erased_whatever_is_typed)
{
    peek_at(24, 14);
    term_burst(phrase("%0200d\n\n\n\nstand\n", 0).text);
    expect("Ann stands");
    assert_erased();
    const char *after = strstr(buffer_text(&term.bytes), "shown.");
    assert_true(strstr(after, "\033[2K") < strstr(after, "000"));
    term_quit("quit\n");
}

TEST(no_editing_key_moves_a_peek_or_brings_it_back)
{
    peek_at(80, 24);
    const size_t shown = term.bytes.length;
    term_burst("\033[A\033[A\014\022");
    term_pause(50);
    term_burst("\025hit\n");
    expect("Bo, you show 7");
    assert_erased();
    term_burst("\014\033[A\025");
    term_quit("quit\n");
    assert_lacks(buffer_text(&term.bytes) + shown, "spades");
}

TEST(a_peek_taller_than_the_window_is_erased_from_the_scrollback)
{
    term_shell(20, 4, "exec felt " CALL "Ann,Bo");
    term_burst("deal\npeek\nquit\n");
    term_end();
    assert_has(strstr(buffer_text(&term.bytes), "spades"), "\033[3J");
}

TEST(a_peek_is_erased_however_the_game_is_left)
{
    const char *ways[] = {"quit\n", "\004", "\003"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        peek_at(80, 24);
        term_burst(ways[i]);
        const int status = term_end();
        assert_true(ways[i][0] == '\003' ? WTERMSIG(status) == SIGINT : status == 0);
        assert_erased();
        assert_modes_restored();
        expect("Ann gets a card face down");
    }
}

TEST(nothing_is_erased_through_a_pipe_or_against_the_computer)
{
    const char *out = lines(CALL "Ann,Bo", "deal;peek;hit");
    assert_has(out, "king of spades");
    assert_lacks(out, "\033");
    assert_lacks(out, "look away");
    term_start(CALL "Ann,cpu");
    term_quit("deal\npeek\nquit\n");
    expect("king of spades");
}
