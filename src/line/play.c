#include "felt/line/line.h"

#include "felt/base/console.h"
#include "felt/table/notation.h"
#include "input.h"
#include "queries.h"

typedef struct LineGame {
    Session *session;
    Reply reply;
    CoachSetting coach;
    bool leaving;
    uint64_t advised_at; /* One more than the number of actions, when the coach last spoke. */
} LineGame;

static void tell_mistakes(LineGame *game)
{
    for (int32_t seat = 0; seat < game->session->table->setup.seats.count; seat++) {
        const bool erred = game->session->mistakes[seat].cost > 0;
        const Phrase remark = session_take_remark(game->session, seat);
        if (game->coach != COACH_OFF && !phrase_is_empty(&remark))
            reply_note(&game->reply, erred ? "mistake" : "remark", remark.text);
    }
}

static bool finish_reply(LineGame *game)
{
    Table *const table = game->session->table;
    Reply *const reply = &game->reply;
    while (!game->leaving && session_play_computer(game->session))
        if (!reply_drain(reply))
            return false;
    if (!query_keeps_secret(reply))
        tell_mistakes(game);
    if (game->coach == COACH_ALWAYS && !game->leaving && game->advised_at != table->actions + 1)
        query_advice(reply, table);
    game->advised_at = table->actions + 1;
    const Phrase notice = session_take_notice(game->session);
    if (!phrase_is_empty(&notice))
        console_warn(notice.text);
    if (!reply->as_json && !game->leaving) {
        const Voice voice = reply_voice(reply);
        reply_note(reply, "prompt", table->game->prompt(table->state, &voice).text);
    }
    return reply_send(reply);
}

static void obey(LineGame *game, const Words *words)
{
    Table *const table = game->session->table;
    Phrase error;
    if (word_in(words->at[0], "quit q exit help show hint peek") &&
        !notation_stands_alone(words, &error)) {
        reply_refuse(&game->reply, error.text);
        return;
    }
    if (word_in(words->at[0], "quit q exit")) {
        game->leaving = true;
        return;
    }
    if (words->count == 1 && query_answer(&game->reply, table, words->at[0]))
        return;
    Action action;
    if (!notation_read_command(table, words, &action, &error)) {
        reply_refuse(&game->reply, error.text);
        return;
    }
    const Refusal refusal = session_play(game->session, action);
    if (refused(refusal))
        reply_refuse(&game->reply, refusal_text(refusal).text);
}

static ExitStatus converse(LineGame *game, Reader *input)
{
    bool written = finish_reply(game);
    while (written && !game->leaving) {
        if (input->next == input->end)
            session_rest(game->session);
        const ReadResult result = reader_next(input);
        ExitStatus status = STATUS_OK;
        if (input_is_over(input, result, &status))
            return status;
        if (result == READ_LINE) {
            const Words words = words_split(input_command(input->line));
            if (words.count == 0)
                continue;
            obey(game, &words);
        } else {
            reply_refuse(&game->reply, reader_problem(input, result).text);
        }
        written = finish_reply(game);
    }
    return written ? STATUS_OK : STATUS_FAILED;
}

ExitStatus line_play(Session *session, const Options *options, Reader *input)
{
    Table *const table = session->table;
    LineGame game = {.session = session, .coach = options->preferences.coach};
    session->grades = session->identity.counted || game.coach != COACH_OFF;
    reply_open(&game.reply, table, options->json);
    if (!options->json)
        reply_note(&game.reply, "welcome",
                   phrase("%s, seed %" PRIu64 ". Type help for the commands.", table->game->title,
                          table->setup.seed)
                       .text);
    if (!options->json && table->actions > 0)
        query_answer(&game.reply, table, "show");
    const ExitStatus status = converse(&game, input);
    reply_close(&game.reply, table);
    return status;
}
