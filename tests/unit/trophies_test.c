/* A player's page and the trophies, from stored results and from games played at a session. */
#include "felt/session/session.h"
#include "felt/statistics/statistics.h"
#include "felt/statistics/trophy_watch.h"
#include "felt/store/run_file.h"
#include "support.h"

#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* Noon of Wednesday 7 January 2026. */
static const int64_t LONG_AGO = 1767787200;
#define DAY INT64_C(86400)

static Statistics all;

static void write_state(const Path path, const char *text)
{
    Phrase error;
    assert_true(make_parents(path.text, &error));
    write_file(path.text, text);
}

static void store(const char *id, const char *table, const char *players, int32_t day,
                  const char *figures)
{
    write_state(path_in_state("results", id),
                phrase("felt-results 3\ntable = %s\nplayers = %s\nplayed = %" PRId64
                       "\nscore = 1 0\n%send\n",
                       table, players, (LONG_AGO + day * DAY) * MICROSECONDS, figures)
                    .text);
}

static const PlayerPage *page_of(const char *name)
{
    flush_finish();
    statistics_free(&all);
    all = statistics_gather();
    for (size_t i = 0; i < all.page_count; i++)
        if (strcmp(all.pages[i].player.given, name) == 0)
            return &all.pages[i];
    fail_msg("%s has no page", name);
    return NULL;
}

static Trophy trophy_of(const char *name, const char *token)
{
    const Trophies *const trophies = &page_of(name)->trophies;
    for (size_t i = 0; i < trophies->count; i++)
        if (strcmp(trophies->at[i].token, token) == 0)
            return trophies->at[i];
    fail_msg("there is no trophy %s", token);
    return (Trophy){0};
}

static Phrase problem;

static Phrase check(TrophyWatch *watch)
{
    Phrase news;
    while (!trophy_watch_check(watch, &news, &problem))
        assert_string_equal(news.text, "");
    return news;
}

static Phrase check_once(const char *id)
{
    TrophyWatch *const watch = trophy_watch_open(id);
    const Phrase news = check(watch);
    trophy_watch_close(watch);
    return news;
}

static Session *start(const char *game, const char *settings, bool at_terminal)
{
    static Options options;
    options = (Options){.save = true, .setup = table_for(game, settings)->setup};
    Phrase error;
    Session *const session = session_start(registry_by_id(game), &options, at_terminal, &error);
    session_set_coach(session, COACH_MISTAKES);
    return session;
}

static void type(Session *session, const char *commands)
{
    Phrase copy = phrase("%s", commands);
    for (char *rest = copy.text, *one; (one = strsep(&rest, ";")) != NULL;) {
        const Words words = words_split(one);
        Action action;
        Phrase error;
        assert_true(session_read_command(session, &words, &action, &error));
        assert_string_equal(refused(session_play(session, action)) ? commands : "", "");
    }
}

static SeatTally tally_after(const char *game, const char *settings, const char *commands)
{
    Session *const session = start(game, settings, false);
    type(session, commands);
    const SeatTally tally = session_tally(session)->seats[0];
    session_close(session);
    return tally;
}

TEST(a_shooters_hand_ends_at_a_seven_out_and_not_at_a_natural)
{
    const SeatTally tally =
        tally_after("craps", "seed=1 players=Ann dice=34,13,22,11,24,15,45,16,34,34",
                    "roll;roll;roll;roll;roll;roll;roll;roll;roll;roll");
    assert_int_equal(tally.longest_hand, 8);
    assert_int_equal(tally.most_points, 2);
    assert_int_equal(tally.hard_points, 1);
}

TEST(rare_hands_are_counted_for_each_hand_of_a_split)
{
    const char *const game = "casino-blackjack";
    assert_int_equal(tally_after(game, "seed=1 players=Ann cards=2,9,3,9,4,5,7", "deal;hit;hit;hit")
                         .five_card_21s,
                     1);
    const SeatTally split = tally_after(game, "seed=1 players=Ann cards=7,9,7,9,2,3,5,4,T",
                                        "deal;split;hit;hit;stand;hit");
    assert_int_equal(split.five_card_21s + split.triple_sevens, 0);
    assert_int_equal(
        tally_after(game, "seed=1 players=Ann cards=7,9,7,9,T,7,7", "deal;split;stand;hit")
            .triple_sevens,
        1);
}

