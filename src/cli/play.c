/* The commands that open a table, on the full screen or in line mode. */
#include "call.h"
#include "felt/art/art.h"
#include "felt/base/console.h"
#include "felt/line/line.h"
#include "felt/store/results.h"
#include "felt/tui/tui.h"

#include <stdlib.h>
#include <unistd.h>

static Session *open_session(Call *call, Use use, bool on_screen, Phrase *error)
{
    if (use == USE_REPLAY)
        return session_watch(call->file, error);
    if (use == USE_PLAY)
        return session_start(call->game, &call->options, isatty(STDIN_FILENO), error);
    if (call->file != NULL)
        return session_resume(call->file, on_screen, error);
    Result latest;
    if (result_find_resumable(&latest))
        return session_resume(latest.journal.text, on_screen, error);
    fail(error, "There is no saved game to go on with. Start one with 'felt'.");
    return NULL;
}

static ExitStatus play_lines(Call *call, Use use, Reader *input)
{
    Phrase error;
    Session *const session = open_session(call, use, false, &error);
    if (session == NULL)
        return console_error(STATUS_FAILED, error.text);
    const ExitStatus status = use == USE_REPLAY ? line_replay(session, &call->options)
                                                : line_play(session, &call->options, input);
    session_close(session);
    return status;
}

static ExitStatus play_from_line_lobby(Call *call, Reader *input)
{
    const LobbyChoice choice = line_lobby(input);
    if (choice.use == USE_STATS)
        return run_stats(call);
    if (choice.use != USE_PLAY)
        return choice.use == USE_RESUME ? play_lines(call, USE_RESUME, input) : STATUS_OK;
    Phrase error;
    call->game = choice.game;
    options_fit_seats(&call->options.setup.seats, call->game);
    if (!options_settle(&call->options.setup, call->game, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    return play_lines(call, USE_PLAY, input);
}

static ExitStatus run_lines(Call *call)
{
    const Use use = call->command->use;
    Reader *const input = reader_of_file(STDIN_FILENO, INT64_MAX);
    const ExitStatus status =
        use == USE_LOBBY ? play_from_line_lobby(call, input) : play_lines(call, use, input);
    free(input);
    return status;
}

static ExitStatus run_screen(Call *call, const Art *art)
{
    const Use use = call->command->use;
    Opening opening = {.replay = use == USE_REPLAY, .notice = buffer_text(&call->problems)};
    Phrase error;
    if (use != USE_LOBBY) {
        opening.session = open_session(call, use, true, &error);
        if (opening.session == NULL)
            return console_error(STATUS_FAILED, error.text);
    }
    return tui_run(&opening, &call->options, art);
}

ExitStatus run_front_end(Call *call)
{
    const Options *const options = &call->options;
    Phrase error;
    /* Line mode draws no art, but it still tells of a bad template. */
    Art *const art = art_load(options->preferences.assets, &error);
    if (art == NULL)
        return console_error(STATUS_FAILED, error.text);
    const bool on_screen = !options->plain && !options->json && tui_is_possible();
    const ExitStatus status = on_screen ? run_screen(call, art) : run_lines(call);
    art_free(art);
    return status;
}

ExitStatus run_lobby(Call *call)
{
    if (call->options.json)
        return console_error(STATUS_WRONG_CALL,
                             "--json needs a table: felt craps --json, or felt blackjack --json.");
    return run_front_end(call);
}

ExitStatus run_table(Call *call)
{
    Phrase error;
    if (!options_settle(&call->options.setup, call->game, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    return run_front_end(call);
}
