/* Frames: which one a press belongs to, and what they ask of the link and of the colour pairs. */
#include "term.h"

#define IGNORED "That click was ignored"

/* The player sees all that has been sent. */
static void catch_up(void)
{
    do {
        term_answer(0);
        term_settle();
    } while (term.receipts_given < term.receipts_asked);
}

/* From here on the link lags until `catch_up`. */
static void start_on_a_link(const char *arguments)
{
    term_shell(100, 30, phrase("exec felt %s --no-save", arguments).text);
    expect("felt");
    catch_up();
}

static Phrase click_on(const char *text)
{
    return term_mouse(0, term_find(text));
}

TEST(a_click_that_comes_with_a_key_is_not_given_to_the_screen_that_the_key_opens)
{
    term_shell(100, 30, "exec felt craps --casino");
    expect("Score");
    term_burst("y\033[<0;30;7M");
    expect("Betting systems");
    expect(IGNORED);
    term_quit("qq");
}

TEST(a_second_click_is_not_given_to_the_screen_that_the_first_opens)
{
    term_shell(80, 24, ". \"$FELT_SOURCE/tests/screens/stage.sh\"; with_history; exec felt");
    term_burst(phrase("%s%s", click_on("Statistics").text, click_on("Statistics").text).text);
    expect("Personal records");
    expect(IGNORED);
    term_quit("qq");
}

TEST(a_click_made_before_a_screen_has_arrived_is_dropped)
{
    start_on_a_link("--speed off");
    term_click("Casino craps");
    term_click("F I E L D");
    expect(IGNORED);
    expect("on the table     $0");
    catch_up();
    term_click("F I E L D");
    expect("on the table     $5");
}

TEST(on_a_lagging_link_a_click_counts_where_nothing_has_changed)
{
    start_on_a_link("craps --casino --speed off");
    const Phrase field = click_on("F I E L D");
    term_click("$25");
    term_burst(field.text);
    expect("on the table    $25");
    term_burst(field.text);
    expect("on the table    $50");
    term_click("Undo u"); /* It came with the first bet, which has not been seen. */
    expect(IGNORED);
    expect("on the table    $50");
}

TEST(a_click_is_dropped_if_a_key_has_put_something_else_in_its_place)
{
    term_start("craps --casino --speed off");
    term_burst(phrase("\t%s", click_on("F I E L D").text).text);
    expect(IGNORED);
    expect("on the table     $0");
}

TEST(keys_may_be_typed_ahead_of_the_screens_that_they_open)
{
    start_on_a_link("craps --casino --speed off");
    term_burst("/field 25" ENTER "k1");
    expect("on the table    $30");
}

TEST(a_question_that_nobody_expected_is_answered_only_once_it_is_seen)
{
    start_on_a_link("blackjack --speed off --players Ann,Bo --cards K,T,5,9,6,9");
    term_type("edh");
    expect("Bo, hit on");
    term_type("y");
    expect("it came before this question");
    catch_up();
    term_type("y");
    expect("21 beats a bust 28");
}

TEST(a_key_made_while_the_cards_were_still_moving_on_view_only_skips)
{
    start_on_a_link("blackjack --casino --speed fast --cards T,T,6,7,9");
    term_type("e");
    expect("Stand s");
    term_pause(400);
    term_type(ENTER "h");
    expect("That key came early");
    catch_up();
    term_type("s");
    expect("stands on 16");
}

TEST(a_link_that_falls_behind_gets_fewer_frames_and_then_the_result)
{
    start_on_a_link("craps --dice 34");
    term_type("r");
    expect("Seven, a winner!");
    assert_in_range(term.receipts_asked - term.receipts_given, 1, 5);
}

TEST(a_link_that_keeps_up_gets_more_frames)
{
    start_on_a_link("craps --dice 34");
    term_type("r");
    while (strstr(term_screen(), "Seven, a winner!") == NULL) {
        assert_true(term_pump(30000));
        term_answer(0);
    }
    assert_true(term.receipts_asked > 8);
}

/* Adds the colours of every cell to `seen`. */
static void note_colors(Buffer *seen)
{
    term_settle();
    for (VTermPos at = {0}; at.row < term.rows; at.row++)
        for (at.col = 0; at.col < term.columns; at.col++) {
            const VTermScreenCell cell = term_cell(at);
            buffer_add(seen, VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? "%d/own " : "%d/%d ",
                       cell.chars[0] > ' ' ? cell.fg.indexed.idx : 0, cell.bg.indexed.idx);
        }
}

static void play_painted_rounds(int pairs, Buffer *seen)
{
    term_shell(130, 38,
               phrase("echo 'few|few pairs,pairs#%d,use=xterm-256color,' | tic -o \"$HOME\" - && "
                      "TERMINFO=$HOME TERM=few exec felt blackjack --speed off --seed 4 --no-save "
                      "--cards JS,QH,KD,JC,QS,KH,JD,QC,KS,JH,QD,KC",
                      pairs)
                   .text);
    for (int round = 0; round < 3; round++) {
        term_type("e");
        note_colors(seen);
        term_type("fk");
        note_colors(seen);
    }
    term_quit("q");
}

/* One frame needs fewer pairs than this, and the rounds together need more. */
TEST(colour_pairs_are_used_again_when_they_run_out)
{
    static Buffer plenty;
    static Buffer few;
    play_painted_rounds(32767, &plenty);
    play_painted_rounds(171, &few);
    assert_true(strcmp(buffer_text(&plenty), buffer_text(&few)) == 0);
}

static void show_casino_craps(int pairs, Buffer *seen)
{
    term_shell(170, 50,
               phrase("echo 'few|few pairs,pairs#%d,use=xterm-256color,' | tic -o \"$HOME\" - && "
                      ". \"$FELT_SOURCE/tests/screens/stage.sh\" && setting 'speed = off' && "
                      "rm -f game && export TERMINFO=$HOME TERM=few && every_main_bet",
                      pairs)
                   .text);
    for (int roll = 0; roll < 8; roll++) {
        term_type("r" UP);
        note_colors(seen);
    }
    term_quit("qq");
}

/* All that a library without extended colours can hold. */
TEST(a_large_casino_craps_table_looks_the_same_with_256_pairs)
{
    static Buffer plenty;
    static Buffer few;
    show_casino_craps(32767, &plenty);
    show_casino_craps(256, &few);
    assert_true(strcmp(buffer_text(&plenty), buffer_text(&few)) == 0);
}

TEST(a_frame_with_too_few_pairs_takes_the_nearest_and_leaves_no_holes)
{
    static Buffer seen;
    show_casino_craps(48, &seen);
    assert_lacks(buffer_text(&seen), "/own");
}
