/* Lessons, drills, remarks and progress, in line mode and on the screen. */
#include "term.h"

#include "felt/learn/lesson.h"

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
    expect("-1 for tens and aces");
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
    assert_has(report, "Ann has done 1 of 13 lessons");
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

TEST(the_last_hand_lesson_is_won_three_times_in_lines_by_a_learner_of_any_name)
{
    const char *out =
        lines("lesson last-hand --players Bo", "bet 200;stand;stand;double;bet 150;stand");
    assert_has(out, "Cy has bet $200");
    assert_has(out, "Your chance of winning is 0% if you stand");
    assert_lacks(out, "Cy wins the tournament");
    assert_has(out, "You have finished this lesson");
}

/* Endings. */

/* Enter and Space in turn, so that neither is a double tap. */
static void confirm(void)
{
    term_type(term.last_key == ' ' ? ENTER : " ");
    term_settle();
}

static void make_lesson_move(const char *command)
{
    static const char *const keys[][2] = {{"hit", "h"},     {"stand", "s"},
                                          {"double", "d"},  {"split", "p"},
                                          {"decline", "n"}, {"bet odds 20", "/odds 20" ENTER}};
    const char *const typed = strstr(term_screen(), "then type");
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(command, keys[i][0]) == 0) {
            term_type(keys[i][1]);
            term_settle();
            return;
        }
    confirm();
    if (typed != NULL) {
        const bool is_amount = sscanf(command, "bet %d", &(int){0}) == 1;
        term_burst(phrase("%s" ENTER, is_amount ? command + strlen("bet ") : command).text);
        term.last_key = '\r';
        term_settle();
    }
}

/* From its first step to its closing card. */
static void take_lesson(const char *name)
{
    Phrase steps = phrase("%s", shell("sed -nE 's/^say = .*/;/p; s/^(do|ask) = //p' "
                                      "\"$FELT_SOURCE/assets/lessons/%s.txt\" | tr -d '\\n'",
                                      name)
                                    .out);
    char *rest = steps.text + 1;
    for (int step = 1; rest != NULL; step++) {
        expect(phrase("step %d of", step).text);
        term_settle();
        make_lesson_move(strsep(&rest, ";"));
    }
    expect("What you now know");
    term_settle();
}

TEST(every_lesson_ends_on_its_closing_card_with_no_losing_banner)
{
    for (int i = 0; i < lesson_count(); i++) {
        const LessonInfo lesson = lesson_at(i);
        /* In ASCII a banner's word is text. */
        term_start(phrase("lesson %s --speed off --ascii", lesson.name).text);
        take_lesson(lesson.name);
        const char *const screen = term_screen();
        assert_has(screen, "L E S S O N   D O N E");
        assert_has(screen, phrase("You have done %d of the 13 lessons.", i + 1).text);
        assert_has(screen, "the house wins in the long run");
        assert_has(screen, "Play at the table");
        assert_int_equal(strstr(screen, "Next lesson") != NULL, i != 5 && i != 12);
        const char *const losses[] = {"SEVEN", "S E V E N", "BUST", "B U S T", "-$"};
        for (int n = 0; n < COUNT_OF(losses); n++)
            assert_lacks(screen, losses[n]);
        term_quit("q");
    }
}

TEST(a_closing_card_offers_the_next_lesson_and_the_table)
{
    term_start("lesson dont --speed off --players Ann");
    take_lesson("dont");
    expect("The next is: Why the centre bets cost so much.");
    term_type(RIGHT LEFT ENTER);
    take_lesson("centre");
    expect("You have done 2 of the 13");
    term_type(RIGHT LEFT ENTER);
    expect("· Casino craps");
    expect("Ann");
    expect("$1,000");
    term_quit("q");
}

TEST(a_lesson_taken_at_a_table_closes_with_the_way_back_to_it)
{
    term_start("craps --casino --speed off --bankroll 777");
    term_type("j");
    take_lesson("come-out");
    assert_lacks(term_screen(), "Play at the table");
    term_type(RIGHT ENTER);
    expect("$777");
    term_quit("q");
}

enum { SET = 10 };

/* The right answers to a drill's first set, as line mode gives them. */
static void learn_answers(const char *arguments, Phrase answers[SET])
{
    Phrase given = phrase_empty();
    for (int i = 0; i < SET; i++) {
        const char *best =
            lines(phrase("drill %s --json --no-save", arguments).text,
                  phrase("%s%s", given.text, strstr(arguments, "strategy") ? "hit" : "0").text);
        for (int n = 0; n <= i; n++)
            best = strstr(best, "\"best\": \"") + strlen("\"best\": \"");
        answers[i] = phrase("%.*s", (int)strcspn(best, "\""), best);
        phrase_add(&given, "%s;", answers[i].text);
    }
}

