#include "felt/base/money.h"
#include "felt/store/daily_file.h"
#include "term.h"

#include <signal.h>
#include <unistd.h>

static Phrase state_of(const char *arguments, const char *commands)
{
    return phrase("%s", last_state(lines(arguments, commands)));
}

static void start_a_hand(const char *more)
{
    term_start(phrase("blackjack --players Ann,Bo --seed 42 --speed off %s", more).text);
    term_type("es");
    expect("▸ Bo to play");
}

TEST(however_the_game_ends_it_resumes_with_the_same_next_card)
{
    const Phrase expected =
        state_of("blackjack --players Ann,Bo --seed 42 --json", "deal;stand;hit");
    const int signals[] = {0, SIGINT, SIGHUP, SIGKILL};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        start_a_hand("");
        if (signals[i] == 0)
            term_type("q");
        kill(term.pid, signals[i]);
        term_end();
        assert_string_equal(state_of("resume --json", "hit").text, expected.text);
    }
}

TEST(a_roll_is_saved_while_the_dice_are_still_in_the_air)
{
    term_start("craps --seed 42 --speed slow");
    term_type("r");
    expect("Space skips");
    kill(term.pid, SIGKILL);
    term_end();
    const Phrase expected = state_of("craps --seed 42 --json", "roll");
    assert_string_equal(state_of("resume --json", "").text, expected.text);
}

/* The unfinished games share a row, whose summary is whole beside it. */
static void find_unfinished(const char *summary)
{
    expect("Continue");
    for (int i = 0; i < 8 && strstr(term_screen(), summary) == NULL; i++) {
        term_type(RIGHT);
        term_settle();
    }
    expect(summary);
}

TEST(each_table_keeps_its_own_game_and_looking_displaces_none)
{
    start_a_hand("");
    term_quit("q");
    term_start("craps --players Cy --speed off");
    term_quit("rq");
    term_start("blackjack");
    term_quit("q");
    term_start("--speed off");
    expect("Continue craps: Cy won");
    find_unfinished("0 : 0, Ann v Bo");
    term_type(ENTER);
    expect("▸ Bo to play");
    expect("Ann stands on");
    term_quit("qq");
}

TEST(pipes_and_stacked_games_are_neither_saved_nor_counted)
{
    lines("craps", "roll");
    term_start("craps --dice 34 --speed off --save stacked");
    term_quit("rq");
    term_start("craps --no-save --speed off");
    term_quit("rq");
    assert_has(shell("felt resume").err, "no saved game");
    assert_has(lines("stats", ""), "No games yet");
    assert_has(lines("replay stacked", ""), "Player wins");
}

TEST(save_never_overwrites)
{
    write_file("mine", "precious");
    const Outcome outcome = shell("felt craps --save mine");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.err, "never overwrites");
    assert_string_equal(read_file("mine"), "precious");
}

TEST(a_journal_cut_anywhere_loses_only_the_cut_move)
{
    const Phrase before = state_of("blackjack --seed 42 --json --save whole", "deal");
    const size_t start = strlen(read_file("whole"));
    const Phrase after = state_of("resume whole --json", "hit");
    const size_t end = strlen(read_file("whole"));
    for (size_t length = start; length < end; length++) {
        shell("head -c %zu whole >cut", length);
        const char *expected = length < start + strlen("1 hit\n") ? before.text : after.text;
        assert_string_equal(state_of("replay cut --json", "").text, expected);
        assert_string_equal(state_of("resume cut --json", "").text, expected);
        assert_string_equal(state_of("replay cut --json", "").text, expected);
    }
}

static void assert_damage(const char *edit, const char *message)
{
    shell("sed '%s' whole >bad; cp bad kept", edit);
    const Outcome outcome = shell("felt resume bad");
    assert_has(outcome.err, message);
    assert_int_equal(outcome.status, 1);
    assert_int_equal(shell("felt replay bad").status, 1);
    assert_int_equal(shell("cmp bad kept").status, 0);
}

TEST(damage_is_named_by_file_and_line_and_left_alone)
{
    lines("craps --seed 42 --save whole", "roll;roll;roll");
    assert_damage("1s/[0-9]/9/", "bad:1: This has format 9, from a newer felt");
    assert_damage("1d", "bad:1: This is not a saved game");
    assert_damage("d", "bad:1: The file ends too early");
    assert_damage("/^rounds/d", "bad:8: The header lacks 'rounds'");
    assert_damage("s/^id = .*/id = ..\\/x/", "bad:3: '../x' is not a game's id");
    assert_damage("s/seed = 42/seed = 43/",
                  "bad:11: The saved game is damaged. This is not the roll");
    assert_damage("12s/check .*/check 9/", "bad:12: The saved game is damaged. This checkpoint");
    assert_damage("13s/roll/r\\x1bll/", "bad:13: The saved game is damaged. 'r\\x1bll'");
}

