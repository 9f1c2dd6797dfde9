/* The rivals' remarks in line mode and JSON. */
#include "shell.h"

#define GAME "felt craps --players Ann,cpu:moss --rounds 12 --seed "
#define PLAY(count) "yes play | head -" #count " | "
#define SAID " | grep 'Captain Moss says, \"'"

TEST(a_rival_greets_and_talks_by_name_and_differently_in_another_game)
{
    assert_has(shell(GAME "1 </dev/null").out, "\nCaptain Moss says, \"");
    assert_int_equal(shell(PLAY(12) GAME "1" SAID " >a; " PLAY(12) GAME "2" SAID " >b").status, 0);
    assert_in_range(count_of_text(read_file("a"), "\n"), 6, 24);
    assert_int_equal(shell("cmp a b").status, 1);
}

TEST(turning_remarks_off_changes_nothing_else)
{
    shell(PLAY(12) GAME "1 | grep -v ' says, ' >a; " PLAY(12) GAME "1 --no-remarks >b");
    assert_has(read_file("a"), "Captain Moss");
    assert_int_equal(shell("cmp a b").status, 0);
}

TEST(a_resumed_game_and_a_replay_say_the_same)
{
    shell(PLAY(12) GAME "1" SAID " >whole");
    shell(PLAY(5) GAME "1 --save g" SAID " >parts; " PLAY(7) "felt resume g" SAID " >>parts");
    shell("felt replay g --plain" SAID " >replayed");
    assert_int_equal(shell("test -s whole && cmp whole parts && cmp whole replayed").status, 0);
}

TEST(json_has_a_remark_event)
{
    const char *const out = shell(GAME "1 --json </dev/null").out;
    assert_has(out, "{\"type\": \"remark\", \"text\": \"Captain Moss says, ");
    assert_has(out, "\"seat\": 1, \"mood\": \"calm\", \"occasion\": \"hello\", \"words\": \"");
    assert_has(out, "\"kind\": \"cpu:moss\"");
}
