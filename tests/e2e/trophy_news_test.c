/* A trophy's announcement, and what released versions stored. */
#include "term.h"

/* The first two rolls of this seed make a point with a pair. */
#define HARD_WAY "craps --players Ann --seed 132"

TEST(line_mode_announces_a_trophy_once_after_its_roll)
{
    for (int game = 0; game < 2; game++) {
        term_start(HARD_WAY " --plain");
        term_type("roll\n");
        term_settle();
        assert_lacks(term_screen(), "trophy");
        term_type("roll\n");
        term_settle();
        assert_int_equal(count_of_text(term_screen(), "A trophy for Ann: Hard Way!"), game == 0);
        term_quit("quit\n");
    }
    assert_has(shell("felt stats --plain").out, "Hard Way, earned on 20");
}

TEST(the_screen_announces_a_trophy_only_once_the_dice_have_landed)
{
    term_start(HARD_WAY " --speed slow");
    expect("Roll");
    term_type("r");
    expect("oint is");
    term_type("r");
    expect("A trophy for Ann: Hard Way!");
    assert_has(term_screen(), "Ann wins");
}

TEST(released_results_count_for_a_page)
{
    for (int format = 1; format <= 2; format++) {
        const Outcome stats =
            shell("rm -rf .local; mkdir .local; cp -R \"$FELT_SOURCE/tests/data/format-%d/state\" "
                  ".local/; felt stats --json",
                  format);
        assert_int_equal(stats.status, 0);
        assert_has(stats.out, format == 1 ? "{\"date\": \"2026-12-25\", \"net\": -10500}"
                                          : "{\"date\": \"2026-12-25\", \"net\": 3000}");
        assert_has(stats.out, format == 1 ? "\"monday\": \"2026-12-21\", \"decisions\": 15"
                                          : "\"monday\": \"2026-12-21\", \"decisions\": 5");
        assert_has(stats.out, "{\"record\": \"winning-run\", \"value\": 2");
    }
}