TEST(a_hand_with_a_hidden_card_counts_only_once_it_is_turned)
{
    const char *const real = "seed=1 players=Ann,Bo hole cards=2,2,3,2,4,2,5,3,7";
    const char *const moves = "deal;hit;hit;hit;hit;hit";
    assert_int_equal(tally_after("blackjack", real, moves).five_card_21s, 0);
    assert_int_equal(tally_after("blackjack", real, phrase("%s;stand", moves).text).five_card_21s,
                     1);
    /* The four open cards make 21, and the hand is bust. */
    assert_int_equal(tally_after("blackjack", "seed=1 players=Ann,Bo hole cards=2,2,3,2,4,2,5,3,9",
                                 phrase("%s;stand", moves).text)
                         .five_card_21s,
                     0);
}

TEST(the_net_is_of_the_open_tables_alone_and_in_order)
{
    store("a", "casino-craps", "Ann", 9, "net = 1 -700\n");
    store("b", "casino-blackjack", "Bo,ann", 0, "net = 2 500\n");
    store("c", "casino-craps", "Ann,Bo", 3, "tournament = yes\nnet = 1 90000\n");
    statistics_free(&all);
    all = statistics_gather();
    const PlayerPage *const page = &all.pages[0];
    assert_int_equal(all.page_count, 2);
    assert_int_equal(page->net_count, 2);
    assert_int_equal(page->net[0].net, 500);
    assert_int_equal(page->net[1].net, -200);
    assert_int_equal(page->net[1].time, LONG_AGO + 9 * DAY);
}

TEST(a_right_run_goes_on_from_game_to_game_until_a_mistake)
{
    store("a", "blackjack", "Ann,Bo", 0, "decisions = 1 9\nmistakes = 1 1\nright_run = 1 5\n");
    store("b", "blackjack", "Ann,Bo", 1, "decisions = 1 14\n");
    store("c", "blackjack", "Ann,Bo", 2,
          "decisions = 1 9\nmistakes = 1 1\nfirst_right_run = 1 6\nright_run = 1 2\n");
    store("d", "blackjack", "Ann,Bo", 3, "decisions = 1 20\n");
    assert_int_equal(page_of("Ann")->records[FEAT_RIGHT_RUN].value, 25);
    assert_int_equal(trophy_of("Ann", "steady").earned_at, LONG_AGO + 2 * DAY);
    assert_string_equal(trophy_standing(&all.pages[0].trophies.at[0]).text, "not yet");
    const Trophy flawless = trophy_of("Ann", "flawless");
    assert_string_equal(trophy_standing(&flawless).text, "25 of 100");
}

TEST(a_game_resumed_weeks_later_leaves_its_old_play_where_it_was)
{
    Session *session = start("casino-craps", "seed=3 players=Ann", true);
    const Phrase id = phrase("%s", session_id(session));
    type(session, "bet pass 10;roll;bet field 10;roll;bet field 10;roll");
    const SeatTally old = session_tally(session)->seats[0];
    session_close(session);
    flush_finish();
    store(id.text, "casino-craps", "Ann", 0,
          phrase("decisions = 1 %" PRId64 "\nmistakes = 1 %" PRId64 "\nnet = 1 %" PRId64
                 "\nwon = 1 %" PRId64 "\nlost = 1 %" PRId64 "\nrolled = 7 3\n",
                 old.decisions, old.mistakes, old.net, old.won, old.lost)
              .text);
    for (int32_t visit = 1; visit <= 2; visit++) {
        Phrase error;
        session = session_resume(&test_scripts, journal_path_of(id.text).text, false, &error);
        session_set_coach(session, COACH_OFF);
        session_rest(session);
        assert_int_equal(page_of("Ann")->week_count, visit);
        assert_true(visit > 1 || all.pages[0].records[FEAT_LONGEST_HAND].set_at == LONG_AGO);
        type(session, "bet field 10;roll");
        session_close(session);
        const PlayerPage *const page = page_of("Ann");
        assert_int_equal(page->week_count, 2);
        assert_string_equal(day_token(page->weeks[0].start).text, "2026-01-05");
        assert_int_equal(page->weeks[0].decisions, old.decisions);
        assert_int_equal(page->weeks[1].decisions, visit);
        assert_int_equal(page->net_count, 1 + visit);
        assert_int_equal(page->net[0].net, old.net);
    }
}

