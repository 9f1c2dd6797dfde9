#include "term.h"

#define END "\033OF"
#define PAGE_DOWN "\033[6~"

enum { WHEEL_DOWN = 65 };

static void store_game(const char *players, int day, const char *figures)
{
    shell("mkdir -p .local/state/felt/results");
    /* The days count from Wednesday 2 October 2024. */
    write_file(phrase(".local/state/felt/results/%d", day).text,
               phrase("felt-results 1\nplayers = %s\nplayed = %d000000\nover = yes\n%send\n",
                      players, 1727870400 + day * 86400, figures)
                   .text);
}

static void store_history(void)
{
    store_game("Bo,cpu:normal", 0,
               "table = blackjack\nwon = 1 3\nmatches_won = 1 1\nmatches_lost = 2 1\n");
    store_game("Ann", 1,
               "table = casino-blackjack\nlost = 1 9\nnet = 1 -12000\ndecisions = 1 20\n"
               "mistakes = 1 9\n");
    store_game("Ann", 8,
               "table = casino-blackjack\nwon = 1 9\nbest_streak = 1 7\nnet = 1 42000\n"
               "decisions = 1 1000\nmistakes = 1 1\n");
}

static void open_page(int columns, int rows, const char *arguments)
{
    term_shell(columns, rows, phrase("exec felt %s", arguments).text);
    expect("Statistics");
    term_click("Statistics");
    expect("Personal records");
    term_settle();
}

TEST(the_page_is_whole_at_every_size_and_in_every_style)
{
    static const int sizes[][2] = {{80, 24}, {100, 30}, {120, 30}, {200, 55}};
    static const char *const styles[] = {"", "--ascii", "--no-color"};
    static const char *const parts[] = {
        "+$300",    "-$120", "55", " 99", "from 50", "10 Oct 2024", "Points in a hand",
        "Trophies", "q back"};
    store_history();
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(styles); i++) {
        open_page(sizes[i / 3][0], sizes[i / 3][1], styles[i % 3]);
        for (int part = 0; part < COUNT_OF(parts); part++)
            expect(parts[part]);
        term_quit("qq");
    }
}

TEST(it_opens_on_the_last_person_and_the_others_are_a_key_away)
{
    store_history();
    open_page(80, 24, "");
    expect("Statistics · Ann");
    expect("player 1 of 2");
    expect("Sharp Week: "); /* The latest trophy comes first. */
    term_type(DOWN);
    expect("Statistics · Bo");
    expect_gone("+$300");
    expect("What you win and lose");
    term_expect_cursor("First Cup");
    term_type("i");
    expect("matches W-L-D");
    term_type("q" ENTER);
    expect("Bo leads by 1 match.");
    term_type("q");
    expect("Statistics · Bo");
    term_type(DOWN);
    expect("Statistics · Ann");
    term_quit("qq");
}

TEST(keys_and_the_mouse_move_along_the_shelf)
{
    open_page(80, 24, "");
    term_type(RIGHT);
    expect("Steady Hand: Make 25 right decisions in a row.");
    term_expect_cursor("Steady Hand");
    term_click("Hard Way");
    expect("Hard Way: ");
    term_type(RIGHT);
    expect("Page 2 of");
    expect_gone("Hard Way");
    term_click("▸");
    expect("Page 3 of");
    term_burst(PAGE_DOWN);
    expect("Page 4 of");
    term_burst(term_mouse(WHEEL_DOWN, term_find("Trophies")).text);
    expect("Page 5 of");
    term_type(END);
    expect_gone("▸");
    term_type(RIGHT);
    expect("First Cup: ");
    expect_gone("◂");
    term_quit("qq");
}

TEST(the_empty_page_says_how_to_begin_and_a_match_fills_it)
{
    open_page(80, 24, "--ascii");
    expect("Go back to the lobby");
    expect(" 0 of ");
    expect_gone("[###*###]");
    term_quit("qq");
    store_game("Bo,cpu:normal", 0, "table = craps\nmatches_won = 1 1\nmatches_lost = 2 1\n");
    open_page(80, 24, "--ascii");
    expect_gone("Go back to the lobby");
    expect(" 1 of ");
    expect("[###*###]");
    term_quit("qq");
}

TEST(a_damaged_file_is_named_and_the_rest_are_shown)
{
    store_history();
    write_file(".local/state/felt/results/torn", "felt-results 1\ntable = cra");
    open_page(80, 24, "");
    expect("results/torn");
    expect("+$300");
    term_quit("qq");
}

TEST(every_trophy_has_both_its_pictures)
{
    const Outcome missing = shell("cd \"$FELT_SOURCE/assets\" && sed -n 's/^picture = //p' "
                                  "trophies/*.txt | while read -r name; do grep -qF "
                                  "\"'$name.txt', 'line/$name.txt'\" shelf/meson.build || "
                                  "echo \"$name\"; done");
    assert_string_equal(missing.out, "");
    /* Only a folder of overrides is checked as a whole. */
    assert_int_equal(
        shell("felt blackjack --assets \"$FELT_SOURCE/assets\" --plain </dev/null").status, 0);
}
