/* Bytes to presses, on a clock of the test's own. */
#include "test.h"
#include "tui/kit/decoder.h"

static void add_press(Phrase *seen, Press press)
{
    static const char *const names[] = {"up",        "down",  "left", "right",    "page-up",
                                        "page-down", "home",  "end",  "wheel-up", "wheel",
                                        "erase",     "enter", "esc",  "click",    "right-click",
                                        "pointing",  "other", "paste"};
    if (press.key == KEY_IS_CLICK || press.key == KEY_IS_CURSOR_REPORT)
        phrase_add(seen, "<%d,%d>", press.column, press.row);
    else if (press.key > RUNE_INVALID && press.key <= KEY_IS_PASTE)
        phrase_add(seen, "<%s>", names[press.key - KEY_IS_UP]);
    else if (press.key == KEY_IS_RECEIPT)
        phrase_add(seen, "<receipt>");
    else if (press.key != KEY_IS_NONE)
        phrase_add(seen, press.pasted ? "(%s)" : "%s", rune_text(press.key).text);
}

/* Each | is a silence of `gap` milliseconds. */
static Phrase decoded(const char *bytes, int gap)
{
    Decoder decoder = {0};
    Phrase seen = phrase_empty();
    int64_t now = 0;
    for (; *bytes != '\0'; bytes++) {
        now += *bytes == '|' ? gap : 0;
        add_press(&seen, decoder_see_time(&decoder, now));
        if (*bytes != '|')
            add_press(&seen, decoder_feed(&decoder, (uint8_t)*bytes, now));
    }
    add_press(&seen, decoder_see_time(&decoder, now + 5000));
    return seen;
}

#define assert_decodes(bytes, gap, keys) assert_string_equal(decoded(bytes, gap).text, keys)

TEST(keys_are_read_in_every_terminals_form)
{
    assert_decodes("\033[A\033OB\033[1;5C\033OD", 0, "<up><down><right><left>");
    assert_decodes("\033[H\033OH\033[1~\033[7~\033[4~", 0, "<home><home><home><home><end>");
    assert_decodes("\r\n\n\033OM\b\177\033[3~", 0, "<enter><enter><enter><erase><erase><erase>");
    assert_decodes("\033Or\033Ou\033Op\033Om\033Ok", 0, "250-+");
    assert_decodes("ｈ？２５　р", 0, "ｈ？２５　р");
    assert_decodes("\033[<0;250;3M\033[<0;250;3m\033[M \177!", 0, "<249,2><94,0>");
}

TEST(alt_and_unknown_keys_are_dropped_whole)
{
    const char *keys[] = {"\033b",   "\033\r",    "\033\033[D", "\033[1;3D",
                          "\033р",   "\033[15~",  "\033[[A",    "\033OP",
                          "\033[2$", "\033[1;2R", "\033\033OD", "\033[104;5u"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_decodes(phrase("%sx", keys[i]).text, 0, "<other>x");
}

TEST(a_terminals_replies_are_no_keys)
{
    assert_decodes("\033]11;rgb:1e1e/dede/adad\033\\x", 0, "x");
    assert_decodes("\033]52;c;aGl0\ax", 0, "x");
    assert_decodes("\033P>|xterm(379)\033\\x", 0, "x");
    assert_decodes("\033[?62;4c\033[?2004;1$y\033[I\033[O\033[8;24;80tx", 0, "x");
    assert_decodes("\033]|11;rgb:|dede|\ax", 300, "x");
    assert_decodes("\033]|q", 300, "q");
}

TEST(a_split_sequence_is_its_key_or_nothing)
{
    assert_decodes("\033O|D", 100, "<left>");
    assert_decodes("\033|OD", 30, "<left>");
    assert_decodes("\033[|1;|5|D", 900, "<left>");
    assert_decodes("\033|[D", 300, "<esc><other>");
    assert_decodes("\xef|\xbd|\x88", 500, "ｈ");
    assert_decodes("\033|q", 150, "<esc>q");
    assert_decodes("\033[|q", 1500, "q");
}

TEST(esc_and_a_receipt_both_count_however_they_meet)
{
    assert_decodes("\033\033[0nq", 0, "<esc><receipt>q");
    assert_decodes("\033|\033[0nq", 300, "<esc><receipt>q");
    assert_decodes("\033|[0nq", 300, "<esc><receipt>q");
    assert_decodes("\033[200~h\033[0ns\033[201~", 0, "<paste>(h)<receipt>(s)");
}

TEST(a_paste_is_only_text)
{
    assert_decodes("\033[200~h\r\n\033[A\004s\033[201~e", 0, "<paste>(h)( )(s)e");
    assert_decodes("\033[200~h|s\033|[201~e", 1500, "<paste>(h)(s)e");
    assert_decodes("\033[200~h|q", 2500, "<paste>(h)q");
}
