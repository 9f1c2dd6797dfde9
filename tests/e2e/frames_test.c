/* What animation asks of the terminal: its link, and its colour pairs. */
#include "term.h"

#define ASK_RECEIPT "\033[5n"
#define RECEIPT "\033[0n"

static int receipts_asked(void)
{
    return count_of_text(buffer_text(&term.bytes), ASK_RECEIPT);
}

static void throw_on_a_terminal_that_answers(void)
{
    term_start("craps --dice 34");
    expect("[Roll r]");
    term_burst("\033[2;2R");
    term_type("r");
}

TEST(a_link_that_falls_behind_gets_fewer_frames_and_then_the_result)
{
    throw_on_a_terminal_that_answers();
    expect("Seven, a winner!");
    assert_in_range(receipts_asked(), 1, 5);
    term_quit("q");
}

TEST(a_link_that_keeps_up_gets_more_frames)
{
    throw_on_a_terminal_that_answers();
    for (int answered = 0; strstr(term_screen(), "Seven, a winner!") == NULL;) {
        assert_true(term_pump(30000));
        for (; answered < receipts_asked(); answered++)
            term_burst(RECEIPT);
    }
    assert_true(receipts_asked() > 5);
    term_quit("q");
}

/* Adds the colours of every cell to `seen`. */
static void note_colors(Buffer *seen)
{
    term_settle();
    for (VTermPos at = {0}; at.row < term.rows; at.row++)
        for (at.col = 0; at.col < term.columns; at.col++) {
            const VTermScreenCell cell = term_cell(at);
            buffer_add(seen, "%d/%d ", cell.chars[0] > ' ' ? cell.fg.indexed.idx : 0,
                       cell.bg.indexed.idx);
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
    play_painted_rounds(150, &few);
    assert_true(strcmp(buffer_text(&plenty), buffer_text(&few)) == 0);
}
