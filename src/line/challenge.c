/* A challenge outside any run, such as the daily table, in line mode. */
#include "felt/base/console.h"
#include "felt/line/line.h"
#include "play.h"
#include "verdict.h"

typedef struct LineChallenge {
    Extension extension;
    const Session *session;
    Daily *daily; /* NULL unless it is a daily table. */
    bool has_judged;
} LineChallenge;

static void welcome(Extension *extension, Reply *reply)
{
    (void)extension;
    if (session_is_restricted(reply->session))
        reply_note(reply, "challenge", restriction_text());
}

static bool obey(Extension *extension, Reply *reply, const Words *words)
{
    (void)extension;
    if (!word_is(words->at[0], "review"))
        return false;
    const Words which = words_after(words, 1);
    if (session_is_over(reply->session))
        tell_mistakes(reply, reply->session, &which);
    else
        reply_refuse(reply, _("The mistakes can be reviewed once the game is over."));
    return true;
}

/* Keeps the day's result, and gives the line to send to a friend. */
static void finish_daily(Daily *daily, Reply *reply, const StopVerdict *verdict)
{
    Phrase text = daily_verdict_text(reply->session, verdict);
    daily_note(daily, reply->session);
    if (daily->is_kept && !session_challenge(reply->session)->is_practice)
        text = phrase("%s\n%s", daily_streak_text(daily).text, text.text);
    reply_note(reply, "share", text.text);
}

static void after_game(Extension *extension, Reply *reply)
{
    LineChallenge *const self = (LineChallenge *)extension;
    if (self->has_judged)
        return;
    StopVerdict verdict = challenge_verdict(reply->session);
    verdict.stars = 0;
    tell_verdict(reply, &verdict, "");
    if (self->daily != NULL)
        finish_daily(self->daily, reply, &verdict);
    verdict_free(&verdict);
    self->has_judged = true;
    extension->prompt = _("Type review, recap or quit.");
}

static void add_state(const Extension *extension, Json *json)
{
    const Session *const session = ((const LineChallenge *)extension)->session;
    if (!daily_owns(session))
        return;
    json_object(json, "daily");
    json_string(json, "date", session_challenge(session)->name);
    json_object_end(json);
}

static ExitStatus play_challenge(Daily *daily, Session *session, const Options *options,
                                 Reader *input)
{
    static const ExtraCommand commands[] = {REVIEW_COMMAND, {0}};
    LineChallenge self = {.extension = {welcome, obey, after_game, add_state, .commands = commands},
                          .session = session,
                          .daily = daily};
    return play_extended(session, options, input, &self.extension);
}

ExitStatus line_challenge(Session *session, const Options *options, Reader *input)
{
    return play_challenge(NULL, session, options, input);
}

static void tell_notice(Daily *daily)
{
    console_warn_lines(daily->notice.text);
    daily->notice = phrase_empty();
}

static void tell_of_first_attempt(const Daily *daily, Date day)
{
    const Phrase line = daily_share_text(daily, day);
    Buffer out = {0};
    if (!phrase_is_empty(&line))
        buffer_line(&out, "%s\n%s", line.text,
                    sentences(daily_streak_text(daily).text,
                              _("You have played that day, so this is practice."))
                        .text);
    console_finish(&out);
}

ExitStatus line_daily(Daily *daily, Session *session, const Options *options, Reader *input)
{
    tell_notice(daily);
    if (session_challenge(session)->is_practice && !options->json)
        tell_of_first_attempt(daily, daily_day_of(session));
    const ExitStatus status = play_challenge(daily, session, options, input);
    daily_note(daily, session);
    tell_notice(daily);
    return status;
}
