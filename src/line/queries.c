#include "queries.h"

#include "felt/base/text.h"

static void add_help_line(Buffer *out, const char *usage, const char *help)
{
    for (; *help != '\0'; usage = "")
        buffer_add(out, "  %-20s %s\n", usage, text_wrap(&help, 56).text);
}

static void answer_help(Reply *reply, Table *table)
{
    const Game *const game = table->game;
    Buffer text = {0};
    buffer_add(&text, "Commands, one to a line:\n");
    for (int32_t i = 0; i < game->command_count; i++) {
        const Command *const command = &game->commands[i];
        Phrase help = phrase("%s", command->help);
        if (command->aliases[0] != '\0')
            phrase_add(&help, " (also: %s)", command->aliases);
        add_help_line(&text, phrase("%s %s", verb_token(command->verb), command->arguments).text,
                      help.text);
    }
    if (game->has_secrets != NULL && game->has_secrets(&table->setup))
        add_help_line(&text, "peek", "look at your own face-down card");
    add_help_line(&text, "show", "describe the table");
    add_help_line(&text, "hint", "ask the coach");
    add_help_line(&text, "help", "this list");
    add_help_line(&text, "quit", "leave");
    reply_note(reply, "help", buffer_text(&text));
    buffer_free(&text);
}

static void answer_show(Reply *reply, Table *table)
{
    const Voice voice = reply_voice(reply);
    Buffer text = {0};
    table->game->show(table->state, &voice, &text);
    reply_note(reply, "show", buffer_text(&text));
    buffer_free(&text);
}

bool query_keeps_secret(const Reply *reply)
{
    const Table *const table = reply->table;
    return game_has_secret(table->game, table->state) && reply_voice(reply).viewer == NO_SEAT;
}

bool query_advice(Reply *reply, Table *table)
{
    enum { MOST_SPOKEN = 6 };
    Advice advice;
    const bool sees_own_card = reply->peeking || !query_keeps_secret(reply);
    if (!table_advise(table, sees_own_card ? table_turn(table) : NO_SEAT, &advice))
        return false;
    Phrase text =
        phrase("%s %s:", advice.sentence.text, advice.exact ? "Expected gain" : "Estimated gain");
    for (int32_t i = 0; i < min32(advice.count, MOST_SPOKEN); i++)
        phrase_add(&text, "%s %s %+.4f", i > 0 ? "," : "",
                   choice_label(table->game, advice.at[i].action).text, advice.at[i].value + 0.0);
    phrase_add(&text, ".");
    if (table->game->card_count != NULL)
        phrase_add(&text, " Hi-Lo %s.", table->game->card_count(table_seen(table, NO_SEAT)).text);
    reply_note_begin(reply, "hint", text.text);
    if (reply->as_json) {
        json_string(&reply->json, "best",
                    choice_token(table->game, advice.at[advice.best].action).text);
        json_bool(&reply->json, "exact", advice.exact);
        json_object(&reply->json, "values");
        for (int32_t i = 0; i < advice.count; i++)
            json_real(&reply->json, choice_token(table->game, advice.at[i].action).text,
                      advice.at[i].value);
        json_object_end(&reply->json);
    }
    reply_note_end(reply);
    return true;
}

static void answer_hint(Reply *reply, Table *table)
{
    if (query_advice(reply, table))
        return;
    Phrase text = phrase("There is nothing to decide just now.");
    if (table->game->card_count != NULL)
        phrase_add(&text, " Hi-Lo %s.", table->game->card_count(table_seen(table, NO_SEAT)).text);
    reply_note(reply, "hint", text.text);
}

static void answer_peek(Reply *reply, const Table *table)
{
    Secret secret;
    if (!game_secret(table->game, table->state, &secret)) {
        reply_refuse(
            reply,
            "You have no face-down card to look at: there is one only in a round of --hole.");
        return;
    }
    const int32_t seat = table_turn(table);
    reply->peeking = true;
    reply_note_begin(reply, "peek",
                     phrase("%s, your hidden card is the %s: you have %d",
                            table->setup.seats.at[seat].name,
                            card_text(secret.card, CARD_SPOKEN).text, secret.total)
                         .text);
    if (reply->as_json) {
        json_integer(&reply->json, "seat", seat);
        json_string(&reply->json, "card", card_text(secret.card, CARD_CODE).text);
        json_integer(&reply->json, "total", secret.total);
    }
    reply_note_end(reply);
}

bool query_answer(Reply *reply, Table *table, const char *word)
{
    if (word_in(word, "help ?"))
        answer_help(reply, table);
    else if (word_is(word, "show"))
        answer_show(reply, table);
    else if (word_in(word, "hint coach"))
        answer_hint(reply, table);
    else if (word_is(word, "peek") && table->game->secret != NULL)
        answer_peek(reply, table);
    else
        return false;
    return true;
}