TEST(the_lobby_opens_over_a_damaged_game_and_says_so)
{
    start_a_hand("");
    term_quit("q");
    shell("echo nonsense >>$(echo .local/state/felt/games/*)");
    term_start("");
    term_type(ENTER);
    expect("is damaged");
    term_quit("q");
}

TEST(endless_and_huge_input_is_refused)
{
    assert_has(shell("felt resume /dev/zero").err, "not a regular file");
    assert_has(shell("truncate -s 200M big; felt replay big").err, "the limit is 128 MB");
    const Outcome outcome =
        shell("(head -c 50000000 /dev/zero | tr '\\0' x; printf '\\nroll\\n') | felt craps --json");
    assert_int_equal(count_of_text(outcome.out, "\n"), 3);
    assert_int_equal(count_of_text(outcome.out, "The line is too long"), 1);
    assert_has(shell("printf roll | iconv -t UTF-16 | felt craps").err, "UTF-16");
}

TEST(a_full_disk_is_told_and_play_goes_on)
{
    const Outcome outcome = shell("(ulimit -f 1; yes roll | head -300 | felt craps --save game "
                                  "2>&1; echo \"status $?\") | cat");
    assert_int_equal(count_of_text(outcome.out, "not being saved"), 1);
    assert_int_equal(count_of_text(outcome.out, "rolled"), 300);
    assert_has(outcome.out, "status 0");
    assert_has(lines("resume game", "roll"), "rolled");
}

TEST(an_unwritable_home_is_told_and_saving_catches_up)
{
    write_file(".local", "in the way");
    term_start("craps --seed 42 --speed off");
    term_type("r");
    expect("This game is not being saved");
    unlink(".local");
    term_type("r");
    expect("Saving works again");
    term_quit("q");
    const Phrase expected = state_of("craps --seed 42 --json", "roll;roll");
    assert_string_equal(state_of("resume --json", "").text, expected.text);
}

TEST(two_copies_never_share_a_file_and_both_are_counted)
{
    start_a_hand("");
    assert_has(shell("felt resume").err, "open in another copy");
    shell("felt blackjack --players Cy,Di --save other; sed -i 's/counted = no/counted = yes/' "
          "other");
    lines("resume other", "deal;stand;stand");
    term_quit("kq");
    const char *report = lines("stats", "");
    assert_has(report, "Ann v Bo");
    assert_has(report, "Cy v Di");
}

TEST(statistics_add_up_and_count_no_game_twice)
{
    shell("felt craps --players Bo,Ann --rounds 2 --dice 34,11,56,66 --save game; sed -i "
          "'s/counted = no/counted = yes/' game");
    lines("resume game", "roll;roll");
    lines("resume game", "roll;roll");
    lines("resume game", "");
    const char *json = lines("stats --json", "");
    assert_has(json, "\"name\": \"Bo\", \"game\": \"craps\", \"sittings\": 1, \"won\": 2, "
                     "\"lost\": 0, \"tied\": 0, \"matches_won\": 1");
    assert_has(json, "\"best_streak\": 2");
    assert_has(json, "{\"total\": 7, \"rolled\": 1, \"expected\": 0.6666");
    term_start("");
    term_choose("Statistics");
    term_type(ENTER ENTER);
    expect("Bo leads by 1 match.");
    term_type(ENTER);
    expect("Ann v Bo at Craps: matches 0 : 1, rounds 0 : 2");
    expect("The dice: 4 rolls");
    term_quit("qqqq");
}

TEST(a_past_game_is_chosen_paused_and_stepped)
{
    start_a_hand("");
    term_quit("kq");
    term_start("--speed off");
    term_type(UP UP UP UP UP ENTER);
    expect("1 of 1");
    term_type(ENTER);
    expect("The end: move 3 of 3");
    term_type(LEFT);
    expect("Paused: move 2 of 3");
    expect("▸ Bo to play");
    term_type("\033OH" RIGHT);
    expect("▸ Ann to play");
    term_type(UP " ");
    expect("The end: move 3 of 3, at fast speed");
    term_type(ENTER UP UP ENTER);
    expect("1 of 1");
    term_quit("qq");
}

