/* The rivals' portraits and remarks on screen. */
#include "term.h"

#define TOURNAMENT "blackjack --casino --tournament 9 --players Ann,cpu:moss,cpu:ned"

static void sit(int columns, int rows, const char *arguments)
{
    term_shell(columns, rows,
               phrase("exec felt %s --speed off --seed 1 --no-save --ascii", arguments).text);
}

TEST(the_panel_has_a_portrait_and_a_bubble)
{
    sit(80, 24, "blackjack --players Ann,cpu:moss");
    expect("(___*___)");
    expect("Bold");
    expect("--^--");
    expect_gone("He hits anything");
}

TEST(the_setting_leaves_the_portrait_and_hides_the_bubble)
{
    sit(80, 24, "blackjack --players Ann,cpu:moss --no-remarks");
    expect("(___*___)");
    expect("He hits anything");
    expect_gone("--^--");
}

TEST(a_full_panel_sends_the_remark_to_the_messages)
{
    sit(80, 24, TOURNAMENT);
    expect("(__*__)");
    expect("What is your bet?");
    expect(": \"");
    term_resize(200, 55);
    expect("--^--");
    expect_gone(": \"");
}

TEST(the_setting_hides_it_there_too)
{
    sit(80, 24, TOURNAMENT " --no-remarks");
    expect("What is your bet?");
    expect_gone(": \"");
}

TEST(the_recap_has_the_mood_and_the_last_word)
{
    sit(80, 24, "blackjack --players Ann,cpu:ned --rounds 1 --cards KS,KH,QS,9H");
    expect("Calm");
    term_type(ENTER);
    expect("hit or stand?");
    term_type("s");
    expect("for the figures");
    expect("Downcast");
    expect("--^--");
}

TEST(a_portrait_can_be_replaced_and_a_bad_one_is_named)
{
    shell("mkdir -p art/portraits/moss");
    write_file("art/portraits/moss/line-medium.txt", "+----+\n|MINE|\n+----+\n");
    sit(80, 24, "blackjack --players Ann,cpu:moss --assets art");
    expect("MINE");
    term_quit("q");
    write_file("art/portraits/moss/small.txt", "a 16\naa\nwhen smug 9\n");
    term_shell(80, 24, "felt blackjack --assets art; sleep 9");
    expect("art/portraits/moss/small.txt:3: Expected a name and a row");
}