TEST(a_rival_is_not_a_person_of_that_name)
{
    store("a", "craps", "Captain Moss,cpu:moss", 0, "matches_won = 2 1\nmatches_lost = 1 1\n");
    store("b", "craps", "Ann,cpu:moss,cpu:ned", 1, "matches_won = 1 1\n");
    store("c", "craps", "Ann,Captain Moss,cpu:moss", 2, "matches_won = 1 1\n");
    assert_int_equal(trophy_of("Captain Moss", "first-cup").earned_at, 0);
    assert_int_equal(trophy_of("Ann", "full-set").progress, 2);
    assert_int_equal(trophy_of("Ann", "giant-killer").progress, 0);
    assert_int_equal(all.page_count, 2);
    assert_int_equal(all.career_count, 4);
}

TEST(the_tours_trophies_follow_the_best_run)
{
    store("a", "craps", "Ann", 0, "");
    Runs runs = {1, phrase("run"), 3, 4, {{3, 1, 2, 1}, 4}, false, {4, 7, 4}, {{3, 1, 2, 1}, 4}};
    assert_true(runs_store("Ann", &runs, &problem));
    assert_has(check_once("a").text, "New trophies for Ann: All Aboard, Halfway.");
    assert_int_equal(trophy_of("Ann", "rising-star").progress, 7);
}

TEST(two_copies_announce_a_trophy_once_and_it_outlasts_the_results)
{
    for (int32_t i = 0; i < 100; i++)
        store(phrase("old-%d", i).text, "craps", "Ann", 0, i < 24 ? "decisions = 1 1\n" : "");
    store("a", "craps", "Ann", 1, "");
    store("b", "craps", "Ann", 1, "");
    TrophyWatch *const one = trophy_watch_open("a");
    TrophyWatch *const other = trophy_watch_open("b");
    assert_string_equal(check(one).text, "");
    assert_string_equal(check(other).text, "");
    store("a", "craps", "Ann", 2, "decisions = 1 1\n");
    store("b", "craps", "Ann", 3, "decisions = 1 1\nmatches_won = 1 1\n");
    assert_string_equal(check(one).text,
                        "A trophy for Ann: Steady Hand! Make 25 right decisions in a row.");
    assert_has(check(other).text, "A trophy for Ann: First Cup!");
    assert_string_equal(check(one).text, "");
    assert_string_equal(check_once("b").text, "");
    trophy_watch_close(one);
    trophy_watch_close(other);
    store("a", "craps", "Ann", 5, "");
    store("b", "craps", "Ann", 5, "");
    assert_int_equal(trophy_of("Ann", "steady").earned_at, LONG_AGO + 2 * DAY);
    assert_int_equal(trophies_earned(&all.pages[0].trophies), 2);
}

TEST(a_full_disk_puts_a_trophy_off_and_does_not_lose_it)
{
    store("a", "craps", "Ann", 0, "matches_won = 1 1\n");
    TrophyWatch *const watch = trophy_watch_open("a");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, limit.rlim_max});
    const Phrase news = check(watch);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_string_equal(news.text, "");
    assert_has(problem.text, "could not be kept yet");
    assert_int_equal(trophy_of("Ann", "first-cup").earned_at, LONG_AGO);
    assert_has(check(watch).text, "First Cup");
    trophy_watch_close(watch);
    flush_finish();
}

TEST(a_damaged_file_of_trophies_is_named_once_and_left_alone)
{
    const Path path = path_of_player("trophies", "Ann");
    const char *const cut = "felt-trophies 1\ntrophy = hot-dice 5\ntro";
    write_state(path, cut);
    store("a", "craps", "Ann", 0, "matches_won = 1 1\n");
    TrophyWatch *const watch = trophy_watch_open("a");
    assert_string_equal(check(watch).text, "");
    assert_has(problem.text, path_name(path.text));
    check(watch);
    assert_string_equal(problem.text, "");
    trophy_watch_close(watch);
    page_of("Ann");
    assert_has(buffer_text(&all.problems), path_name(path.text));
    assert_string_equal(read_file(path.text), cut);
}

TEST(stacked_and_piped_games_earn_nothing)
{
    store("a", "craps", "Ann", 0, "matches_won = 1 1\n");
    for (int32_t is_stacked = 0; is_stacked <= 1; is_stacked++) {
        Session *const session =
            start("craps", is_stacked ? "seed=1 players=Ann dice=13,22" : "seed=1 players=Ann",
                  is_stacked);
        type(session, "roll;roll");
        session_rest(session);
        assert_string_equal(check_once(session_id(session)).text, "");
        session_close(session);
    }
    assert_int_equal(page_of("Ann")->records[FEAT_LONGEST_HAND].value, 0);
}