TEST(the_lobby_leads_back_to_a_hand_that_was_left)
{
    term_start("--speed off --seed 3");
    term_choose("Casino blackjack");
    term_type(ENTER "4e");
    expect("you have");
    term_type("q");
    expect("▸ Continue casino blackjack");
    expect("$100");
    term_choose("Casino blackjack  ");
    expect("Your unfinished game will wait under Past games");
    term_type(RIGHT UP RIGHT);
    expect("▸ [ Back ]");
    term_type(ENTER);
    expect("▸ Casino blackjack");
    term_quit("q");
}

static void copy_state_of_format(int format)
{
    shell("mkdir .local; cp -R \"$FELT_SOURCE/tests/data/format-%d/state\" .local; chmod -R u+w "
          ".local",
          format);
}

/* A promise: these files are never changed, and every later felt opens them. */
TEST(the_saved_games_of_format_1_open)
{
    const char *games[][2] = {
        {"blackjack", "\"round\": 3, \"cards_left\": "},
        {"craps", "\"round\": 4, "},
        {"casino-craps", "\"bankroll\": 95200, \"staked\": 4300"},
        {"casino-blackjack", "\"round\": 4, \"cards_left\": 76"},
    };
    copy_state_of_format(1);
    assert_has(lines("stats", ""), "Ann v Bo at Blackjack");
    for (int i = 0; i < COUNT_OF(games); i++) {
        const Phrase path = phrase(".local/state/felt/games/%s.felt --json", games[i][0]);
        assert_has(last_state(lines(phrase("replay %s", path.text).text, "")), games[i][1]);
        assert_has(last_state(lines(phrase("resume %s", path.text).text, "")), games[i][1]);
    }
}

TEST(a_damaged_game_keeps_the_sentence_that_format_1_has_for_it)
{
    copy_state_of_format(1);
    shell("cd .local/state/felt; mkdir index; cp results/blackjack index; echo nonsense "
          ">>games/blackjack.felt");
    for (int visit = 0; visit < 2; visit++) {
        term_start("");
        find_unfinished("Ann 0 : 2 Bo");
        term_quit("q");
    }
}

/* The same promise. The games are spoilt first, so that only the figures can give these words. */
TEST(the_results_of_format_2_open)
{
    copy_state_of_format(2);
    assert_has(lines("stats", ""), "CPU v Zoë at Craps: matches 1 : 0, rounds 2 : 1");
    assert_has(last_state(lines("replay --json", "")), "\"bankroll\": 100000");
    shell("sed -i s/begin/BEGUN/ .local/state/felt/games/*");
    term_start("");
    find_unfinished("2 : 0, Ann v Bo");
    find_unfinished("Ann $1,005");
    term_type("\033OF" UP UP UP UP ENTER);
    expect("Final: Zoë 1, CPU 2");
    expect("2 : 0, Ann v Bo, round 3");
    expect("Ann $1,025; $25 of it in play");
    term_quit("qq");
}

TEST(tournaments_a_run_a_streak_and_trophies_of_format_3_open)
{
    copy_state_of_format(3);
    const Outcome told = shell("felt stats --plain");
    assert_string_equal(told.err, "");
    assert_has(told.out, "Captain Moss won 1 tournament.");
    const Outcome games = shell("for game in .local/state/felt/games/*; do felt replay $game "
                                "--json | tail -1 || exit; done");
    assert_int_equal(games.status, 0);
    assert_has(games.out, "\"kind\": \"cpu:moss\", \"bankroll\": 111000");
    assert_has(games.out, "\"kind\": \"cpu:dot\"");
    term_start("tour --players Ann --plain");
    expect("Stop 2 of 8, with 3 lives and 1 star.");
    term_quit("quit\n");
    PlayedDays days;
    Date day = 0;
    assert_true(played_days_load("Ann", &days, &(Phrase){0}) && date_parse("2026-12-30", &day));
    assert_int_equal(played_days_streak(&days, day), 1);
    assert_int_equal(played_days_find(&days, day)->chips, 950 * DOLLAR);
    played_days_free(&days);
}

TEST(a_bad_score_in_the_results_is_named)
{
    copy_state_of_format(2);
    shell("sed -i 's/^score = 1 .*/score = 7 1/' .local/state/felt/results/*");
    assert_has(shell("felt stats 2>&1").out, ":7: This line of the results cannot be read.");
}

TEST(mending_the_index_gives_no_hole_card_away)
{
    term_start("blackjack --hole --players Ann,Bo --speed off --seed 3");
    term_type("eh");
    expect("Bo, you show");
    term_quit("q");
    assert_int_equal(
        shell("cd .local/state/felt; grep grade games/* && echo '# longer' >>$(echo games/*)")
            .status,
        0);
    assert_int_equal(json_number(lines("stats --json", ""), "decisions"), 0);
}
