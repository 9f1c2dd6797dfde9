/* No save is lost, whatever becomes of the files around it. */
#include "term.h"

#include "felt/session/session.h"
#include "felt/store/files.h"
#include "felt/store/progress.h"
#include "felt/store/results.h"
#include "felt/store/settings.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATE ".local/state/felt"
#define HOME_KEY "\033OH"
#define END_KEY "\033OF"
#define TO_PAST_GAMES END_KEY UP UP UP UP ENTER

static Phrase state_of(const char *arguments, const char *commands)
{
    return phrase("%s", last_state(lines(arguments, commands)));
}

static void assert_resumes_as(const char *arguments, const char *commands)
{
    const Phrase expected = state_of(phrase("%s --json", arguments).text, commands);
    assert_string_equal(state_of("resume --json", "").text, expected.text);
}

/* Seed 42 of craps, left after one roll. */
static void start_craps(const char *more)
{
    term_start(phrase("craps --seed 42 --speed off %s", more).text);
    term_type("r");
    expect(strstr(more, "--casino") != NULL ? "The point is 9" : "rolled");
}

static void play_craps(const char *more)
{
    start_craps(more);
    term_quit("q");
}

static void assert_latest_is(const char *name)
{
    assert_has(lines("resume --json", ""), phrase("\"name\": \"%s\"", name).text);
}

static int64_t rolls_counted(void)
{
    int64_t rolls = 0;
    for (const char *at = lines("stats --json", ""); (at = strstr(at, "\"rolled\": ")) != NULL;
         at++)
        rolls += (int64_t)json_number(at, "rolled");
    return rolls;
}

TEST(stakes_too_large_to_type_are_read_back)
{
    lines("craps --casino --min 100000000 --bankroll 1000000000 --max 1000000000 --odds 100 "
          "--dice 34,34,22,66 --seed 2 --save game",
          "bet pass 1000000000;roll;again;roll;again;roll");
    assert_int_equal(shell("echo '1 bet odds $2000000000' >>game").status, 0);
    const Phrase expected = phrase("%s", last_state(lines("resume game --json", "roll")));
    assert_has(expected.text, "\"amount\": 200000000000");
    assert_string_equal(state_of("resume game --json", "").text, expected.text);
    assert_string_equal(state_of("replay game --json", "").text, expected.text);
    assert_has(shell("echo 'bet pass $2000000000' | felt craps --casino 2>&1").out, "too large");
    shell("echo '1 bet pass $90000000000000000' >>game");
    assert_has(shell("felt resume game").err, "damaged");
}

TEST(a_journal_that_is_taken_away_in_play_is_written_again_whole)
{
    const char *mishaps[] = {
        "rm -r .local",
        "rm $game",
        "cp $game new; mv new $game",
        "head -3 $game >new; mv new $game",
        ": >$game",
    };
    for (int i = 0; i < 2 * COUNT_OF(mishaps); i++) {
        const bool plays_on = i % 2;
        shell("rm -rf .local");
        start_craps("");
        assert_int_equal(shell("game=$(echo " STATE "/games/*); %s", mishaps[i / 2]).status, 0);
        term_quit(plays_on ? "rq" : "q");
        assert_int_equal(count_of_text(shell("ls " STATE "/games").out, "\n"), 1);
        assert_int_equal(rolls_counted(), 1 + plays_on);
        assert_resumes_as("craps --seed 42", plays_on ? "roll;roll" : "roll");
    }
}

TEST(another_version_in_the_journals_place_is_kept_beside_it)
{
    start_craps("--save game");
    shell("echo precious >new; mv new game");
    term_type("r");
    expect("That version is now");
    assert_has(shell("felt resume game").err, "open in another copy");
    term_quit("q");
    assert_string_equal(shell("cat game.other-*").out, "precious\n");
    assert_resumes_as("craps --seed 42", "roll;roll");
}

