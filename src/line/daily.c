/* The daily table in line mode. */
#include "felt/base/console.h"
#include "felt/line/line.h"

typedef struct DailyGame {
    Daily *daily;
    const Session *session;
} DailyGame;

static Phrase closing_words(void *context, const StopVerdict *verdict)
{
    const DailyGame *const game = context;
    const Phrase line = daily_verdict_text(game->session, verdict);
    daily_note(game->daily, game->session);
    if (session_challenge(game->session)->is_practice || !game->daily->is_kept)
        return line;
    return phrase("%s\n%s", daily_streak_text(game->daily).text, line.text);
}

static void tell_notice(Daily *daily)
{
    if (!phrase_is_empty(&daily->notice))
        console_warn(daily->notice.text);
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
    const ExitStatus status =
        line_challenge(session, options, input, closing_words, &(DailyGame){daily, session});
    daily_note(daily, session);
    tell_notice(daily);
    return status;
}
