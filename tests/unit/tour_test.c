/* The Tour's stops and runs, played by the coach and by a careless player. */
#include "felt/art/room.h"
#include "felt/learn/drill.h"
#include "felt/learn/lesson.h"
#include "felt/store/files.h"
#include "felt/store/journal.h"
#include "felt/tour/run.h"
#include "test.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

typedef enum Style { BY_COACH, CARELESS } Style;

static bool try(Session *session, Verb verb)
{
    return !refused(session_play(session, action_by(CHALLENGER, verb)));
}

/* The coach is asked at a copy of the table, since a stop has none. */
static bool follow_coach(Session *session, Table *copy)
{
    const History *const actions = session_challenge_actions(session);
    while (copy->actions < actions->count)
        assert_false(refused(table_replay(copy, actions->at[copy->actions])));
    Advice advice;
    return table_advise(copy, CHALLENGER, &advice) &&
           !refused(session_play(session, advice_choice(&advice)));
}

static void play_moves(Session *session, Style style, int32_t moves)
{
    Table *const copy = table_open(session_game(session), session_setup(session));
    while (session_play_computer(session))
        continue;
    for (; moves > 0 && !session_is_over(session); moves--) {
        assert_true((style == BY_COACH ? follow_coach(session, copy) : try(session, VERB_HIT)) ||
                    try(session, VERB_DECLINE) || try(session, VERB_DEAL) ||
                    try(session, VERB_DONE) || try(session, VERB_ROLL));
        while (session_play_computer(session))
            continue;
    }
    table_close(copy);
}

static void play_out(Session *session, Style style)
{
    play_moves(session, style, 2000);
    assert_true(session_is_over(session));
}

static TourRun load(uint64_t seed)
{
    static Options options;
    options_init(&options, &test_scripts);
    options.setup.has_seed = seed != 0;
    options.setup.seed = seed;
    TourRun run = run_load("Ann", &options, true);
    /* A run that is kept would draw its seeds, and careless play is now and then faultless. */
    if (seed == 0) {
        run.has_seed = true;
        run.seed = 1;
    }
    return run;
}

static Session *next_attempt(TourRun *run)
{
    Phrase error = {""};
    Session *const session = run_play(run, &error);
    if (session == NULL)
        fail_msg("%s", error.text);
    session_set_coach(session, COACH_OFF); /* As a front end does, so that moves are graded. */
    return session;
}

static void attempt(TourRun *run, Style style)
{
    Session *const session = next_attempt(run);
    play_out(session, style);
    StopVerdict verdict = run_finish(run, session);
    verdict_free(&verdict);
    session_close(session);
}

static Path runs_path(void)
{
    flush_finish();
    return path_of_player("tour", "Ann");
}

static Session *open_stop(const Stop *stop, uint64_t seed)
{
    Phrase error = {""};
    Session *const session = challenge_open(stop, &(Challenge){TOUR_KIND, "x"}, "Ann", seed, NULL,
                                            &test_scripts, &error);
    if (session == NULL)
        fail_msg("%s", error.text);
    return session;
}

TEST(every_stop_names_things_that_exist)
{
    assert_true(stop_count() >= 8);
    for (int32_t i = 0; i < stop_count(); i++) {
        const Stop stop = stop_at(i);
        Room room;
        Phrase error;
        assert_true(room_read(stop.room.text, &room));
        assert_true(stop.slips > 0 && !phrase_is_empty(&stop.news));
        assert_true(phrase_is_empty(&stop.lesson) || lesson_find(stop.lesson.text, &error) >= 0);
        const Phrase *const names[] = {&stop.for_moves, &stop.for_last_round};
        for (int32_t n = 0; n < COUNT_OF(names); n++)
            assert_true(phrase_is_empty(names[n]) || lesson_find(names[n]->text, &error) >= 0 ||
                        drill_find(names[n]->text, &error) != NULL);
        Session *const session = open_stop(&stop, 1);
        const Setup *const setup = session_setup(session);
        assert_true(game_is_match(stop.game, setup));
        assert_true(setup->tournament == 0 || 4 * setup->maximum == setup->bankroll);
        for (int32_t seat = 1; seat < setup->seats.count; seat++)
            assert_non_null(setup->seats.at[seat].rival);
        session_close(session);
    }
}

/* With FELT_TOUR=N it plays N games at each stop, or only at FELT_STOP, and prints the share won.
 */