TEST(saves_are_found_whatever_becomes_of_the_other_folders)
{
    const char *mishaps[] = {
        "rm -r results",
        "rm -r latest",
        "rm -r index",
        "rm -r results latest index",
        "for file in results/* latest/* index/*; do : >$file; done",
        "for file in results/* latest/* index/*; do echo nonsense >$file; done",
        "rm -r results latest index; touch results latest index",
    };
    play_craps("--players Ann");
    play_craps("--players Bo");
    shell("cp -Rp .local kept");
    for (int i = 0; i < COUNT_OF(mishaps); i++) {
        const Phrase mishap =
            phrase("rm -r .local; cp -Rp kept .local; cd " STATE "; %s", mishaps[i]);
        assert_int_equal(shell("%s", mishap.text).status, 0);
        term_start("");
        expect("Continue craps: Bo won");
        term_type(TO_PAST_GAMES);
        expect("1 of 2");
        expect("Ann won");
        term_quit("qq");
        shell("%s", mishap.text);
        assert_has(shell("felt resume --json").out, "\"name\": \"Bo\"");
    }
}

TEST(finding_a_save_does_not_put_it_back_in_the_statistics)
{
    play_craps("--players Ann --save elsewhere");
    play_craps("--players Bo");
    shell("cd " STATE "; rm -r results latest index/2*");
    term_start("");
    term_type(TO_PAST_GAMES);
    expect("Ann won");
    expect("Bo won");
    term_quit("qq");
    assert_has(lines("stats", ""), "No games yet");
}

TEST(deleting_a_save_keeps_its_results_and_offers_the_one_before)
{
    play_craps("--players Ann");
    play_craps("--players Bo");
    shell("rm $(grep -l Bo " STATE "/games/*)");
    assert_latest_is("Ann");
    assert_has(lines("stats", ""), "Bo");
}

TEST(a_save_that_is_copied_in_is_offered)
{
    play_craps("");
    shell("felt blackjack --players Cy,Di --save " STATE "/games/'from a friend.felt'; "
          "touch -t 200001010000 " STATE "/latest");
    term_start("");
    expect("Continue blackjack: 0 : 0, Cy v Di");
    term_quit("q");
}

/* Were the older save read, it would be found changed, and so the later one. */
TEST(a_sound_lobby_reads_no_journal_but_the_latest)
{
    play_craps("--players Ann");
    play_craps("--players Bo");
    shell("echo '# note' >>$(grep -l Ann " STATE "/games/*)");
    assert_latest_is("Bo");
}

TEST(a_game_killed_between_quiet_moments_is_still_counted)
{
    term_start("craps --seed 42 --speed slow");
    term_type("r");
    expect("rolled");
    expect_gone("Space skips");
    term_type("r");
    expect("Space skips");
    kill(term.pid, SIGKILL);
    term_end();
    assert_int_equal(rolls_counted(), 2);
}

TEST(a_failed_write_is_tried_again_on_leaving)
{
    write_file(".local", "in the way");
    term_start("craps --seed 42 --speed off");
    term_type("r");
    expect("This game is not being saved");
    unlink(".local");
    term_quit("q");
    assert_int_equal(rolls_counted(), 1);
    assert_resumes_as("craps --seed 42", "roll");
}

TEST(line_mode_says_on_leaving_what_is_still_not_saved)
{
    assert_has(
        shell("(ulimit -f 1; yes roll | head -300 | felt craps --save game 2>&1) | tail").out,
        "could not be saved in full");
}

TEST(the_screen_says_on_leaving_what_is_still_not_saved)
{
    write_file(".local", "in the way");
    term_start("craps --speed off");
    term_type("r");
    expect("This game is not being saved");
    term_type("q");
    term_end();
    expect("could not be saved in full");
}

TEST(closed_streams_do_not_lead_into_the_journal)
{
    const char *closings[] = {">&-", "<&-", "2>&- >/dev/full", "<&- >&- 2>&-"};
    lines("craps --seed 42 --save game", "roll");
    shell("cp game kept");
    for (int i = 0; i < COUNT_OF(closings); i++) {
        assert_int_equal(shell("felt resume game %s", closings[i]).status, 1);
        assert_int_equal(shell("cmp game kept").status, 0);
    }
}

