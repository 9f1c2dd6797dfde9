/* Whatever happens, the terminal is usable, and left as it was found. */
#include "term.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_restored(void)
{
    struct termios modes;
    tcgetattr(term.master, &modes);
    assert_int_equal(modes.c_lflag, term.modes_before.c_lflag);
    assert_int_equal(modes.c_iflag, term.modes_before.c_iflag);
    assert_int_equal(modes.c_oflag, term.modes_before.c_oflag);
    assert_false(term.alternate_screen);
    assert_false(term.mouse_on);
    assert_true(term.cursor_visible);
}

TEST(quitting_signals_and_crashes_restore_the_terminal)
{
    const int signals[] = {0, SIGINT, SIGTERM, SIGSEGV, SIGABRT, SIGQUIT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        term_shell(80, 24, "ulimit -c 0; exec felt craps");
        expect("[Roll r]");
        assert_true(term.alternate_screen);
        if (signals[i] == 0)
            term_type("q");
        kill(term.pid, signals[i]);
        const int status = term_end();
        assert_int_equal(WIFSIGNALED(status) ? WTERMSIG(status) : status, signals[i]);
        assert_restored();
    }
}

TEST(control_z_and_fg_work)
{
    term_shell(80, 24, "set -m; felt craps --dice 22 --speed off; echo stopped; read -r x; fg");
    term_type("r");
    expect("Point is 4");
    term_type("\032");
    expect("stopped");
    assert_restored();
    term_type("\n");
    expect("roll the point, 4");
    term_type(RIGHT);
    expect("[Play it out p]");
    term_quit("q");
    assert_restored();
}

/* The link is behind when the key comes, and answers only later. */
TEST(control_c_and_control_z_in_a_throw_leave_a_clean_prompt)
{
    const char *keys[] = {"\003", "\032"};
    const char *names[] = {"xterm-256color", "vt100"};
    for (int i = 0; i < 4; i++) {
        term_shell(80, 24,
                   phrase("set -m; trap : INT; TERM=%s felt craps --speed slow; echo prompt; "
                          "read -r typed; echo \"got ${#typed} keys\"; kill -9 %%1",
                          names[i / 2])
                       .text);
        expect("[Roll r]");
        term_answer(0);
        term_burst("\033[2;2R");
        term_type("r");
        expect("Space skips");
        term_type(keys[i % 2]);
        term_pause(100);
        while (term_answer(0), strstr(term_screen(), "prompt") == NULL)
            assert_true(term_pump(5000));
        term_burst("ls\n");
        expect("got 2 keys");
        assert_lacks(term_screen(), "Rolls");
        assert_restored();
        term_end();
    }
}

TEST(control_s_does_nothing)
{
    term_start("craps --dice 22 --speed off");
    term_type("\023r");
    expect("Point is 4");
    term_quit("q");
    assert_restored();
}

TEST(it_exits_when_the_terminal_goes_even_with_sighup_ignored)
{
    const char *calls[] = {"", "craps --players cpu,cpu --rounds 99", "craps --plain"};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        /* The shell stays as the session's leader and ignores the signal, so felt is sent none. */
        term_shell(80, 24, phrase("trap '' HUP; felt %s; exit 0", calls[i]).text);
        expect("raps");
        close(term.master);
        term.master = -1;
        assert_int_equal(term_end(), 0);
    }
}

TEST(resizing_asks_for_room_ignores_keys_and_comes_back)
{
    term_start("craps --dice 22,34 --speed slow");
    term_type("r");
    expect("Space skips");
    const int sizes[][2] = {{1, 1}, {200, 55}, {2, 60}, {90, 3}, {79, 24}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        term_resize(sizes[i][0], sizes[i][1]);
        term_pump(1000);
    }
    expect("80x24 is needed. This terminal is 79x24");
    term_type("r");
    term_pause(300);
    term_resize(80, 24);
    expect("roll the point, 4");
    assert_int_equal(term_find("[Roll r]").row, 23);
    term_quit("q");

    term_shell(40, 10, "exec felt");
    expect("80x24 is needed");
    term_resize(100, 30);
    expect("Blackjack, two players");
    term_quit("q");
}

TEST(it_plays_under_each_kind_of_terminal)
{
    const char *names[] = {"xterm-256color", "tmux-256color", "linux", "vt100"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        term_shell(
            80, 24,
            phrase("TERM=%s exec felt blackjack --cards K,9,Q,9 --speed off", names[i]).text);
        term_type(ENTER RIGHT LEFT ENTER "k");
        expect("20 beats 18");
        term_quit("q");
    }
}

TEST(a_terminal_that_cannot_move_its_cursor_gets_line_mode)
{
    const char *starts[] = {"TERM=dumb", "unset TERM;", "TERM=no-such-terminal"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        term_shell(80, 24, phrase("%s exec felt craps --dice 34", starts[i]).text);
        term_type("roll\n");
        expect("Player wins");
        term_quit("\004");
        assert_lacks(buffer_text(&term.bytes), "\033");
        assert_has(buffer_text(&term.bytes), "For the full screen, try TERM=xterm-256color.");
    }
}

