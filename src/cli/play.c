/* The commands that open a table, on the full screen or in line mode. */
#include "call.h"
#include "felt/art/art.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/learn/lesson.h"
#include "felt/line/line.h"
#include "felt/store/results.h"
#include "felt/tui/tui.h"

#include <stdlib.h>
#include <unistd.h>

static Session *open_session(Call *call, Use use, bool on_screen, Phrase *error)
{
    if (use == USE_PLAY)
        return session_start(call->game, &call->options, isatty(STDIN_FILENO), error);
    const bool watches = use == USE_REPLAY;
    Result latest;
    if (call->file == NULL &&
        !(watches ? result_find_last_played : result_find_resumable)(&latest)) {
        fail_with(error, "%s",
                  watches ? _("There is no saved game to watch. Start one with 'felt'.")
                          : _("There is no saved game to go on with. Start one with 'felt'."));
        return NULL;
    }
    const Path file = call->file != NULL ? path_as_typed(call->file) : latest.journal;
    return watches ? session_watch(file.text, error) : session_resume(file.text, on_screen, error);
}

static ExitStatus play_lines(Call *call, Use use, Reader *input)
{
    Phrase error;
    Session *const session = open_session(call, use, false, &error);
    if (session == NULL)
        return console_error(STATUS_FAILED, error.text);
    const ExitStatus status = use == USE_REPLAY ? line_replay(session, &call->options)
                                                : line_play(session, &call->options, input);
    const Phrase unsaved = session_close(session);
    if (!phrase_is_empty(&unsaved))
        console_warn(unsaved.text);
    return status;
}

/* Sets the lesson or the drill that `name` stands for. */
static bool open_learning(const Call *call, Use use, const char *name, Opening *opening,
                          Phrase *error)
{
    if (use == USE_LESSON) {
        opening->lesson = lesson_find(name, error) + 1;
        return opening->lesson > 0;
    }
    const DrillId id = drill_find(name, error);
    opening->drill = id < DRILL_ID_COUNT ? drill_open(id, &call->options, error) : NULL;
    return opening->drill != NULL;
}

static ExitStatus learn_in_lines(const Call *call, Use use, const char *name, Reader *input)
{
    Opening opening = {0};
    Phrase error;
    if (name[0] == '\0' && use == USE_LESSON && !call->options.json && isatty(STDOUT_FILENO))
        console_warn(input != NULL ? _("Take one by typing lesson and its name.")
                                   : _("Take one with 'felt lesson NAME'."));
    if (name[0] == '\0')
        return (use == USE_LESSON ? line_list_lessons : line_report_progress)(&call->options);
    if (!open_learning(call, use, name, &opening, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    if (opening.drill == NULL)
        return line_lesson(opening.lesson - 1, &call->options, input);
    const ExitStatus status = line_drill(opening.drill, &call->options, input);
    drill_close(opening.drill);
    return status;
}

static ExitStatus open_from_line_lobby(Call *call, const LobbyChoice *choice, Reader *input)
{
    Phrase error;
    if (choice->use & (USE_LESSON | USE_DRILL))
        return learn_in_lines(call, choice->use, choice->operand.text, input);
    if (choice->use == USE_STATS)
        return run_stats(call);
    const Options unsettled = call->options;
    call->game = choice->game;
    call->file = phrase_is_empty(&choice->operand) ? NULL : choice->operand.text;
    if (choice->use == USE_PLAY)
        options_fit_seats(&call->options.setup.seats, call->game);
    const ExitStatus status =
        choice->use != USE_PLAY || options_settle(&call->options, call->game, &error)
            ? play_lines(call, choice->use, input)
            : console_error(STATUS_WRONG_CALL, error.text);
    call->options = unsettled;
    call->file = NULL;
    return status;
}

/* It ends with the first game that is played. Any other way, the status is the last choice's. */
static ExitStatus play_from_line_lobby(Call *call, Reader *input)
{
    for (ExitStatus status = STATUS_OK;;) {
        const LobbyChoice choice = line_lobby(&call->options, input);
        if (choice.use == USE_LOBBY)
            return choice.status != STATUS_OK ? choice.status : status;
        status = open_from_line_lobby(call, &choice, input);
        if (choice.use & (USE_PLAY | USE_RESUME) && status == STATUS_OK)
            return status;
    }
}

static ExitStatus run_lines(Call *call)
{
    const Use use = call->command->use;
    Reader *const input = reader_of_file(STDIN_FILENO, INT64_MAX);
    const ExitStatus status = use == USE_LOBBY ? play_from_line_lobby(call, input)
                              : use & (USE_LESSON | USE_DRILL)
                                  ? learn_in_lines(call, use, call->file, input)
                                  : play_lines(call, use, input);
    free(input);
    return status;
}

static ExitStatus run_screen(Call *call, const Art *art)
{
    const Use use = call->command->use;
    Opening opening = {.replay = use == USE_REPLAY,
                       .notice = buffer_text(&call->problems),
                       .settings = &call->settings};
    Phrase error;
    if (use & (USE_LESSON | USE_DRILL)) {
        if (!open_learning(call, use, call->file, &opening, &error))
            return console_error(STATUS_WRONG_CALL, error.text);
    } else if (use != USE_LOBBY) {
        opening.session = open_session(call, use, true, &error);
        if (opening.session == NULL)
            return console_error(STATUS_FAILED, error.text);
    }
    return tui_run(&opening, &call->options, art);
}

static void tell_of_no_templates(Call *call)
{
    const Phrase note =
        phrase(_("%s holds no template, such as cards/king.txt, so the built-in art is used."),
               quoted(call->options.preferences.assets).text);
    console_warn(note.text);
    buffer_add(&call->problems, "%s\n", note.text);
}

ExitStatus run_front_end(Call *call)
{
    const Options *const options = &call->options;
    Phrase error;
    /* Line mode draws no art, but it still tells of a bad template. */
    Art *const art = art_load(options->preferences.assets, &error);
    if (art == NULL)
        return console_error(STATUS_FAILED, error.text);
    if (options->preferences.assets[0] != '\0' && !art->has_overrides)
        tell_of_no_templates(call);
    const bool on_screen = !options->plain && !options->json && tui_is_possible();
    const ExitStatus status = on_screen ? run_screen(call, art) : run_lines(call);
    art_free(art);
    return status;
}

ExitStatus run_lobby(Call *call)
{
    if (call->options.json)
        return console_error(
            STATUS_WRONG_CALL,
            _("--json needs a table: felt craps --json, or felt blackjack --json."));
    return run_front_end(call);
}

ExitStatus run_table(Call *call)
{
    Phrase error;
    if (!options_settle(&call->options, call->game, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    return run_front_end(call);
}

ExitStatus run_learning(Call *call)
{
    const Seats *const seats = &call->options.setup.seats;
    if (word_in("players", call->given.text) &&
        (seats->count != 1 || seats_count_people(seats) != 1))
        return console_error(STATUS_WRONG_CALL,
                             _("Lessons and drills are for one person: give --players one name."));
    return call->file != NULL ? run_front_end(call)
                              : learn_in_lines(call, call->command->use, "", NULL);
}