TEST(an_older_copy_erases_nothing)
{
    play_craps("--save game");
    shell("cp game copy");
    lines("resume game", "roll;roll;roll");
    lines("resume copy", "");
    assert_int_equal(rolls_counted(), 4);
    assert_resumes_as("craps --seed 42", "roll;roll;roll;roll");
    lines("resume copy", "roll");
    assert_int_equal(rolls_counted(), 4);
    assert_resumes_as("craps --seed 42", "roll;roll");
}

TEST(the_game_last_played_is_the_latest_when_the_clock_is_set_back)
{
    play_craps("--players Ann --casino");
    shell("cd " STATE "; sed -i -E 's/^(played|order) = .*/\\1 = 4100000000000000/' results/* "
          "index/*");
    play_craps("--players Bo");
    term_start("");
    expect("▸ Continue craps: Bo");
    term_type(TO_PAST_GAMES RIGHT);
    expect("Bo");
    expect_gone("Past games");
    term_quit("qqq");
    assert_latest_is("Bo");
}

TEST(a_dangling_settings_link_is_followed)
{
    shell("mkdir -p .config/felt; ln -s ../../hop .config/felt/config; ln -s dots/felt hop");
    term_start("");
    term_type(END_KEY UP UP ENTER RIGHT);
    term_quit("qq");
    assert_int_equal(shell("test -L .config/felt/config && test -L hop").status, 0);
    assert_has(read_file("dots/felt"), " = ");
}

TEST(home_and_end_jump_in_past_games)
{
    shell("mkdir -p " STATE "/games; for i in 1 2 3; do felt craps --save " STATE
          "/games/$i.felt; done");
    term_start("");
    term_type(TO_PAST_GAMES END_KEY);
    expect("3 of 3");
    term_type(HOME_KEY);
    expect("1 of 3");
    term_quit("qq");
}

/* The game is long enough for a step back to start from a mark, and the shorter one from none. */
TEST(a_step_back_in_a_long_replay_shows_the_game_as_it_was)
{
    shell("yes roll | head -40961 | felt craps --seed 1 --save long >/dev/null; "
          "head -n -6 long >shorter");
    term_start("replay shorter --speed slow");
    term_type(END_KEY);
    const int last_row = term_find("move 40,959 of").row - 1;
    Buffer expected = {0};
    const char *end = term_screen();
    for (int row = 0; row <= last_row; row++)
        end = strchr(end, '\n') + 1;
    buffer_put(&expected, term.screen.bytes, end - term.screen.bytes);
    term_quit("q");
    term_start("replay long --speed slow");
    term_type(END_KEY LEFT LEFT);
    expect("move 40,959 of 40,961");
    expect(buffer_text(&expected));
    buffer_free(&expected);
    term_type(HOME_KEY LEFT);
    expect("move 0 of");
    term_quit("q");
}

static void play_match(const char *arguments, const char *keys, const char *ending)
{
    term_start(phrase("craps --speed off --seed 42 %s", arguments).text);
    term_type(keys);
    expect(ending);
    term_quit("q");
}

TEST(an_unfinished_match_is_offered_until_its_players_begin_another)
{
    const char *mishaps[] = {":", "rm -r latest", "sed -i '2,$d' latest/*"};
    play_match("--players Ann,Bo --rounds 3", "r", "rolled");
    play_match("--players Ann,cpu --rounds 1", "p", "Rematch");
    play_match("--players Cy --rounds 1", "p", "Rematch");
    for (int i = 0; i < COUNT_OF(mishaps); i++) {
        shell("cd " STATE "; %s", mishaps[i]);
        term_start("");
        expect("Continue craps: Ann 0, Bo 0");
        term_quit("q");
        assert_has(lines("replay", ""), "Cy");
    }
    assert_latest_is("Bo");
    play_match("--players Bo,Ann --rounds 1", "pp", "Rematch");
    assert_has(lines("resume --json", ""), "\"over\": true");
}

