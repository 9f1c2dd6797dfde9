#include "felt/tour/daily.h"

#include "felt/base/rng.h"
#include "felt/base/text.h"
#include "felt/store/journal.h"

#include <stdio.h>
#include <stdlib.h>

enum { DAILY_RIVALS = 2, DAYS_TO_CATCH_UP = 7 };

/* The table of each day. */

typedef struct Weekday {
    Phrase table;
    Phrase room;
    Phrase options;
} Weekday;

typedef struct DailyWeek {
    Phrase rivals;
    RecordItems days;
} DailyWeek;

static const RecordField WEEK_FIELDS[] = {RECORD_FIELD("rivals", DailyWeek, rivals), {0}};

static const RecordField WEEKDAY_FIELDS[] = {
    RECORD_FIELD("table", Weekday, table),
    RECORD_FIELD("room", Weekday, room),
    RECORD_FIELD("options", Weekday, options),
    {0},
};

static const RecordFormat WEEK_FORMAT = {.fields = WEEK_FIELDS,
                                         .item_fields = WEEKDAY_FIELDS,
                                         .item_size = sizeof(Weekday),
                                         .items_offset = offsetof(DailyWeek, days)};

typedef enum DailyStream { STREAM_GAME, STREAM_RIVALS } DailyStream;

static uint64_t seed_of(Date day, DailyStream stream)
{
    return rng_stream_seed((uint64_t)day, stream);
}

static Phrase pick_rivals(Phrase names, Date day)
{
    Words pool = words_split(names.text);
    Phrase list = phrase_empty();
    for (uint64_t i = 0; i < DAILY_RIVALS; i++) {
        const uint64_t place =
            rng_stream_seed(seed_of(day, STREAM_RIVALS), i) % (uint64_t)pool.count;
        phrase_add(&list, "%scpu:%s", i > 0 ? "," : "", pool.at[place]);
        pool.at[place] = pool.at[--pool.count];
    }
    return list;
}

Stop daily_stop(Date day)
{
    DailyWeek week = {0};
    record_read_asset("daily.txt", &WEEK_FORMAT, &week);
    const Weekday *const weekday = (const Weekday *)week.days.at + date_weekday(day);
    Stop stop = {.game = registry_by_id(weekday->table.text),
                 .room = weekday->room,
                 .options = weekday->options};
    free(week.days.at);
    stop.name = date_token(day);
    stop.title = phrase("%s", _("Daily table"));
    stop.rivals = pick_rivals(week.rivals, day);
    /* What to practise after a mistake is as at the Tour's first stop with that game. */
    const int32_t first = stop_first_at(stop.game);
    if (first >= 0) {
        const Stop like = stop_at(first);
        stop.for_moves = like.for_moves;
        stop.for_last_round = like.for_last_round;
    }
    return stop;
}

bool daily_read_date(const char *text, Date *day, Phrase *error)
{
    const Date today = date_today();
    const bool is_yesterday = word_in(text, "yesterday") || word_is(text, _("yesterday"));
    *day = today - is_yesterday;
    if (text[0] == '\0' || is_yesterday || word_in(text, "today") || word_is(text, _("today")))
        return true;
    if (!date_parse(text, day))
        return fail_with(
            error,
            _("%1$s is not a date: give today, yesterday, or the year, month and day, as %2$s."),
            quoted(text).text, date_token(today).text);
    return *day <= today ||
           fail_with(error,
                     _("%1$s has not come yet: give today, which is %2$s, or an earlier day."),
                     date_token(*day).text, date_token(today).text);
}

/* A player's days. */

static Phrase id_of(const Daily *daily, Date day)
{
    return phrase(DAILY_KIND "-%s-%s", date_token(day).text,
                  hashed_name(path_name(path_of_player(DAILY_KIND, daily->player.text).text)).text);
}

static bool has_save(const Daily *daily, Date day)
{
    return daily->is_kept && path_size(journal_path_of(id_of(daily, day).text).text) > 0;
}

static bool is_finished(const Daily *daily, Date day)
{
    const PlayedDay *const played = played_days_find(&daily->days, day);
    return played != NULL && played->place > 0;
}

static void note_not_kept(Daily *daily, const Phrase *error)
{
    daily->notice = phrase(_("Your streak is not being kept. %s"), error->text);
}

bool daily_owns(const Session *session)
{
    return session_challenge(session) != NULL &&
           word_is(session_challenge(session)->kind, DAILY_KIND);
}

Date daily_day_of(const Session *session)
{
    Date day = 0;
    return date_parse(session_challenge(session)->name, &day) ? day : 0;
}