TEST(the_coach_makes_no_mistake_at_any_stop)
{
    const char *const wanted = getenv("FELT_TOUR");
    const int32_t games = wanted != NULL ? atoi(wanted) : 2;
    for (int32_t i = 0; i < stop_count(); i++) {
        const Stop stop = stop_at(i);
        if (getenv("FELT_STOP") != NULL && stop_find(getenv("FELT_STOP")) != i)
            continue;
        int32_t won = 0;
        int32_t hurt = 0;
        for (int32_t seed = 1; seed <= games; seed++) {
            Session *const session = open_stop(&stop, (uint64_t)seed);
            play_out(session, BY_COACH);
            StopVerdict verdict = challenge_judge(&stop, session);
            won += verdict.is_won;
            hurt += verdict.mistake_count > 0;
            if (verdict.mistake_count > 0)
                print_error("%s, seed %d: %s\n", stop.name.text, seed,
                            verdict.mistakes[0].remark.text);
            verdict_free(&verdict);
            session_close(session);
        }
        if (wanted != NULL)
            fprintf(stderr, "%s: %.1f%% won\n", stop.name.text, 100.0 * won / games);
        assert_int_equal(hurt, 0);
    }
}

TEST(the_coach_wins_the_whole_tour_with_every_life_and_star)
{
    TourRun run = load(7);
    while (!run.runs.is_over && run.runs.attempts < 100)
        attempt(&run, BY_COACH);
    assert_int_equal(run.runs.won.count, stop_count());
    assert_true(run.runs.attempts > stop_count()); /* So luck lost some, and they were free. */
    assert_int_equal(run.runs.lives, RUN_LIVES);
    assert_int_equal(run.runs.best.stars, MOST_STARS * stop_count());
    assert_int_equal(run.runs.completed_unhurt, 1);
    assert_has(run_text(&run).text, "You have won the Tour");
    assert_int_not_equal(access(runs_path().text, F_OK), 0);
}

TEST(carelessness_loses_the_tour_and_the_next_run_is_fresh)
{
    TourRun run = load(7);
    for (int32_t lives = RUN_LIVES; lives > 0; lives--) {
        assert_int_equal(run.runs.lives, lives);
        attempt(&run, CARELESS);
    }
    assert_true(run.runs.is_over);
    session_close(next_attempt(&run));
    assert_int_equal(run.runs.number, 2);
    assert_int_equal(run.runs.lives, RUN_LIVES);
}

static StopVerdict judged(const char *options, const char *commands)
{
    Stop stop = stop_at(stop_find("riverboat"));
    stop.options = phrase("%s", options);
    stop.rivals = phrase("cpu:ned");
    Session *const session = open_stop(&stop, 1);
    Phrase list = phrase("%s", commands);
    for (char *rest = list.text, *command; (command = strsep(&rest, ";")) != NULL;) {
        const Words words = words_split(command);
        Action action;
        Phrase error;
        assert_true(session_read_command(session, &words, &action, &error));
        assert_false(refused(session_play(session, action)));
        while (session_play_computer(session))
            continue;
    }
    play_out(session, BY_COACH);
    const StopVerdict verdict = challenge_judge(&stop, session);
    session_close(session);
    return verdict;
}

TEST(a_close_call_is_no_mistake_and_a_real_one_has_its_moment)
{
    /* Standing on 12 against a 3 costs about 0.02 of the bet; on 12 against a 7, about 0.26. */
    StopVerdict verdict = judged("tournament=4 cards=T,T,3,2,T,T", "bet 5;deal;stand");
    assert_int_equal(verdict.mistake_count, 0);
    verdict = judged("tournament=4 cards=T,T,7,2,T,T", "bet 5;deal;stand");
    assert_int_equal(verdict.mistake_count, 1);
    assert_string_equal(verdict.mistakes[0].when.text, "round 1");
    assert_has(verdict.mistakes[0].remark.text, "On 12 against a 7, hit");
    assert_true(verdict.mistakes[0].is_drill && verdict.mistakes[0].action.verb == VERB_STAND);
    assert_int_equal(verdict.stars, verdict.is_won ? 2 : 0);
    verdict_free(&verdict);
}

TEST(going_out_is_a_mistake_only_before_the_last_five_rounds)
{
    StopVerdict verdict = judged("tournament=5 cards=T,T,T,9,T,T", "bet 1000;deal;stand");
    assert_false(verdict.is_won);
    assert_int_equal(verdict.mistake_count, 0);
    verdict = judged("tournament=6 cards=T,T,T,9,T,T", "bet 1000;deal;stand");
    assert_int_equal(verdict.mistake_count, 1);
    assert_has(verdict.mistakes[0].remark.text, "You went out before the last five rounds.");
    verdict_free(&verdict);
}