TEST(drills_at_once_under_one_name_keep_every_answer)
{
    const Outcome outcome = shell("for seed in 1 2 3; do yes 1 | head -300 | "
                                  "felt drill count --seed $seed >/dev/null & done; wait");
    assert_string_equal(outcome.err, "");
    assert_has(shell("cat " STATE "/progress/*").out, "drill = count 900 ");
    assert_int_equal(count_of_text(shell("ls " STATE "/progress").out, "\n"), 1);
}

/* The rest play through the store itself, on a disk that can be held up, filled or broken. */

static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;
static Buffer forced; /* "INODE:SIZE " for each file that a power cut would have spared. */
static bool forced_open_to_signals;
static int disk_error;

int fsync(int file)
{
    struct stat facts;
    sigset_t blocked;
    pthread_sigmask(SIG_SETMASK, NULL, &blocked);
    forced_open_to_signals |= !sigismember(&blocked, SIGINT) || !sigismember(&blocked, SIGWINCH);
    pthread_mutex_lock(&disk);
    fstat(file, &facts);
    buffer_add(&forced, " %ju:%jd ", (uintmax_t)facts.st_ino, (intmax_t)facts.st_size);
    errno = disk_error;
    pthread_mutex_unlock(&disk);
    return errno != 0 ? -1 : 0;
}

static void assert_forced(const char *pattern)
{
    struct stat facts;
    assert_int_equal(stat(shell("printf %%s %s", pattern).out, &facts), 0);
    assert_has(buffer_text(&forced),
               phrase(" %ju:%jd ", (uintmax_t)facts.st_ino, (intmax_t)facts.st_size).text);
}

static Session *start_session(void)
{
    static Options options;
    Phrase error;
    options_init(&options, &test_scripts);
    options.setup.seed = 42;
    options.setup.has_seed = true;
    assert_true(options_settle(&options, registry_by_id("craps"), &error));
    return session_start(registry_by_id("craps"), &options, true, &error);
}

static void roll(Session *session, int count)
{
    for (int i = 0; i < count; i++)
        session_play(session, action_by(NO_SEAT, VERB_ROLL));
}

