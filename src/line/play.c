/* A game, a lesson or a replay in line mode. */
#include "play.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/line/line.h"
#include "felt/statistics/trophy_watch.h"
#include "felt/store/results.h"
#include "input.h"
#include "private_lines.h"
#include "queries.h"
#include "tutor.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

static const int32_t LOOK_AWAY_MS[] = {
    [SPEED_OFF] = 0, [SPEED_FAST] = 800, [SPEED_NORMAL] = 1500, [SPEED_SLOW] = 2500};

typedef struct LineGame {
    Session *session;
    Lesson *lesson;        /* NULL in a game. */
    TrophyWatch *trophies; /* NULL unless a person types. */
    Reply reply;
    Speed speed;
    SeatTally arrival[MAX_SEATS];
    bool looks_away;     /* The last reply was private too. */
    uint64_t advised_at; /* One more than the number of actions, when the coach last spoke. */
} LineGame;

static void let_coach_speak(LineGame *game)
{
    const uint64_t now = session_action_count(game->session) + 1;
    query_remarks(&game->reply, game->reply.coach != COACH_OFF);
    if (game->reply.coach == COACH_ALWAYS && !game->reply.is_last && game->advised_at != now)
        query_advice(&game->reply);
    game->advised_at = now;
}

static void tell_trophies(LineGame *game)
{
    Phrase news;
    Phrase problem;
    if (game->trophies == NULL || game->reply.is_private)
        return;
    session_rest(game->session);
    while (!trophy_watch_check(game->trophies, &news, &problem))
        continue;
    if (!phrase_is_empty(&news))
        reply_note(&game->reply, "trophy", news.text);
    console_warn_lines(problem.text);
}

static Phrase request_to_look_away(const LineGame *game)
{
    const Seats *const seats = &game->reply.setup->seats;
    const int32_t turn = session_turn(game->session);
    return phrase(_("%1$s, look away: this is for %2$s only."),
                  seats->at[ring_step(turn, 1, seats->count)].name, seats->at[turn].name);
}

/* It shows until the next line is read. */
static bool send_privately(LineGame *game)
{
    Reply *const reply = &game->reply;
    bool written = private_lines_show(request_to_look_away(game).text);
    if (!game->looks_away)
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, LOOK_AWAY_MS[game->speed]);
    buffer_line(&reply->out, _("Enter erases this. Until then, what you type is not shown."));
    written = written && private_lines_show(buffer_text(&reply->out));
    buffer_clear(&reply->out);
    return reply_send(reply) && written;
}

/* What was typed unseen is put where the private reply was. */
static bool erase_private_reply(LineGame *game, const char *typed)
{
    game->looks_away = private_lines_erase();
    if (!game->looks_away || typed[0] == '\0')
        return true;
    buffer_add(&game->reply.out, "%s\n", text_safe(typed).text);
    return console_write(&game->reply.out);
}

static bool finish_reply(LineGame *game)
{
    Reply *const reply = &game->reply;
    while (!reply->is_last && session_play_computer(game->session))
        if (!reply_drain(reply))
            return false;
    let_coach_speak(game);
    if (reply->is_last && !reply->as_json && game->lesson == NULL)
        tell_visit(reply, game->arrival);
    const bool is_after_game =
        reply->extension != NULL && !reply->is_last && session_is_over(game->session);
    if (is_after_game)
        reply->extension->after_game(reply->extension, reply);
    tell_trophies(game);
    console_warn_lines(session_take_notice(game->session).text);
    if (game->lesson != NULL && !reply->is_last)
        tutor_speak(game->lesson, reply);
    if (!reply->as_json && !reply->is_last &&
        (game->lesson == NULL || game->lesson->step.kind == STEP_ASKS)) {
        const Voice voice = reply_voice(reply);
        reply_note(reply, "prompt",
                   is_after_game
                       ? reply->extension->prompt
                       : reply->game->words.prompt(session_seen(game->session), &voice).text);
    }
    return reply->is_private && private_lines_are_possible() ? send_privately(game)
                                                             : reply_send(reply);
}

static void obey(LineGame *game, const Words *words)
{
    Extension *const extension = game->reply.extension;
    if ((extension != NULL && extension->obey(extension, &game->reply, words)) ||
        query_answer(&game->reply, words))
        return;
    Action action;
    Phrase error;
    if (!session_read_command(game->session, words, &action, &error)) {
        reply_refuse(&game->reply, error.text);
        return;
    }
    if (game->lesson != NULL) {
        tutor_answer(game->lesson, action, &game->reply);
        return;
    }
    const Refusal refusal = session_play(game->session, action);
    if (refused(refusal))
        reply_refuse(&game->reply, refusal_text(refusal).text);
}

