#include "felt/tour/daily.h"
#include "term.h"

static Date date_of(const char *text)
{
    Date date = 0;
    assert_true(date_parse(text, &date));
    return date;
}

static int32_t streak_after(const char *player, const int *days_ago, int count, Date today)
{
    Phrase error;
    for (int i = 0; i < count; i++)
        assert_true(played_days_store(player, &(PlayedDay){.day = today - days_ago[i]}, &error));
    PlayedDays days;
    assert_true(played_days_load(player, &days, &error));
    const int32_t streak = played_days_streak(&days, today);
    played_days_free(&days);
    return streak;
}

/* By the least bet and the plainest move, or only the first of them. */
static void play_today(bool to_the_end)
{
    ScriptCache scripts = {0};
    Daily daily = daily_open("Ann", &scripts, true);
    Phrase error;
    Session *const session = daily_play(&daily, date_today(), &error);
    assert_non_null(session);
    static const char *const moves[] = {"stand", "decline", "done",       "deal",
                                        "roll",  "bet min", "bet pass 25"};
    for (bool has_moved = false; !session_is_over(session) && (to_the_end || !has_moved);) {
        while (session_play_computer(session))
            ;
        has_moved = false;
        for (int i = 0; i < COUNT_OF(moves) && !has_moved; i++) {
            Phrase line = phrase("%s", moves[i]);
            const Words words = words_split(line.text);
            Action action;
            has_moved = session_read_command(session, &words, &action, &error) &&
                        !refused(session_play(session, action));
        }
        assert_true(has_moved || session_is_over(session));
    }
    session_close(session); /* As after a kill, the streak's file has not been told. */
    daily_close(&daily);
    script_cache_free(&scripts);
    flush_finish();
}

TEST(the_date_alone_decides_the_table_and_always_will)
{
    assert_string_equal(daily_stop(date_of("2026-12-01")).rivals.text, "cpu:dot,cpu:ned");
    const char *const reply = lines("daily --date 2025-12-01 --json", "bet 10;deal");
    assert_has(reply, "\"daily\": {\"date\": \"2025-12-01\"}");
    assert_has(reply, "\"seed\": \"11123793385218415198\"");
    assert_has(reply, "casino-blackjack");
    assert_has(lines("daily --date 2025-12-02 --json --players Bo", ""), "casino-craps");
    for (int day = 1; day <= DAYS_A_WEEK; day++)
        assert_has(lines(phrase("daily --date 2025/1/%d --json", day).text, ""), "\"tournament\"");
}

TEST(a_bad_date_is_refused_with_the_choices)
{
    const char *const dates[][2] = {
        {"9999-01-01", "has not come yet"},    {"2025-02-30", "is not a date"},
        {"01/12/2025", "year, month and day"}, {"2025-12", "is not a date"},
        {"2025-12-01-1", "is not a date"},     {"soon", "today, yesterday"}};
    for (int i = 0; i < COUNT_OF(dates); i++) {
        const Outcome outcome = shell("felt daily --date %s </dev/null", dates[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_has(outcome.err, dates[i][1]);
    }
}

TEST(today_has_no_coach_and_an_earlier_day_has)
{
    assert_has(lines("daily --json", "hint"), "\"ok\": false");
    assert_has(lines("daily --json", ""), "\"seed\": null");
    assert_lacks(lines("daily --json --date yesterday", "hint"), "\"ok\": false");
}

TEST(a_streak_is_days_in_a_row_whatever_the_clock_does)
{
    const Date today = date_of("2026-03-01");
    assert_int_equal(streak_after("a", (int[]){0, 1, 2, 4}, 4, today), 3);
    assert_int_equal(streak_after("b", (int[]){1, 2}, 2, today), 2);
    assert_int_equal(streak_after("c", (int[]){2, 3}, 2, today), 0);
    assert_int_equal(streak_after("set back", (int[]){-9, -8, -7, 0}, 4, today), 3);
    assert_int_equal(streak_after("once ahead", (int[]){-400, 1, 0}, 3, today), 2);
}

TEST(the_first_attempt_counts_from_its_first_move_and_ends_with_a_line)
{
    term_start("daily --players Ann");
    term_quit("q");
    play_today(false);
    term_start("daily --players Ann");
    expect("Your seat has been kept.");
    expect("Your streak is 1 day.");
    term_quit("q");
    play_today(true);
    term_start("daily --players Ann");
    expect(phrase("felt daily %s: place ", date_token(date_today()).text).text);
    expect("practise");
    term_quit("q");
    const Phrase kept = phrase("%s", shell("cat .local/state/felt/daily/ann*").out);
    play_today(true);
    assert_string_equal(shell("cat .local/state/felt/daily/ann*").out, kept.text);
    term_start("daily --players Ann --plain");
    expect("so this is practice");
    term_quit("quit\n");
}

TEST(deleting_the_save_gives_no_second_attempt)
{
    play_today(false);
    term_start("daily --players Ann");
    expect("has been kept");
    term_quit("q");
    shell("rm .local/state/felt/games/*");
    term_start("daily --players Ann");
    expect("as practice");
    term_quit("q");
}

TEST(a_damaged_streak_is_named_and_left_alone)
{
    const Path path = path_of_player("daily", "Ann");
    write_file(path.text, "felt-daily 1\nday = someday\nend\n");
    term_start("daily --players Ann --plain");
    expect("Your streak is not being kept.");
    term_quit("quit\n");
    assert_false(played_days_store("Ann", &(PlayedDay){.day = 9}, &(Phrase){0}));
    assert_string_equal(read_file(path.text), "felt-daily 1\nday = someday\nend\n");
}

TEST(a_won_daily_table_has_no_stars)
{
    lines("blackjack --players Ann,cpu:ned --first-to 1 --cards K,T,Q,9 --save game", "deal");
    shell("sed -i 's/^id = .*/&\\nchallenge = daily 2025-12-01/' game");
    term_start("resume game --speed off");
    term_type("s");
    term_type("q");
    expect("No move was a mistake.");
    term_quit("qq");
}