static void answer_number(const char *answer)
{
    term_burst(phrase("%s" ENTER, answer).text);
    term.last_key = '\r';
    term_settle();
}

TEST(a_set_ends_at_ten_with_its_grade_and_its_misses)
{
    static const struct {
        int misses;
        const char *grade;
    } sets[] = {{0, "P E R F E C T"}, {1, "E X C E L"},     {2, "G O O D"}, {3, "G O O D"},
                {4, "T H E   W A Y"}, {5, "T H E   W A Y"}, {6, "K E E P"}, {SET, "K E E P"}};
    Phrase answers[SET];
    learn_answers("payouts --seed 3", answers);
    for (int s = 0; s < COUNT_OF(sets); s++) {
        term_start("drill payouts --seed 3 --ascii");
        for (int i = 0; i < SET; i++) {
            expect(phrase("question %d of 10", i + 1).text);
            const bool misses = i >= SET - sets[s].misses;
            answer_number(misses ? "1" : answers[i].text);
            if (misses)
                confirm();
        }
        expect(sets[s].grade);
        term_settle();
        assert_has(term_screen(), phrase("%d right of 10.", SET - sets[s].misses).text);
        for (int i = 0; i < SET; i++) {
            const char *const row = strstr(term_screen(), phrase("|   %2d) ", i + 1).text);
            assert_int_equal(row != NULL, i >= SET - sets[s].misses);
            if (row != NULL)
                assert_has(phrase("%.*s", (int)strcspn(row, "\n"), row).text,
                           phrase(" %s ", answers[i].text).text);
        }
        term_quit("q");
    }
}

TEST(keys_meant_for_the_tenth_question_leave_the_grade_and_another_set_follows)
{
    Phrase answers[SET];
    learn_answers("payouts --seed 3", answers);
    term_start("drill payouts --seed 3");
    expect("seed 3");
    for (int i = 0; i < SET - 1; i++)
        answer_number(answers[i].text);
    term_burst(phrase("%s" ENTER ENTER " 14" ENTER, answers[SET - 1].text).text);
    expect("That key came too soon");
    expect("10 right of 10.");
    term_pause(650);
    term_type(ENTER);
    expect("Set 2");
    expect("question 1 of 10");
    term_quit("q");
    assert_has(lines("drill", ""), "Payouts drill: 10 right of 10.");
}

static void play_a_strategy_set(void)
{
    expect("Set 1");
    assert_lacks(term_screen(), "seed");
    for (int i = 0; i < SET; i++) {
        expect(phrase("question %d of 10", i + 1).text);
        term_type(i % 2 == 0 ? "h" : "s");
        term_settle();
        if (strstr(term_screen(), "press Enter") != NULL)
            confirm();
    }
    expect("right of 10.");
    expect("These questions came from seed");
}

TEST(a_grade_reached_from_learn_offers_the_table_and_the_way_back)
{
    shell("mkdir -p .config/felt; echo 'decks = 2' >.config/felt/config");
    term_start("--speed off");
    expect("Learn");
    term_settle();
    term_click("Learn");
    expect("· Learn");
    term_type("\033OF" UP UP UP UP);
    expect("Soft hands, pairs");
    for (int to_table = 0; to_table <= 1; to_table++) {
        term_type(ENTER);
        play_a_strategy_set();
        term_type(to_table ? RIGHT ENTER : LEFT ENTER);
        if (to_table) {
            expect("· Casino blackjack");
            expect("2 decks");
            term_type("q");
        }
        expect("· Learn");
    }
    term_quit("qq");
    assert_has(lines("drill", ""), "right of 20.");
}

TEST(a_grade_offers_the_table_with_the_drills_rules)
{
    term_start("drill strategy --decks 2 --speed off --players Ann");
    play_a_strategy_set();
    term_type("hs" RIGHT ENTER);
    expect("· Casino blackjack");
    expect("2 decks");
    expect("Ann");
    term_quit("q");
}

TEST(the_count_drill_gives_the_running_count_again_after_a_grade)
{
    Phrase answers[SET];
    learn_answers("count --seed 2", answers);
    term_start("drill count --seed 2 --pace 600 --dealing rounds");
    for (int i = 0; i < SET; i++) {
        expect(phrase("question %d of 10", i + 1).text);
        if (i % 2 == 0)
            confirm();
        expect("Type the number");
        answer_number(answers[i].text);
    }
    expect("10 right of 10.");
    term_type(RIGHT LEFT ENTER);
    expect(phrase("go on from a running count of %+ld.", strtol(answers[SET - 2].text, NULL, 10))
               .text);
    term_quit("q");
}
