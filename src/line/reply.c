#include "reply.h"

#include "felt/base/console.h"
#include "felt/game/tournament.h"
#include "felt/report/report.h"

#include <string.h>

enum { DRAIN_SIZE = 1 << 16 };

Voice reply_voice(const Reply *reply)
{
    return (Voice){reply->setup, MEDIUM_SPEECH, session_viewer(reply->session)};
}

static void begin(Reply *reply, const char *error)
{
    if (reply->begun || !reply->as_json)
        return;
    reply->begun = true;
    json_object(&reply->json, NULL);
    json_bool(&reply->json, "ok", error == NULL);
    if (error != NULL)
        json_string(&reply->json, "error", error);
    json_array(&reply->json, "events");
}

/* A screen reader would name the dots that part a list. */
static void say(Reply *reply, const char *text)
{
    Buffer said = {0};
    for (const char *dot; (dot = strstr(text, " · ")) != NULL; text = dot + strlen(" · "))
        buffer_add(&said, "%.*s%s", (int32_t)(dot - text), text, C_("between two clauses", "; "));
    const size_t length = strlen(text);
    if (length > 0)
        buffer_add(&said, "%s%s", text, text[length - 1] == '\n' ? "" : "\n");
    if (reply->is_spoken)
        make_speakable(&said);
    buffer_put(&reply->out, buffer_text(&said), said.length);
    buffer_free(&said);
}

void reply_remember(Reply *reply, const char *text)
{
    if (reply->log.length > DRAIN_SIZE) {
        Buffer rest = {0};
        buffer_add(&rest, "%s", strchr(buffer_text(&reply->log) + DRAIN_SIZE / 2, '\n') + 1);
        buffer_free(&reply->log);
        reply->log = rest;
    }
    if (text[0] != '\0')
        buffer_add(&reply->log, "%s\n", text);
}

static void tell_rivals_remark(Reply *reply)
{
    const Reactions *const reactions = session_reactions(reply->session);
    if (!reply->has_remarks || !reactions->is_new)
        return;
    const char *const words = _(reactions->remark.text);
    const Phrase text =
        phrase(_("%1$s says, \"%2$s\""), reply->setup->seats.at[reactions->speaker].name, words);
    reply_remember(reply, text.text);
    reply_note_begin(reply, "remark", text.text);
    if (reply->as_json) {
        json_integer(&reply->json, "seat", reactions->speaker);
        json_string(&reply->json, "mood", mood_token(reactions->moods[reactions->speaker]));
        json_string(&reply->json, "occasion", occasion_token(reactions->remark.occasion));
        json_string(&reply->json, "words", words);
    }
    reply_note_end(reply);
}

static void hear(void *context, Action action, const Events *events)
{
    Reply *const reply = context;
    (void)action;
    const Voice voice = reply_voice(reply);
    begin(reply, NULL);
    for (int32_t i = 0; i < events->count; i++) {
        const Event *const event = &events->at[i];
        const Phrase text = reply->game->words.describe(event, &voice);
        reply_remember(reply, text.text);
        if (!reply->as_json) {
            say(reply, text.text);
            continue;
        }
        json_object(&reply->json, NULL);
        event_json(event, reply->game->words.spot_token, &reply->json);
        json_string(&reply->json, "text", text.text);
        json_object_end(&reply->json);
    }
    tell_rivals_remark(reply);
}

void reply_open(Reply *reply, Session *session, const Options *options)
{
    *reply = (Reply){.session = session,
                     .game = session_game(session),
                     .setup = session_setup(session),
                     .as_json = options->json,
                     .is_spoken = options->plain,
                     .has_remarks = options->preferences.remarks,
                     .json = {.out = &reply->out}};
    if (options->json) /* A program may pass its replies on to anybody. */
        session_make_public(session);
    session_listen(session, (Listener){hear, reply});
}