TEST(ascii_is_pure)
{
    const char *starts[] = {"LC_ALL=C exec felt", "exec felt --ascii"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        term_shell(80, 24, phrase("%s --players Zoë,王 --speed fast --no-save", starts[i]).text);
        term_type(ENTER ENTER);
        expect("48 cards left");
        expect("Zoe");
        expect_gone("Space skips");
        term_quit("?qlqq" DOWN DOWN ENTER "r qq");
        for (size_t at = 0; at < term.bytes.length; at++)
            assert_in_range((uint8_t)term.bytes.bytes[at], 0, 127);
    }
}

TEST(no_color_is_honoured_and_the_highlight_still_shows)
{
    term_shell(80, 24, "NO_COLOR=1 exec felt blackjack --cards AH,2,3,4 --speed off");
    term_type(ENTER);
    expect("▸ Player 1 to play");
    assert_true(term_cell(term_find("[Hit d]")).attrs.reverse);
    for (VTermPos at = {0}; at.row < term.rows; at.row++)
        for (at.col = 0; at.col < term.columns; at.col++) {
            const VTermScreenCell cell = term_cell(at);
            assert_true(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) && VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
        }
    term_quit("q");
}

TEST(in_colour_no_cell_depends_on_the_terminals_own_background)
{
    term_start("blackjack --speed off");
    term_type(ENTER);
    expect("48 cards left");
    for (VTermPos at = {0}; at.row < term.rows; at.row++)
        for (at.col = 0; at.col < term.columns; at.col++) {
            const VTermScreenCell cell = term_cell(at);
            assert_false(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
        }
    term_quit("q");
}

TEST(an_unknown_xterm_and_a_direct_colour_terminal_get_the_full_look)
{
    const char *names[] = {"xterm-no-such", "xterm-direct", "tmux-direct"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        term_shell(80, 24, phrase("TERM=%s exec felt blackjack", names[i]).text);
        assert_int_equal(term_cell(term_find("NEAREST")).bg.indexed.idx, 22);
        term_quit("q");
    }
}

TEST(where_lines_are_two_columns_wide_it_draws_in_ascii)
{
    term_start("blackjack --players 王,Bo");
    expect("╭");
    assert_has(buffer_text(&term.bytes), "\033[6n");
    term_burst("\033[2;3R");
    expect_gone("╭");
    expect("王");
    term_quit("q");
}

TEST(a_stopped_game_can_be_killed)
{
    const char *between[] = {"", "bg; wait %1;"};
    for (int i = 0; i < COUNT_OF(between); i++) {
        term_shell(80, 24,
                   phrase("exec bash -mc 'felt craps; %s kill %%1; "
                          "while kill -0 %%1; do sleep 0.01; done; echo it has gone'",
                          between[i])
                       .text);
        expect("[Roll r]");
        term_type("\032");
        expect("it has gone");
        term_end();
        assert_restored();
    }
}

TEST(every_enter_both_backspaces_caps_lock_and_esc_work)
{
    term_start("--speed off --no-save --seed 1");
    term_choose("Blackjack, two players");
    term_type("OAnnxy\b\177\033OM");
    expect("Ann ");
    term_type(UP UP "\n"
                    "E");
    expect("Ann has a natural 21.");
    term_burst("\033[1;5P");
    expect("does nothing here");
    term_type("\033Q");
    expect("Blackjack, two players");
    term_quit("Q");
}

TEST(the_real_cursor_rests_on_the_highlighted_item)
{
    term_start("--speed off");
    term_expect_cursor("The Tour");
    term_type(DOWN DOWN DOWN DOWN ENTER RIGHT);
    expect("[Play it out p]");
    term_expect_cursor("Play it out");
    term_quit("qq");
}

static long context_switches(void)
{
    const char *key = "\nvoluntary_ctxt_switches:";
    return strtol(strstr(read_file(phrase("/proc/%d/status", term.pid).text), key) + strlen(key),
                  NULL, 10);
}

static void check_that_it_sleeps_until(const char *leaving)
{
    while (term_pump(200) ||
           strstr(read_file(phrase("/proc/%d/stat", term.pid).text), ") S") == NULL) {
    }
    const long before = context_switches();
    assert_false(term_pump(1100));
    assert_int_equal(context_switches(), before);
    term_quit(leaving);
}

static void check_that_it_sleeps(void)
{
    check_that_it_sleeps_until("q");
}

TEST(idle_it_neither_wakes_nor_writes)
{
    term_start("craps --dice 34 --speed fast");
    term_type("r");
    expect("Seven, a winner!");
    check_that_it_sleeps();
}

TEST(it_sleeps_once_the_stars_of_a_stop_have_landed)
{
    term_shell(80, 24,
               ". \"$FELT_SOURCE/tests/screens/stage.sh\"; setting 'speed = fast'; "
               "last_hand_with_ned 3 K,T,Q,9");
    expect("hit or stand?");
    term_type("s");
    expect("Press Enter for the result.");
    term_pause(400);
    term_type(ENTER);
    expect("That earns 3 stars.");
    term_pause(800);
    check_that_it_sleeps_until("qq");
}

TEST(it_sleeps_again_once_the_watching_has_stopped)
{
    term_start("craps --dice 34,34,34,34 --speed off");
    term_type("v");
    expect("Seven, a winner!");
    term_type("x");
    expect("Roll r");
    check_that_it_sleeps();
}
