#include "felt/line/line.h"

#include "felt/base/console.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/line/speech.h"
#include "felt/registry/registry.h"
#include "input.h"
#include "lobby_answers.h"

static ExitStatus send(const Options *options, Buffer *out)
{
    if (options->plain)
        make_speakable(out);
    return console_finish(out);
}

static ExitStatus offer(const Options *options, const char *before)
{
    Buffer out = {0};
    buffer_add(&out, "%s\n", sentences(before, _("Type a number or a name:")).text);
    for (int32_t i = 0; i < registry_count(); i++)
        buffer_add(&out, "  %d %s\n", i + 1, _(registry_at(i)->title));
    /* TRANSLATORS: These words are commands. */
    buffer_add(&out, "  %s\n",
               _("or lesson, drill, computer, players, rules, settings, past, resume, stats, help "
                 "or quit"));
    return send(options, &out);
}

const Game *lobby_find_game(const Words *words)
{
    const Phrase typed = words_as_typed(words);
    const Phrase english = words_joined(words);
    int64_t number = 0;
    if (typed_integer(english.text, 1, registry_count(), &number))
        return registry_at((int32_t)number - 1);
    for (int32_t i = 0; i < registry_count(); i++)
        if (word_is(english.text, registry_at(i)->title) ||
            word_is(typed.text, _(registry_at(i)->title)))
            return registry_at(i);
    return registry_by_id(english.text);
}

/* USE_LOBBY for what does not leave the lobby. */
static LobbyChoice choice_of(const Words *words)
{
    const char *const first = words->at[0];
    const Words rest = words_after(words, 1);
    if (lobby_find_game(words) != NULL)
        return (LobbyChoice){.use = USE_PLAY, .game = lobby_find_game(words)};
    if (word_in(first, "lesson lessons learn drill drills"))
        return (LobbyChoice){.use = word_in(first, "drill drills") ? USE_DRILL : USE_LESSON,
                             .operand = words_as_typed(&rest)};
    if (!word_in(first, "resume replay"))
        return (LobbyChoice){.use = word_is(first, "stats") && rest.count == 0 ? USE_STATS
                                                                               : USE_LOBBY};
    const Phrase journal = lobby_past_game(words_joined(&rest).text);
    if (rest.count > 0 && phrase_is_empty(&journal))
        return (LobbyChoice){.use = USE_LOBBY};
    return (LobbyChoice){.use = word_is(first, "resume") ? USE_RESUME : USE_REPLAY,
                         .operand = journal};
}

static ExitStatus answer(Options *options, const Words *words)
{
    Buffer out = {0};
    return lobby_answer(options, words, &out)
               ? send(options, &out)
               : offer(
                     options,
                     phrase(_("%s is not a table."), quoted(words_as_typed(words).text).text).text);
}

LobbyChoice line_lobby(Options *options, Reader *input)
{
    ExitStatus status =
        offer(options, input->line_number == 0 ? _("Welcome to felt.") : _("Back in the lobby."));
    while (status == STATUS_OK) {
        const ReadResult result = input_read_line(input, false);
        if (input_is_over(input, result, &status))
            break;
        TypedLine line;
        Phrase problem = reader_problem(input, result);
        if (result != READ_LINE || !typed_line_read(&line, input->line, &problem)) {
            status = offer(options, problem.text);
            continue;
        }
        if (line.words.count == 0)
            continue;
        if (word_in(words_joined(&line.words).text, QUIT_WORDS))
            break;
        const LobbyChoice choice = choice_of(&line.words);
        if (choice.use != USE_LOBBY)
            return choice;
        status = answer(options, &line.words);
    }
    return (LobbyChoice){.use = USE_LOBBY, .status = status};
}
