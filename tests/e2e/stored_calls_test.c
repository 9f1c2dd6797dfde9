/* A saved game with every one of the dealer's calls, under the newer house rules. */
#include "shell.h"

/* A promise: these files are never changed, and every later felt opens them. */
TEST(a_stored_game_with_the_dealers_calls_opens)
{
    shell("mkdir .local; cp -R \"$FELT_SOURCE/tests/data/format-2/calls/state\" .local; "
          "chmod -R u+w .local");
    const Outcome resumed = shell("felt resume --json </dev/null");
    assert_int_equal(resumed.status, 0);
    assert_has(resumed.out, "\"bankroll\": 101900, \"staked\": 2200");
    assert_has(resumed.out, "{\"bet\": \"hard 8\", \"work\": \"off\"}");
}
