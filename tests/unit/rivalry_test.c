/* Rivalries, from games played at a session and from results as format 1 left them. */
#include "felt/session/session.h"
#include "felt/statistics/statistics.h"
#include "felt/store/files.h"
#include "support.h"

#include <unistd.h>

enum { ANN, BO };

static Seats seats_of(const char *list)
{
    Seats seats;
    Phrase error;
    assert_true(seats_parse(list, &seats, &error));
    return seats;
}

static void store(const char *folder, const char *name, const char *text)
{
    const Path path = path_in_state(folder, name);
    Phrase error;
    assert_true(make_parents(path.text, &error));
    write_file(path.text, text);
}

/* A finished sitting of craps. */
static void store_old(const char *id, const char *players, int32_t played, const char *figures)
{
    store("results", id,
          phrase("felt-results 1\ntable = craps\nplayers = %s\nplayed = %d\nover = yes\n"
                 "summary = old words\nwon = 1 1\n%send\n",
                 players, played, figures)
              .text);
}

static const char TWO_TO_ONE[] =
    "matches_won = 1 2\nmatches_lost = 1 1\nmatches_won = 2 1\nmatches_lost = 2 2\n";

static Rivalry only_rivalry(void)
{
    Statistics all = statistics_gather();
    assert_int_equal(all.problems.length, 0);
    assert_int_equal(all.rivalry_count, 1);
    const Rivalry rivalry = all.rivalries[0];
    statistics_free(&all);
    return rivalry;
}

static void assert_streaks(const Rival *rival, const char *present, const char *best)
{
    assert_string_equal(range_text(rival->present.least, rival->present.most).text, present);
    assert_string_equal(range_text(rival->best.least, rival->best.most).text, best);
}

static Session *start_craps(const char *players, uint64_t seed)
{
    static Options options;
    options = (Options){.save = true};
    options.setup =
        table_for("craps", phrase("seed=%" PRIu64 " rounds=1 players=%s", seed, players).text)
            ->setup;
    Phrase error;
    return session_start(registry_by_id("craps"), &options, true, &error);
}

/* Adds each winner's initial to `winners`, and nothing for a draw. */
static void play_matches(Session *session, int32_t count, Phrase *winners)
{
    for (int32_t i = 0; i < count; i++) {
        const Tally before = *session_tally(session);
        if (verbs_have(session_legal(session), VERB_REMATCH))
            assert_false(refused(session_play(session, action_by(NO_SEAT, VERB_REMATCH))));
        while (!verbs_have(session_legal(session), VERB_REMATCH))
            assert_false(
                refused(session_play(session, action_by(session_turn(session), VERB_ROLL))));
        for (int32_t seat = 0; seat < session_setup(session)->seats.count; seat++)
            if (session_tally(session)->seats[seat].matches_won > before.seats[seat].matches_won)
                phrase_add(winners, "%c", session_setup(session)->seats.at[seat].given[0]);
    }
}

static void leave(Session *session)
{
    assert_string_equal(session_close(session).text, "");
    assert_string_equal(flush_finish().text, "");
}

static Result latest_craps(void)
{
    Result result;
    assert_true(result_load_latest(registry_by_id("craps"), &result));
    return result;
}

static void assert_follows(const Rivalry *rivalry, const Phrase *winners)
{
    Phrase recent = phrase_empty();
    for (int32_t i = 0; i < rivalry->recent_count; i++)
        if (rivalry->recent[i] >= 0)
            phrase_add(&recent, "%c", rivalry->rivals[rivalry->recent[i]].player.given[0]);
    assert_string_equal(recent.text, winners->text);
    for (const Rival *rival = rivalry->rivals; rival < rivalry->rivals + rivalry->count; rival++) {
        int64_t run = 0;
        int64_t best = 0;
        for (const char *next = winners->text; *next != '\0'; next++) {
            run = *next == rival->player.given[0] ? run + 1 : 0;
            best = max64(best, run);
        }
        assert_streaks(rival, grouped(run).text, grouped(best).text);
    }
}

TEST(streaks_follow_the_order_played_when_an_old_sitting_is_resumed)
{
    Phrase winners = phrase_empty();
    Phrase error;
    Session *session = start_craps("Ann,Bo", 1);
    play_matches(session, 12, &winners);
    leave(session);
    const Path first = latest_craps().journal;
    session = start_craps("Bo,Ann", 2);
    play_matches(session, 12, &winners);
    leave(session);
    session = session_resume(&test_scripts, first.text, false, &error);
    play_matches(session, 12, &winners);
    leave(session);
    const Rivalry rivalry = only_rivalry();
    assert_int_equal(rivalry.matches, 36);
    assert_int_equal(rivalry.matches_drawn, 36 - strlen(winners.text));
    assert_follows(&rivalry, &winners);
}

TEST(old_results_take_their_order_from_the_saved_game_while_it_lasts)
{
    Phrase winners = phrase_empty();
    Session *const session = start_craps("Ann,Bo", 1);
    play_matches(session, 20, &winners);
    leave(session);
    const Path journal = latest_craps().journal;
    const char *const name = path_name(journal.text);
    const Path results =
        path_in_state("results", phrase("%.*s", (int32_t)strcspn(name, "."), name).text);
    const char *const text = read_file(results.text);
    Buffer unlogged = {0};
    buffer_add(&unlogged, "%.*send\n", (int32_t)(strstr(text, "match = ") - text), text);
    write_file(results.text, buffer_text(&unlogged));
    buffer_free(&unlogged);
    const Rivalry rivalry = only_rivalry();
    assert_follows(&rivalry, &winners);
    unlink(journal.text);
    assert_int_equal(only_rivalry().matches_out_of_order, 20);
    flush_finish();
}

