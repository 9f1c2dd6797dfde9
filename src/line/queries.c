#include "queries.h"

static void add_help_line(Buffer *out, const char *usage, const char *help)
{
    buffer_add(out, "  %-22s %s\n", usage, help);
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
        add_help_line(&text, phrase("%s %s", verb_word(command->verb), command->arguments).text,
                      help.text);
    }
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

static void answer_hint(Reply *reply, Table *table)
{
    Advice advice;
    if (table_advise(table, NO_SEAT, &advice))
        reply_note(reply, "hint", advice.sentence.text);
    else
        reply_note(reply, "hint", "There is nothing to decide just now.");
}

bool query_answer(Reply *reply, Table *table, const char *word)
{
    if (word_in(word, "help ?"))
        answer_help(reply, table);
    else if (word_is(word, "show"))
        answer_show(reply, table);
    else if (word_in(word, "hint coach"))
        answer_hint(reply, table);
    else
        return false;
    return true;
}