/* Computers may bet before the person has had a turn. */
static bool has_first_move(const Session *session)
{
    const History *const history = session_challenge_actions(session);
    for (size_t i = 0; i < history->count; i++)
        if (verb_has_seat(history->at[i].verb) && history->at[i].seat == CHALLENGER)
            return true;
    return false;
}

void daily_note(Daily *daily, const Session *session)
{
    PlayedDay played = {.day = daily_day_of(session)};
    if (session_challenge(session)->is_practice || !has_save(daily, played.day) ||
        !has_first_move(session))
        return;
    if (session_is_over(session) && !is_finished(daily, played.day)) {
        StopVerdict verdict = challenge_verdict(session);
        played = (PlayedDay){played.day, verdict.place, verdict.score, verdict.mistake_count};
        verdict_free(&verdict);
    }
    Phrase error;
    played_days_free(&daily->days);
    if (!played_days_store(daily->player.text, &played, &error))
        note_not_kept(daily, &error);
    played_days_load(daily->player.text, &daily->days, &error);
}

static void catch_up(Daily *daily, Date day)
{
    if (is_finished(daily, day) || !has_save(daily, day))
        return;
    Session *const session =
        session_watch(daily->scripts, journal_path_of(id_of(daily, day).text).text, &(Phrase){0});
    if (session == NULL)
        return; /* Playing it says what is wrong. */
    daily_note(daily, session);
    session_close(session);
}

Daily daily_open(const char *player, ScriptCache *scripts, bool is_kept)
{
    Daily daily = {phrase("%s", player), scripts, is_kept, .days = {{0}}};
    Phrase error;
    if (!played_days_load(player, &daily.days, &error)) {
        note_not_kept(&daily, &error);
        daily.is_kept = false;
    }
    /* A kill may have kept any day out of the file, but then the day before it is there, or it
     * began a streak. */
    const PlayedDay *const all = daily.days.items.at;
    const Date latest = daily.days.items.count > 0 ? all[daily.days.items.count - 1].day : 0;
    catch_up(&daily, latest);
    catch_up(&daily, latest + 1);
    for (Date day = date_today() - DAYS_TO_CATCH_UP; day <= date_today(); day++)
        if (day != latest && day != latest + 1)
            catch_up(&daily, day);
    return daily;
}

void daily_close(Daily *daily)
{
    played_days_free(&daily->days);
}

DailyState daily_state(const Daily *daily, Date day)
{
    if (played_days_find(&daily->days, day) != NULL)
        return is_finished(daily, day) || !has_save(daily, day) ? DAILY_PRACTICE : DAILY_IN_PLAY;
    return day == date_today() ? DAILY_FRESH : DAILY_PRACTICE;
}

Session *daily_play(const Daily *daily, Date day, Phrase *error)
{
    const Stop stop = daily_stop(day);
    Challenge challenge = {DAILY_KIND, "", daily_state(daily, day) == DAILY_PRACTICE};
    snprintf(challenge.name, sizeof challenge.name, "%.10s", stop.name.text);
    return challenge_open(&stop, &challenge, daily->player.text, seed_of(day, STREAM_GAME),
                          daily->is_kept && !challenge.is_practice ? id_of(daily, day).text : NULL,
                          daily->scripts, error);
}

/* Words. */

static Phrase result_line(const char *form, const PlayedDay *played)
{
    const int32_t count = (int32_t)min64(played->mistakes, INT32_MAX);
    const Phrase mistakes = count == 0 ? phrase("%s", _("no mistake"))
                                       : phrase(PLURAL("%d mistake", "%d mistakes", count), count);
    return phrase(form, date_token(played->day).text, grouped(played->place).text, DAILY_RIVALS + 1,
                  money_text(played->chips).text, mistakes.text);
}

static const char *counted_form(void)
{
    /* TRANSLATORS: a date, a place, the number of seats, chips, and "2 mistakes". */
    return _("felt daily %1$s: place %2$s of %3$d, with %4$s and %5$s.");
}

Phrase daily_share_text(const Daily *daily, Date day)
{
    return is_finished(daily, day)
               ? result_line(counted_form(), played_days_find(&daily->days, day))
               : phrase_empty();
}

Phrase daily_verdict_text(const Session *session, const StopVerdict *verdict)
{
    return result_line(
        session_challenge(session)->is_practice
            ? _("felt daily %1$s, as practice: place %2$s of %3$d, with %4$s and %5$s.")
            : counted_form(),
        &(PlayedDay){daily_day_of(session), verdict->place, verdict->score,
                     verdict->mistake_count});
}

Phrase daily_streak_text(const Daily *daily)
{
    const int32_t streak = played_days_streak(&daily->days, date_today());
    return streak == 0 ? phrase("%s", _("Play on days in a row to make a streak."))
                       : phrase(PLURAL("Your streak is %d day.", "Your streak is %d days.", streak),
                                streak);
}
