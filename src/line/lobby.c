#include "felt/line/line.h"

#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "input.h"
#include "lobby_answers.h"

#include <string.h>

/* So that any part of a command fits in a Phrase. */
enum { LONGEST_COMMAND = 1000 };

static ExitStatus offer(const char *before)
{
    Buffer out = {0};
    buffer_add(&out, "%s\n", sentences(before, _("Type a number or a name:")).text);
    for (int32_t i = 0; i < registry_count(); i++)
        buffer_add(&out, "  %d %s\n", i + 1, _(registry_at(i)->title));
    /* TRANSLATORS: These words are commands. */
    buffer_add(&out, "  %s\n",
               _("or lesson, drill, computer, players, rules, settings, past, resume, stats, help "
                 "or quit"));
    return console_finish(&out);
}

const Game *lobby_find_game(const char *text)
{
    int64_t number = 0;
    if (parse_integer(text, 1, registry_count(), &number))
        return registry_at((int32_t)number - 1);
    for (int32_t i = 0; i < registry_count(); i++)
        if (word_is(text, registry_at(i)->title) || word_is(text, _(registry_at(i)->title)))
            return registry_at(i);
    return registry_by_id(text);
}

/* USE_LOBBY for what does not leave the lobby. */
static LobbyChoice choice_of(const char *text, const char *first, const char *rest)
{
    if (lobby_find_game(text) != NULL)
        return (LobbyChoice){.use = USE_PLAY, .game = lobby_find_game(text)};
    if (word_in(first, "lesson lessons learn drill drills"))
        return (LobbyChoice){.use = word_in(first, "drill drills") ? USE_DRILL : USE_LESSON,
                             .operand = phrase("%s", rest)};
    const Phrase journal = lobby_past_game(rest);
    if (word_in(first, "resume replay") && (rest[0] == '\0' || !phrase_is_empty(&journal)))
        return (LobbyChoice){.use = word_is(first, "resume") ? USE_RESUME : USE_REPLAY,
                             .operand = journal};
    return (LobbyChoice){.use = word_is(text, "stats") ? USE_STATS : USE_LOBBY};
}

LobbyChoice line_lobby(Options *options, Reader *input)
{
    ExitStatus status =
        offer(input->line_number == 0 ? _("Welcome to felt.") : _("Back in the lobby."));
    while (status == STATUS_OK) {
        const ReadResult result = reader_next(input);
        if (input_is_over(input, result, &status))
            break;
        if (result != READ_LINE) {
            status = offer(reader_problem(input, result).text);
            continue;
        }
        Phrase room;
        const char *const text = input_command(input->line, &room);
        if (strlen(text) > LONGEST_COMMAND) {
            status = offer(phrase(_("The line is too long: the limit is %s bytes."),
                                  grouped(LONGEST_COMMAND).text)
                               .text);
            continue;
        }
        const size_t length = strcspn(text, " \t");
        const Phrase first = phrase("%.*s", (int32_t)length, text);
        const char *const rest = text + length + strspn(text + length, " \t");
        if (word_in(text, QUIT_WORDS))
            break;
        const LobbyChoice choice = choice_of(text, first.text, rest);
        Buffer out = {0};
        if (choice.use != USE_LOBBY)
            return choice;
        if (lobby_answer(options, first.text, rest, &out))
            status = console_finish(&out);
        else if (text[0] != '\0')
            status = offer(phrase(_("%s is not a table."), quoted(text).text).text);
    }
    return (LobbyChoice){.use = USE_LOBBY, .status = status};
}