static void limit_files_to(rlim_t size)
{
    struct rlimit limit;
    signal(SIGXFSZ, size == RLIM_INFINITY ? SIG_DFL : SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(results_are_written_at_quiet_moments_and_not_at_each_move)
{
    Session *session = start_session();
    roll(session, 1);
    flush_finish();
    const Phrase first = phrase("%s", shell("cat " STATE "/results/*").out);
    roll(session, 50);
    flush_finish();
    assert_string_equal(shell("cat " STATE "/results/*").out, first.text);
    session_rest(session);
    flush_finish();
    const Phrase rested = phrase("%s", shell("cat " STATE "/results/*").out);
    assert_string_not_equal(rested.text, first.text);
    session_rest(session);
    assert_string_equal(session_close(session).text, "");
    flush_finish();
    assert_string_equal(shell("cat " STATE "/results/*").out, rested.text);
}

TEST(a_full_disk_is_tried_again_on_closing_and_told_if_still_full)
{
    for (int is_freed = 0; is_freed <= 1; is_freed++) {
        Session *session = start_session();
        limit_files_to(0);
        roll(session, 2);
        limit_files_to(is_freed ? RLIM_INFINITY : 0);
        const Phrase failure = session_close(session);
        limit_files_to(RLIM_INFINITY);
        check_text(failure.text, "could not be saved in full", !is_freed, __FILE__, __LINE__);
        assert_int_equal(count_of_text(shell("ls " STATE "/games").out, "\n"), is_freed);
    }
    flush_finish();
    assert_resumes_as("craps --seed 42", "roll;roll");
}

/* If anything waited for the disk, it would wait for ever. */
TEST(saves_are_forced_to_a_disk_that_nothing_waits_for)
{
    pthread_mutex_lock(&disk);
    buffer_clear(&forced);
    Session *session = start_session();
    roll(session, 2);
    session_rest(session);
    roll(session, 1);
    session_close(session);
    pthread_mutex_unlock(&disk);
    assert_string_equal(flush_finish().text, "");
    assert_false(forced_open_to_signals);
    assert_forced(STATE "/games/*");
    assert_forced(STATE "/games");
    assert_forced(STATE "/results/*");
    assert_forced(STATE "/latest/craps");
}

TEST(a_quiet_moment_forces_the_journal_and_a_failure_is_told)
{
    Session *session = start_session();
    roll(session, 2);
    flush_finish();
    disk_error = EIO;
    session_rest(session);
    const Phrase failure = flush_finish();
    disk_error = 0;
    assert_forced(STATE "/games/*");
    assert_has(failure.text, "The disk may not have kept what was saved");
    session_close(session);
    assert_string_equal(flush_finish().text, "");
}

#define CONFIG ".config/felt/config"

static void store_setting(const char *name, const char *value)
{
    static Options options;
    const Option *const option = options_find(name, USE_SETTINGS, NULL);
    Phrase error;
    options_init(&options, &test_scripts);
    if (!option_read(option, value, &options, &error) || !settings_store(option, &options, &error))
        abort();
}

static void answer_rightly(void)
{
    Progress progress = progress_open("Player", true);
    progress_note(&progress, TOPIC_DRILL, "count", true);
    progress_save(&progress);
    progress_close(&progress);
}

/* A felt whose disk never answers, and which is then killed. */
static void kill_after(void (*work)(void))
{
    flush_finish();
    const pid_t child = fork();
    if (child == 0) {
        pthread_mutex_lock(&disk);
        work();
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
}

TEST(a_new_file_is_on_the_disk_before_it_replaces_the_old)
{
    write_file(CONFIG, "# mine\n");
    pthread_mutex_lock(&disk);
    store_setting("speed", "fast");
    store_setting("coach", "always");
    const Phrase meanwhile = phrase("%s", read_file(CONFIG));
    pthread_mutex_unlock(&disk);
    assert_string_equal(flush_finish().text, "");
    assert_string_equal(meanwhile.text, "# mine\n");
    assert_string_equal(read_file(CONFIG), "# mine\nspeed = fast\ncoach = always\n");
    assert_forced(CONFIG);
    disk_error = EIO;
    store_setting("speed", "slow");
    const Phrase failure = flush_finish();
    disk_error = 0;
    assert_has(failure.text, "The disk may not have kept");
    assert_has(read_file(CONFIG), "speed = fast");
}

static void change_the_speed(void)
{
    store_setting("speed", "slow");
}

TEST(drafts_left_by_a_kill_are_cleared)
{
    write_file(CONFIG, "# mine\n");
    kill_after(change_the_speed);
    shell("touch " CONFIG ".new-a8Xk2Q " CONFIG ".new-felt.abcdef " CONFIG ".new-backup");
    write_file(CONFIG, "# edited since\n");
    store_setting("coach", "always");
    flush_finish();
    assert_string_equal(read_file(CONFIG), "# edited since\ncoach = always\n");
    assert_string_equal(shell("ls .config/felt").out, "config\nconfig.new-backup\n");
}

TEST(a_whole_draft_outlives_a_kill_and_a_cut_one_is_dropped)
{
    kill_after(answer_rightly);
    kill_after(answer_rightly);
    lines("drill count --players Bo", "1");
    assert_has(shell("cat " STATE "/progress/player.*").out, "count 2 ");
    kill_after(answer_rightly);
    assert_int_equal(shell("sed -i '$d' " STATE "/progress/*.new-felt").status, 0);
    assert_has(lines("drill --json", ""), "\"tries\": 2");
    lines("drill count --players Bo", "1");
    assert_lacks(shell("ls " STATE "/progress").out, "new");
}

static void play_a_roll(void)
{
    roll(start_session(), 1);
}

TEST(results_that_are_only_a_draft_are_counted)
{
    kill_after(play_a_roll);
    assert_int_equal(rolls_counted(), 1);
}
