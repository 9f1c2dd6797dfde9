#include "felt/line/line.h"

#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "input.h"

#include <string.h>

static ExitStatus offer(const char *before)
{
    Buffer out = {0};
    buffer_add(&out, "%s %s\n", before, _("Type a number or a name:"));
    for (int32_t i = 0; i < registry_count(); i++)
        buffer_add(&out, "  %d %s\n", i + 1, _(registry_at(i)->title));
    /* TRANSLATORS: The five words are commands, and stay as they are. */
    buffer_add(&out, "  %s\n", _("or lesson, drill, resume, stats or quit"));
    return console_finish(&out);
}

static const Game *find_game(const char *text)
{
    int64_t number = 0;
    if (parse_integer(text, 1, registry_count(), &number))
        return registry_at((int32_t)number - 1);
    for (int32_t i = 0; i < registry_count(); i++)
        if (word_is(text, registry_at(i)->title) || word_is(text, _(registry_at(i)->title)))
            return registry_at(i);
    return registry_by_id(text);
}

LobbyChoice line_lobby(Reader *input)
{
    ExitStatus status = offer(_("Welcome to felt."));
    while (status == STATUS_OK) {
        const ReadResult result = reader_next(input);
        if (input_is_over(input, result, &status))
            break;
        if (result != READ_LINE) {
            status = offer(reader_problem(input, result).text);
            continue;
        }
        const char *const text = input_command(input->line);
        if (word_in(text, QUIT_WORDS))
            break;
        if (word_in(text, "resume stats"))
            return (LobbyChoice){.use = word_is(text, "resume") ? USE_RESUME : USE_STATS};
        const Phrase first = phrase("%.*s", (int32_t)strcspn(text, " \t"), text);
        const char *const rest = text + strlen(first.text);
        if (word_in(first.text, "lesson lessons learn drill drills"))
            return (LobbyChoice){.use =
                                     word_in(first.text, "drill drills") ? USE_DRILL : USE_LESSON,
                                 .operand = phrase("%s", rest + strspn(rest, " \t"))};
        if (find_game(text) != NULL)
            return (LobbyChoice){.use = USE_PLAY, .game = find_game(text)};
        if (text[0] != '\0')
            status = offer(phrase(_("%s is not a table."), quoted(text).text).text);
    }
    return (LobbyChoice){.use = USE_LOBBY, .status = status};
}
