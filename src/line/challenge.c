/* A challenge on its own in line mode, outside any run. */
#include "felt/line/line.h"
#include "play.h"
#include "verdict.h"

typedef struct LoneHost {
    Host host;
    const Challenge *challenge;
    Closing *closing;
    void *context;
    bool has_judged;
} LoneHost;

static void welcome(Host *host, Reply *reply)
{
    (void)host;
    if (session_is_restricted(reply->session))
        reply_note(reply, "challenge", restriction_text());
}

static bool obey(Host *host, Reply *reply, const Words *words)
{
    (void)host;
    if (!word_is(words->at[0], "review"))
        return false;
    const Words which = words_after(words, 1);
    if (session_is_over(reply->session))
        tell_mistakes(reply, reply->session, &which);
    else
        reply_refuse(reply, _("The mistakes can be reviewed once the game is over."));
    return true;
}

static void speak(Host *host, Reply *reply)
{
    LoneHost *const self = (LoneHost *)host;
    if (!self->has_judged) {
        const Stop stop = challenge_stop(reply->session);
        StopVerdict verdict = challenge_judge(&stop, reply->session);
        verdict.stars = 0;
        tell_verdict(reply, &verdict, "");
        if (self->closing != NULL)
            reply_note(reply, "share", self->closing(self->context, &verdict).text);
        verdict_free(&verdict);
    }
    self->has_judged = true;
    host->prompt = _("Type review, recap or quit.");
}

static void add_state(const Host *host, Json *json)
{
    const Challenge *const challenge = ((const LoneHost *)host)->challenge;
    if (!word_is(challenge->kind, "daily"))
        return;
    json_object(json, "daily");
    json_string(json, "date", challenge->name);
    json_object_end(json);
}

ExitStatus line_challenge(Session *session, const Options *options, Reader *input, Closing *closing,
                          void *context)
{
    static const HostCommand commands[] = {REVIEW_COMMAND, {0}};
    LoneHost self = {.host = {welcome, obey, speak, add_state, .commands = commands},
                     .challenge = session_challenge(session),
                     .closing = closing,
                     .context = context};
    return play_hosted(session, options, input, &self.host);
}