TEST(a_stop_that_ended_unheard_is_counted_once)
{
    TourRun run = load(0);
    Session *const session = next_attempt(&run);
    play_out(session, CARELESS);
    TourRun other = load(0); /* As after a kill, or in a second copy. */
    assert_int_equal(other.runs.lives, 2);
    assert_has(run_take_notice(&other).text, "That cost a life.");
    StopVerdict verdict = run_finish(&run, session);
    verdict_free(&verdict);
    session_close(session);
    assert_int_equal(run.runs.lives, 2);
    assert_int_equal(load(0).runs.lives, 2);
    assert_int_equal(load(0).runs.attempts, 1);
}

TEST(a_stop_resumes_with_its_restrictions_and_only_one_copy_may_play_it)
{
    TourRun run = load(0);
    TourRun other = load(0);
    Phrase error;
    Session *session = next_attempt(&run);
    assert_null(run_play(&other, &error));
    assert_has(error.text, "open in another copy");
    play_moves(session, CARELESS, 2);
    const uint64_t actions = session_action_count(session);
    const Path path = journal_path_of(session_id(session));
    session_close(session);
    session = session_resume(&test_scripts, path.text, true, &error);
    Session *const replay = session_rewound(session);
    assert_true(session_is_restricted(session) && session_is_restricted(replay));
    assert_false(session_advise(session, &(Advice){0}));
    session_close(replay);
    session_close(session);
    session = next_attempt(&other);
    assert_int_equal(session_action_count(session), actions);
    session_close(session);
}

TEST(deleting_a_stop_with_a_mistake_costs_a_life)
{
    TourRun run = load(0);
    for (int32_t style = BY_COACH; style <= CARELESS; style++) {
        Session *const session = next_attempt(&run);
        play_moves(session, (Style)style, style == BY_COACH ? 3 : 2000);
        const Path path = journal_path_of(session_id(session));
        session_close(session);
        unlink(path.text);
        run = load(0);
        assert_int_equal(run.runs.lives, style == BY_COACH ? 3 : 2);
        assert_has(run_take_notice(&run).text, "saved game is gone");
    }
}

TEST(a_full_disk_loses_no_run)
{
    TourRun run = load(0);
    Session *const session = next_attempt(&run);
    play_out(session, CARELESS);
    flush_finish();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    StopVerdict verdict = run_finish(&run, session);
    Phrase error;
    Session *const unsaved = run_play(&run, &error);
    const Saving saving = unsaved != NULL ? session_saving(unsaved) : SAVING_OFF;
    if (unsaved != NULL)
        session_close(unsaved);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(saving, SAVING_FAILS);
    assert_has(run_take_notice(&run).text, "Your run could not be saved");
    assert_has(read_file(runs_path().text), "lives = 3");
    verdict_free(&verdict);
    session_close(session);
    run = load(0);
    assert_int_equal(run.runs.lives, 2);
    session_close(next_attempt(&run));
}

TEST(damaged_files_are_named_and_left_alone)
{
    TourRun run = load(0);
    Session *const session = next_attempt(&run);
    const Path path = journal_path_of(session_id(session));
    session_close(session);
    write_file(path.text, "rubbish\n");
    Phrase error;
    assert_null(run_play(&run, &error));
    assert_has(error.text, path_name(path.text));
    assert_has(error.text, "Move that file away");
    assert_string_equal(read_file(path.text), "rubbish\n");

    const char *const damaged = "felt-tour 1\nrun = 1\nid = a\nlives = 9\nend\n";
    write_file(runs_path().text, damaged);
    run = load(0);
    assert_has(run_take_notice(&run).text, path_name(runs_path().text));
    attempt(&run, CARELESS);
    assert_string_equal(read_file(runs_path().text), damaged);
}

TEST(the_best_run_outlasts_one_that_is_given_up)
{
    TourRun run = load(0);
    while (run.runs.won.count == 0)
        attempt(&run, BY_COACH);
    run_give_up(&run);
    run = load(0);
    assert_true(run.runs.is_over);
    attempt(&run, CARELESS);
    run = load(0);
    assert_int_equal(run.runs.number, 2);
    assert_has(run_best_text(&run).text, "won 1 stop and 3 stars");
    Phrase error;
    assert_null(run_practise(&run, 2, &error));
    Session *const practice = run_practise(&run, 1, &error);
    assert_false(session_is_restricted(practice) || run_is_at(&run, practice));
    assert_int_equal(session_saving(practice), SAVING_OFF);
    session_close(practice);
}
