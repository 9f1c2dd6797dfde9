/* Lessons, drills, remarks and progress, in line mode and on the screen. */
#include "term.h"

#define PROGRESS_FILE "$(find . -path '*/progress/ann.*')"
#define ROUND "bet dont-pass 5;roll;"
#define DONT_LESSON ROUND ROUND ROUND ROUND "bet dont-odds 30;roll"
#define THIRTEEN_AGAINST_SIX "blackjack --casino --seed 1 --cards T,6,3,T,2,9 "
#define REMARK "On 13 against a 6, stand, because the dealer busts 42% of the time."

TEST(a_lesson_in_lines_explains_a_wrong_move_and_is_remembered)
{
    const char *out = lines("lesson dont --players Ann --plain", "roll;bet pass 5;" DONT_LESSON);
    assert_has(out, "Type: bet dont-pass 5");
    assert_lacks(out, "$5 on pass");
    assert_has(out, "Don't pass costs 1.36%");
    assert_has(lines("lesson --players ann", ""), "The don't side (done)");
    assert_lacks(lines("lesson --players Bo", ""), "(done)");
    assert_lacks(lines("stats", ""), "Ann");
    assert_has(lines("--plain", "lesson;drill payouts;quit;quit"), "0 right of 0.");
}

TEST(a_drill_replies_in_line_modes_shape)
{
    const char *out = lines("drill strategy --seed 3 --json --no-save", "what;u;quit");
    assert_has(out, "{\"ok\": false, \"error\":");
    assert_has(out, "\"asked\": 0, \"right\": 0, \"question\": {\"hand\": [\"2H\", \"2C\"], "
                    "\"against\": \"TS\"}");
    assert_has(out, "\"best\": \"hit\"");
    assert_has(last_state(out), "\"asked\": 1, \"right\": 0");
    assert_has(lines("drill", ""), "mastered 0 of");
    assert_lacks(lines("drill", ""), "miss");
    const char *wrong[][2] = {{"drill cards", "not a drill"},
                              {"lesson poker", "not a lesson"},
                              {"drill count --players Ann,Bo", "one person"},
                              {"drill payouts --decks 2", "--decks"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Outcome outcome = shell("felt %s", wrong[i][0]);
        assert_has(outcome.err, wrong[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(progress_outlasts_a_full_disk_and_a_damaged_file_is_left_alone)
{
    lines("drill strategy --seed 3 --players Ann", "u");
    const Outcome full =
        shell("(ulimit -f 0; echo s | felt drill strategy --players Ann 2>&1) | cat");
    assert_has(full.out, "Your progress is not being kept.");
    assert_has(
        lines("drill --players Ann", ""),
        "Strategy drill: 0 right of 1.\nThe hands most missed:\nA pair of 2s against a 10: 1 miss");
    const Outcome damaged = shell("f=" PROGRESS_FILE "; sed -i '$d' $f; cp $f before;"
                                  "echo s | felt drill strategy --players Ann && cmp $f before");
    assert_int_equal(damaged.status, 0);
    assert_has(damaged.err, "/progress/ann.");
}

TEST(a_remark_stays_in_the_log_shows_in_a_replay_and_feeds_the_drill)
{
    term_start(THIRTEEN_AGAINST_SIX "--speed off --coach mistakes --save game.felt");
    term_type("eh");
    expect(REMARK);
    term_type("s");
    expect_gone(REMARK);
    term_type("l");
    expect("On 13 against a 6, stand, because");
    term_quit("qqq");
    assert_has(lines("replay game.felt", ""), REMARK);
    assert_lacks(lines("replay game.felt --json", ""), "because");
    assert_has(lines("replay game.felt --json --coach mistakes", ""), REMARK);
    term_start("replay game.felt --speed off");
    expect("The end");
    term_type(LEFT);
    expect(REMARK);
    term_quit("q");
    assert_lacks(lines("drill", ""), "miss"); /* Those cards were stacked. */
    term_start("blackjack --casino --seed 1 --speed off --players Ann");
    term_type("eu");
    expect("Deal");
    term_quit("qq");
    assert_has(lines("drill --players Ann", ""), ": 1 miss");
}

TEST(a_first_visit_offers_a_lesson_and_comes_back_to_the_table)
{
    term_start("craps --casino --speed off --bankroll 777");
    expect("j for a lesson");
    term_type("j");
    expect("Lesson: The come-out");
    term_type(ENTER);
    expect("puts $5 on the lit spot");
    term_type("r");
    expect("Put $5 on the pass line");
    term_type(ENTER "r");
    expect("you win $5");
    term_type("q");
    expect("$777");
    term_quit("q");
}

TEST(the_count_drill_shows_its_cards_and_then_asks)
{
    term_start("drill count --seed 2 --pace 600 --dealing pairs");
    expect("Fresh cards");
    term_type(ENTER);
    expect("What is the running count?");
    term_type("99" ENTER);
    expect("tens and aces are -1");
    term_pause(350);
    term_type(ENTER);
    expect("The discard tray");
    term_quit("q");
    assert_has(lines("drill", ""), "Count drill: 0 right of 1.");
}

TEST(a_call_in_a_lesson_is_made_as_the_screen_says)
{
    term_start("lesson place --speed off");
    for (int i = 0; i < 12 && strstr(term_screen(), "then type") == NULL; i++) {
        term_pause(350);
        term_type(ENTER);
        term_settle();
    }
    expect("then type 22 inside");
    term_type("/22 inside" ENTER);
    expect("step 8 of");
    term_quit("q");
}

/* A promise: these files are never changed, and every later felt opens them. */
TEST(stored_progress_and_the_lobbys_memory_open)
{
    shell("mkdir .local; cp -R \"$FELT_SOURCE/tests/data/format-2/learning/state\" .local; "
          "chmod -R u+w .local");
    const char *report = shell("felt drill --players Ann").out;
    assert_has(report, "Ann has done 1 of 12 lessons");
    assert_has(report,
               "Strategy drill: 2 right of 3.\nThe hands most missed:\nHard 17 against a 10");
    term_start("");
    expect("At the table: Ann and Bo.");
    expect("Match: 7 rounds.");
    term_quit("q");
}

TEST(a_lesson_in_lines_holds_to_its_amount)
{
    const char *out = shell("echo bet pass 10 | felt lesson come-out").out;
    assert_has(out, "That is the right bet, but this step takes $5.");
    assert_lacks(out, "bets $10");
}
