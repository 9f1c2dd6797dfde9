#include "verdict.h"

#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"

void tell_verdict(Reply *reply, const StopVerdict *verdict, const char *more)
{
    Phrase text = sentences(verdict_text(verdict).text, more);
    phrase_then(&text,
                phrase(_("The seed was %s."), phrase("%" PRIu64, reply->setup->seed).text).text);
    reply_note_begin(reply, "verdict", text.text);
    if (reply->as_json) {
        json_bool(&reply->json, "won", verdict->is_won);
        json_integer(&reply->json, "place", verdict->place);
        json_integer(&reply->json, "stars", verdict->stars);
        json_integer(&reply->json, "mistakes", verdict->mistake_count);
    }
    reply_note_end(reply);
}

static void add_table_then(const Session *session, const Mistake *mistake, Buffer *text)
{
    Session *const then = session_rewound_to(session, mistake->moment);
    const Voice voice = {session_setup(then), MEDIUM_SPEECH, CHALLENGER};
    session_game(then)->words.show(session_seen(then), &voice, text);
    session_close(then);
}

static void tell_mistake(Reply *reply, const Session *session, const Mistake *mistake,
                         int32_t number, bool in_full)
{
    Buffer text = {0};
    buffer_line(&text, _("Mistake %1$d, in %2$s."), number, mistake->when.text);
    if (in_full)
        add_table_then(session, mistake, &text);
    buffer_line(&text, "%s", mistake->remark.text);
    const Phrase command =
        phrase("%s %s", mistake->is_drill ? "drill" : "lesson", mistake->practice.text);
    if (in_full && !phrase_is_empty(&mistake->practice))
        buffer_line(&text,
                    reply->extension->can_continue ? _("To work on it, type %s.")
                                                   : _("To work on it, run 'felt %s'."),
                    command.text);
    reply_note_begin(reply, "review", buffer_text(&text));
    if (reply->as_json)
        json_integer(&reply->json, "number", number);
    reply_note_end(reply);
    buffer_free(&text);
}

void tell_mistakes(Reply *reply, const Session *session, const Words *which)
{
    StopVerdict verdict = challenge_verdict(session);
    const int32_t count = verdict.mistake_count;
    int64_t number = 1;
    if (count == 0) {
        reply_note(reply, "review", _("You made no mistake."));
    } else if (which->count > 0 && !typed_integer(words_joined(which).text, 1, count, &number)) {
        reply_refuse(reply, phrase(_("%1$s is not the number of a mistake: give 1 to %2$d."),
                                   quoted(words_as_typed(which).text).text, count)
                                .text);
    } else if (which->count > 0 || count == 1) {
        tell_mistake(reply, session, &verdict.mistakes[number - 1], (int32_t)number, true);
    } else {
        for (int32_t i = 0; i < count; i++)
            tell_mistake(reply, session, &verdict.mistakes[i], i + 1, false);
        reply_note(reply, "help", _("Type review and a number for the table as it then was."));
    }
    verdict_free(&verdict);
}