void reply_close(Reply *reply)
{
    session_listen(reply->session, (Listener){0});
    buffer_free(&reply->out);
    buffer_free(&reply->log);
}

void reply_welcome(Reply *reply, const char *format)
{
    const Phrase seed = phrase("%" PRIu64, reply->setup->seed);
    if (!reply->as_json)
        say(reply, phrase(format, _(reply->game->title), seed.text).text);
    if (session_action_count(reply->session) == 0)
        tell_rivals_remark(reply);
}

void reply_note_begin(Reply *reply, const char *type, const char *text)
{
    if (!reply->as_json) {
        reply->is_private |= word_in(type, "peek hint") && session_is_peeking(reply->session) &&
                             session_viewer(reply->session) == NO_SEAT;
        say(reply, text);
        return;
    }
    begin(reply, NULL);
    json_object(&reply->json, NULL);
    json_string(&reply->json, "type", type);
    json_string(&reply->json, "text", text);
}

void reply_note_end(Reply *reply)
{
    if (reply->as_json)
        json_object_end(&reply->json);
}

void reply_note(Reply *reply, const char *type, const char *text)
{
    reply_note_begin(reply, type, text);
    reply_note_end(reply);
}

void reply_refuse(Reply *reply, const char *reason)
{
    if (reply->as_json)
        begin(reply, reason);
    else
        say(reply, reason);
}

static void write_tournament(const Game *game, const Tournament *tournament, Json *json)
{
    json_index(json, "winner", tournament->winner);
    json_object(json, "tournament");
    json_integer(json, "length", tournament->length);
    json_integer(json, "left", tournament_left(tournament));
    if (game_has(game, TRAIT_CARDS))
        json_integer(json, "button", tournament->button);
    json_object_end(json);
}

static void write_state(const Reply *reply, Json *json)
{
    const Game *const game = reply->game;
    const void *const seen = session_seen(reply->session);
    const VerbSet legal = session_legal(reply->session);
    json_object(json, "state");
    json_string(json, "game", game->id);
    if (session_is_restricted(reply->session))
        json_index(json, "seed", -1);
    else
        json_string(json, "seed", phrase("%" PRIu64, reply->setup->seed).text);
    json_bool(json, "over", session_is_over(reply->session));
    json_index(json, "turn", session_turn(reply->session));
    json_array(json, "legal");
    for (int32_t i = 0; i < game->words.command_count; i++)
        if (verbs_have(legal, game->words.commands[i].verb))
            json_string(json, NULL, verb_token(game->words.commands[i].verb));
    if (game_has_secret(game, seen))
        json_string(json, NULL, "peek");
    if (reply->extension != NULL && reply->extension->can_continue)
        json_string(json, NULL, "continue");
    json_array_end(json);
    if (reply->extension != NULL)
        reply->extension->add_state(reply->extension, json);
    game->words.state_json(seen, json);
    const Tournament *const tournament = game_tournament(game, seen);
    if (tournament != NULL)
        write_tournament(game, tournament, json);
    json_array(json, "players");
    for (int32_t seat = 0; seat < reply->setup->seats.count; seat++) {
        json_object(json, NULL);
        json_string(json, "name", reply->setup->seats.at[seat].given);
        json_string(json, "kind", seat_kind(&reply->setup->seats.at[seat]).text);
        game->words.seat_json(seen, seat, json);
        if (tournament != NULL)
            json_bool(json, "out", !tournament_is_in(tournament, seat));
        json_object_end(json);
    }
    json_array_end(json);
    json_object_end(json);
}

bool reply_send(Reply *reply)
{
    if (reply->as_json) {
        begin(reply, NULL);
        json_array_end(&reply->json);
        write_state(reply, &reply->json);
        json_line_end(&reply->json);
        reply->begun = false;
    }
    reply->is_private = false;
    return console_write(&reply->out);
}

bool reply_drain(Reply *reply)
{
    return reply->out.length <= DRAIN_SIZE || console_write(&reply->out);
}
