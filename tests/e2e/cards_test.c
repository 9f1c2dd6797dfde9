/* Which templates the cards are drawn from. */
#include "snapshot.h"

static const int WINDOWS[][2] = {{80, 24}, {120, 30}, {130, 38}, {200, 55}};

static void write_card(const char *name, const char *words)
{
    write_file(name, phrase("+---------+\n|%%        |\n|@%-8s|\n|         |\n|         |\n"
                            "|         |\n+---------+\n",
                            words)
                         .text);
}

static void deal(int columns, int rows, const char *arguments)
{
    term_shell(columns, rows,
               phrase("XDG_STATE_HOME=$PWD/%d exec felt blackjack --speed off --seed 1 %s", columns,
                      arguments)
                   .text);
    term_type(ENTER);
}

static bool shows_color(const char *color)
{
    Buffer shot = {0};
    snapshot_take(&shot);
    const bool found = strstr(buffer_text(&shot), color) != NULL;
    buffer_free(&shot);
    return found;
}

/* Pips of hearts from this size up, as squares of a colour that nothing else has. */
static void write_pips(int smallest)
{
    for (int side = smallest; side <= 7; side++) {
        Buffer text = {0};
        buffer_add(&text, "p 201\n");
        for (int row = 0; row < side; row++)
            buffer_add(&text, "%.*s\n", side, "ppppppp");
        write_file(phrase("art/painted/pips/hearts-%d.txt", side).text, buffer_text(&text));
        buffer_free(&text);
    }
}

TEST(one_ace_serves_for_every_suit_that_has_none_at_any_size)
{
    write_card("art/cards/ace.txt", " ANY ACE");
    write_card("art/cards/ace-clubs.txt", " MY CLUB");
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        deal(WINDOWS[i][0], WINDOWS[i][1], "--assets art --cards AH,AC,3,4");
        expect("ANY ACE");
        expect("MY CLUB");
        term_quit("q");
    }
}

TEST(a_painted_template_overrides_the_built_in_one)
{
    write_pips(4);
    deal(200, 55, "--assets art --cards 2H,3H,4H,5H");
    expect("Stand");
    assert_true(shows_color("/201"));
    term_quit("q");
}

TEST(line_art_stands_in_where_paintings_cannot_be_shown)
{
    write_pips(4);
    deal(200, 55, "--assets art --cards KH,2H,3H,4H --ascii");
    expect("{/~~~\\}");
    assert_false(shows_color("/201"));
    term_quit("q");
}

TEST(a_bad_painted_template_is_refused_with_its_file_and_line)
{
    write_file("art/painted/huge/king-clubs.txt", "# Mine.\r\nk 999\r\n");
    const Outcome outcome = shell("felt blackjack --assets art");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.err, "art/painted/huge/king-clubs.txt:2: '999' is not a colour");
}

TEST(a_pip_of_seven_pixels_is_seen_on_the_largest_cards)
{
    write_pips(7);
    deal(200, 55, "--assets art --cards 2H,3H,4H,5H");
    expect("Stand");
    assert_true(shows_color("/201"));
    term_quit("q");
}

TEST(an_index_hides_no_part_of_a_players_template)
{
    write_file("art/cards/king.txt", "+---------+\n|%ABCDEFGH|\n|@  MINE  |\n|  % of @ |\n"
                                     "|        @|\n|IJKLMNOP%|\n+---------+\n");
    deal(80, 24, "--assets art --cards KH,2,3,4");
    expect("KABCDEFGH");
    expect("♥  MINE");
    expect("K of ♥");
    expect("IJKLMNOPK");
    term_quit("q");
}