TEST(a_streak_is_a_range_only_where_a_lost_order_matters)
{
    store_old("a", "Ann,Bo", 1, TWO_TO_ONE);
    Rivalry rivalry = only_rivalry();
    assert_streaks(&rivalry.rivals[ANN], "0 to 2", "1 to 2");
    assert_streaks(&rivalry.rivals[BO], "0 to 1", "1");
    assert_has(rivalry_caveat(&rivalry).text, "The order of 3 matches");
    store_old("b", "bo,ANN", 2, "matches_won = 1 1\nmatches_lost = 2 1\n");
    store_old("c", "Ann,Bo", 3, "matches_won = 1 3\nmatches_lost = 2 3\n");
    rivalry = only_rivalry();
    assert_streaks(&rivalry.rivals[ANN], "3", "3");
    assert_streaks(&rivalry.rivals[BO], "0", "1 to 2");
}

TEST(a_record_is_of_exactly_these_players_by_their_own_seats)
{
    store_old("a", "Ann,Bo", 1, TWO_TO_ONE);
    store_old("b", "bo,ann", 2, "matches_won = 1 4\nmatches_lost = 2 4\n");
    store_old("c", "Ann,Bo,Cy", 3,
              "matches_lost = 1 1\nmatches_drawn = 2 1\nmatches_drawn = 3 1\n");
    const Game *const craps = registry_by_id("craps");
    const Seats pair = seats_of("Bo,Ann");
    const Seats three = seats_of("Cy,Ann,Bo");
    assert_int_equal(group_record(craps, &(Setup){.seats = pair}, NULL).ever.matches_won[0], 5);
    assert_int_equal(group_record(craps, &(Setup){.seats = pair}, NULL).ever.matches_won[1], 2);
    assert_int_equal(group_record(craps, &(Setup){.seats = pair}, NULL).ever.matches_drawn, 0);
    assert_int_equal(group_record(craps, &(Setup){.seats = pair}, "b").ever.matches_won[0], 1);
    assert_int_equal(group_record(craps, &(Setup){.seats = three}, NULL).ever.matches_drawn, 1);
    assert_int_equal(group_record(registry_by_id("blackjack"), &(Setup){.seats = pair}, NULL)
                         .ever.matches_won[0],
                     0);
}

TEST(the_earlier_record_leaves_out_the_sitting_itself)
{
    Phrase winners = phrase_empty();
    Phrase error;
    store_old("a", "Ann,Bo", 1, TWO_TO_ONE);
    Session *session = start_craps("Bo,Ann", 1);
    play_matches(session, 9, &winners);
    leave(session);
    session = session_resume(&test_scripts, latest_craps().journal.text, false, &error);
    const MatchCount record = session_earlier_record(session).ever;
    leave(session);
    assert_int_equal(record.matches_won[0], 1);
    assert_int_equal(record.matches_won[1], 2);
    assert_int_equal(record.matches_drawn, 0);
}

TEST(known_players_are_people_with_names_and_the_latest_come_first)
{
    store_old("a", "Ann,Bo", 1, "");
    store_old("b", "Player 1,Player One,cpu", 2, "");
    store_old("c", "Player,ann", 3, "");
    Seat known[MAX_SEATS];
    assert_int_equal(known_players(known, MAX_SEATS), 3);
    assert_string_equal(known[0].given, "ann");
    assert_string_equal(known[1].given, "Player One");
    assert_string_equal(known[2].given, "Bo");
    assert_int_equal(known_players(known, 1), 1);
    assert_string_equal(known[0].given, "ann");
}

TEST(an_evening_is_given_by_its_matches_in_either_format)
{
    store("games", "a.felt", "not loaded");
    store_old("a", "Ann,Bo", 1, TWO_TO_ONE);
    assert_string_equal(latest_craps().summary.text, "2 : 1 in matches, Ann v Bo");
    Phrase winners = phrase_empty();
    Session *const session = start_craps("Ann,Bo", 1);
    play_matches(session, 5, &winners);
    session_play(session, action_by(NO_SEAT, VERB_REMATCH));
    leave(session);
    const Result result = latest_craps();
    assert_has(result.summary.text,
               phrase("%d : %d in matches, Ann v Bo", count_of_text(winners.text, "A"),
                      count_of_text(winners.text, "B"))
                   .text);
    assert_has(result.summary.text, "; 0 : 0 in this one");
}

TEST(a_bad_match_in_the_results_is_named)
{
    static const char *const bad[] = {"3 5", "1+ 5", "12 5", "1", "1 -5", "0 5"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        store_old("a", "Ann,Bo", 1, phrase("match = %s\n", bad[i]).text);
        Statistics all = statistics_gather();
        assert_has(buffer_text(&all.problems), ":8: This line of the results cannot be read.");
        statistics_free(&all);
    }
}