static ExitStatus converse(LineGame *game, Reader *input)
{
    bool written = finish_reply(game);
    while (written && !game->reply.is_last) {
        if (input->next == input->end)
            session_rest(game->session);
        const ReadResult result = input_read_line(input, game->reply.as_json);
        written = erase_private_reply(game, result == READ_LINE ? input->line : "");
        ExitStatus status = STATUS_OK;
        if (input_is_over(input, result, &status))
            return status;
        TypedLine line;
        Phrase problem;
        if (!input_words(input, result, &line, &problem))
            reply_refuse(&game->reply, problem.text);
        else if (line.words.count > 0)
            obey(game, &line.words);
        else
            continue;
        if (game->reply.extension != NULL && game->reply.extension->leaves_table)
            break;
        written = finish_reply(game) && written;
    }
    return written ? STATUS_OK : STATUS_FAILED;
}

static void offer_lesson(Reply *reply)
{
    Result latest;
    if (reply->as_json || !isatty(STDIN_FILENO) ||
        lessons_are_begun(reply->game, learner_name(&reply->setup->seats)) ||
        result_load_latest(reply->game, &latest))
        return;
    const int32_t lesson = lesson_to_offer(reply->game, learner_name(&reply->setup->seats));
    if (lesson >= 0)
        reply_note(
            reply, "lesson",
            phrase(_("New to this table? 'felt lesson %s' teaches it."), lesson_at(lesson).name)
                .text);
}

ExitStatus line_lesson(int32_t index, const Options *options, Reader *input)
{
    Lesson *const lesson = lesson_open(index, learner_name(&options->setup.seats), options,
                                       _("with the command 'chart'"));
    LineGame game = {.session = lesson->session, .lesson = lesson};
    reply_open(&game.reply, game.session, options);
    game.reply.is_lesson = true;
    tutor_welcome(lesson, &game.reply);
    const ExitStatus status = converse(&game, input);
    reply_close(&game.reply);
    session_close(game.session);
    lesson_close(lesson);
    return status;
}

static CoachSetting coach_at(const Session *session, CoachSetting wanted)
{
    const Challenge *const challenge = session_challenge(session);
    return challenge == NULL         ? wanted
           : !challenge->is_practice ? COACH_OFF
           : wanted == COACH_OFF     ? COACH_ALWAYS
                                     : wanted;
}

ExitStatus play_extended(Session *session, const Options *options, Reader *input,
                         Extension *extension)
{
    LineGame game = {.session = session, .speed = options->preferences.speed};
    reply_open(&game.reply, session, options);
    game.reply.extension = extension;
    game.reply.coach = coach_at(session, options->preferences.coach);
    session_set_coach(session, game.reply.coach);
    memcpy(game.arrival, session_tally(session)->seats, sizeof game.arrival);
    game.trophies = isatty(STDIN_FILENO) ? trophy_watch_open(session_id(session)) : NULL;
    game.reply.hides_count = !options->preferences.count;
    if (extension != NULL)
        extension->welcome(extension, &game.reply);
    reply_welcome(&game.reply, session_is_restricted(session)
                                   ? _("%1$s. Type help for the commands.")
                                   : _("%1$s, seed %2$s. Type help for the commands."));
    if (!options->json && session_action_count(session) > 0)
        query_show(&game.reply);
    else if (extension == NULL)
        offer_lesson(&game.reply);
    const ExitStatus status = converse(&game, input);
    private_lines_erase();
    trophy_watch_close(game.trophies);
    reply_close(&game.reply);
    return status;
}

ExitStatus line_play(Session *session, const Options *options, Reader *input)
{
    return play_extended(session, options, input, NULL);
}

ExitStatus line_replay(const Session *saved, const Options *options)
{
    const History *const history = session_history(saved);
    Session *const session = session_rewound(saved);
    Reply reply;
    reply_open(&reply, session, options);
    /* A program gets no events beyond the game's unless it asks for them. */
    session_set_coach(session, options->json ? options->preferences.coach : COACH_MISTAKES);
    reply_welcome(&reply, session_is_restricted(session) ? _("A replay of %1$s.")
                                                         : _("A replay of %1$s, seed %2$s."));
    bool written = reply_send(&reply);
    for (size_t i = 0; i < history->count && written; i++) {
        const bool ends_move = session_repeat(session, history->at[i]);
        if (ends_move)
            query_remarks(&reply, true);
        if (ends_move && options->json)
            written = reply_send(&reply);
        written &= reply_drain(&reply);
    }
    if (!options->json) {
        query_show(&reply);
        written = reply_send(&reply);
    }
    reply_close(&reply);
    session_close(session);
    return written ? STATUS_OK : STATUS_FAILED;
}
