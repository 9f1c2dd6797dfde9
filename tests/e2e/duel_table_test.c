/* How the head-to-head table looks, and what its felt says. */
#include "term.h"

#define PAIR "blackjack --players Ann,Bo --speed off "

enum { ANN = 81, BO = 215, RED = 124, GOLD = 221, PANEL_COLUMNS = 23 };

static void start_at(int columns, int rows, const char *arguments)
{
    term_shell(columns, rows, phrase("exec felt " PAIR "%s", arguments).text);
    expect("52 cards left");
}

static bool is_color(VTermColor color, int number)
{
    return VTERM_COLOR_IS_INDEXED(&color) && color.indexed.idx == number;
}

/* How many cells of the table, in these rows, have a pixel of this colour. */
static int pixels_in(int from, int to, int number)
{
    int count = 0;
    term_settle();
    for (int row = from; row < to; row++)
        for (int column = 0; column < term.columns - PANEL_COLUMNS; column++) {
            const VTermScreenCell cell = term_cell((VTermPos){row, column});
            count +=
                is_color(cell.bg, number) || (cell.chars[0] == L'▄' && is_color(cell.fg, number));
        }
    return count;
}

static int pixels_in_band(int number)
{
    return pixels_in(9, 12, number);
}

TEST(the_seat_on_turn_is_lit_in_its_own_colour_and_named)
{
    start_at(130, 38, "--cards 2,3,4,5,6");
    term_type("e");
    expect("▸ Ann to play");
    assert_true(is_color(term_cell(term_find("▸ Ann to play")).bg, ANN));
    assert_true(pixels_in(0, 35, ANN) > 2 * pixels_in(0, 35, BO));
    term_type("d");
    expect("▸ Bo to play");
    term_settle();
    assert_lacks(term_screen(), "Ann to play");
    assert_true(pixels_in(0, 35, BO) > 2 * pixels_in(0, 35, ANN));
    term_quit("q");
}

TEST(only_the_buttons_show_keys)
{
    start_at(80, 24, "--cards 2,3,4,5,6");
    term_type("e");
    expect("Hit d");
    term_settle();
    assert_lacks(term_screen(), "d hit");
    assert_lacks(term_screen(), "j hit");
    term_quit("q");
}

TEST(the_player_on_turn_is_told_the_gap_unless_a_card_is_hidden)
{
    start_at(80, 24, "--cards 2,3,4,5,6");
    term_type("e");
    expect("behind by 2");
    term_type("d");
    expect("behind by 4");
    term_quit("q");

    start_at(80, 24, "--hole --cards 2,3,4,5,6");
    term_type("e");
    expect("? + 4");
    term_settle();
    assert_lacks(term_screen(), "behind by");
    term_quit("q");
}

TEST(long_names_are_whole_on_the_felt_and_in_the_panel)
{
    static const int windows[][2] = {{80, 24}, {120, 30}, {170, 48}, {200, 55}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        term_shell(windows[i][0], windows[i][1],
                   "exec felt blackjack --players Maximiliana-Rose,欧阳小明和他的猫 --speed off "
                   "--cards 2,3,4,5");
        term_type("e");
        expect("▸ Maximiliana-Rose to play");
        term_settle();
        assert_true(count_of_text(term_screen(), "欧阳小明和他的猫") >= 2);
        assert_lacks(term_screen(), "…");
        term_quit("q");
    }
}

TEST(a_natural_a_bust_and_a_round_won_each_have_their_own_lettering)
{
    start_at(80, 24, "--cards A,K,K,6,2,Q,Q,9,6,9");
    term_type("e");
    expect("Ann has a natural 21.");
    assert_true(pixels_in_band(GOLD) > 0);
    term_type("jke");
    expect("▸ Bo to play");
    assert_int_equal(pixels_in_band(GOLD), 0);
    term_quit("q");

    start_at(80, 24, "--cards K,5,6,7,9S");
    term_type("ed");
    expect("Ann busts with 25, on drawing 9♠.");
    assert_true(pixels_in(2, 9, RED) > 0);
    assert_int_equal(pixels_in_band(BO), 0);
    term_type("k");
    expect("Bo wins: 12 beats a bust 25.");
    assert_true(pixels_in_band(BO) > 0);
    term_quit("q");
}

TEST(the_match_ends_with_a_cup_and_every_card_still_in_view)
{
    start_at(80, 24, "--rounds 1 --ascii --cards AS,AH,2S,2H,3S,3H,4S,4H,7S,6H");
    term_type("edjdjdj");
    expect("Ann wins the match, 1 : 0. Last round: 17 beats 16.");
    term_type("t");
    expect("MATCH TO ANN");
    expect("(|  *  |)");
    term_settle();
    for (const char *rank = "A23467"; *rank != '\0'; rank++)
        assert_int_equal(count_of_text(term_screen(), phrase("|%c", *rank).text),
                         strchr("67", *rank) != NULL ? 1 : 2);
    term_quit("q");
}

TEST(a_tie_is_marked_for_neither_player)
{
    start_at(80, 24, "--cards K,Q,9,9");
    term_type("efk");
    expect("Nobody scores: both have 19.");
    assert_int_equal(pixels_in_band(ANN) + pixels_in_band(BO), 0);
    assert_lacks(term_screen(), "NEAREST");
    term_quit("q");
}

TEST(the_score_is_large_even_in_ascii_on_the_smallest_screen)
{
    start_at(80, 24, "--ascii --cards K,Q,K,9");
    assert_true(term_find("|_|    .").col > 80 - PANEL_COLUMNS);
    term_type("efk");
    expect("Ann wins: 20 beats 19.");
    term_settle();
    assert_lacks(term_screen(), "|_|    .");
    term_quit("q");
}

static char *screen_with_hole_card(const char *rank)
{
    start_at(130, 38, phrase("--hole --seed 1 --cards %s,5H,KS,6H,5S", rank).text);
    term_type("ed");
    expect("Bo, you show");
    term_settle();
    char *const screen = strdup(term_screen());
    term_quit("q");
    return screen;
}

TEST(a_hidden_natural_or_bust_looks_like_any_other_hand)
{
    free(screen_with_hole_card("3D")); /* A first visit has a note of its own. */
    char *const plain = screen_with_hole_card("2D");
    for (const char *const *card = (const char *const[]){"AD", "QD", NULL}; *card != NULL; card++) {
        char *const other = screen_with_hole_card(*card);
        assert_string_equal(plain, other);
        free(other);
    }
    free(plain);
}

TEST(the_coach_leaves_the_result_on_the_message_line)
{
    start_at(80, 24, "--coach mistakes --cards K,5,K,4");
    term_type("efk");
    expect("hit, because");
    assert_true(term_find("Ann wins: 20 beats 9.").row < term_find("on average").row);
    term_quit("q");
}
