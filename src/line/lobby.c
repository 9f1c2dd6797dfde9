#include "felt/line/line.h"

#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/table/registry.h"

static void offer(const char *before)
{
    Buffer out = {0};
    buffer_add(&out, "%s Type a number or a name:\n", before);
    for (int32_t i = 0; i < registry_count(); i++)
        buffer_add(&out, "  %d %s\n", i + 1, registry_at(i)->title);
    buffer_add(&out, "  or resume, stats or quit\n");
    console_finish(&out);
}

static const Game *find_game(const char *text)
{
    int64_t number = 0;
    if (parse_integer(text, 1, registry_count(), &number))
        return registry_at((int32_t)number - 1);
    for (int32_t i = 0; i < registry_count(); i++)
        if (word_is(text, registry_at(i)->title))
            return registry_at(i);
    return registry_by_id(text);
}

LobbyChoice line_lobby(Reader *input)
{
    offer("Welcome to felt.");
    for (;;) {
        const ReadResult result = reader_next(input);
        if (result == READ_TOO_LONG || result == READ_NOT_TEXT) {
            offer(reader_problem(input, result).text);
            continue;
        }
        if (result == READ_UTF16)
            console_warn(reader_problem(input, result).text);
        cut_comment(input->line);
        const char *const text = trim(input->line);
        if (result != READ_LINE || word_in(text, "quit q exit"))
            return (LobbyChoice){.use = USE_LOBBY};
        if (word_in(text, "resume stats"))
            return (LobbyChoice){.use = word_is(text, "resume") ? USE_RESUME : USE_STATS};
        if (find_game(text) != NULL)
            return (LobbyChoice){USE_PLAY, find_game(text)};
        if (text[0] != '\0')
            offer(phrase("%s is not a table.", quoted(text).text).text);
    }
}
