/* The commands that open a table, on the full screen or in line mode. */
#include "call.h"
#include "felt/art/art.h"
#include "felt/base/console.h"
#include "felt/line/line.h"
#include "felt/tui/tui.h"

#include <stdlib.h>
#include <unistd.h>

static bool wants_screen(const Options *options)
{
    return !options->plain && !options->json && tui_is_possible();
}

/* Line mode draws no art, but it still tells of a bad template. */
static Art *load_art(const Options *options)
{
    Phrase error;
    Art *const art = art_load(options->preferences.assets, &error);
    if (art == NULL)
        console_warn(error.text);
    return art;
}

static ExitStatus play_lines(const Game *game, Options *options, Reader *input)
{
    Phrase error;
    if (!options_settle(&options->setup, game, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    Session *const session = session_start(game, options, &error);
    if (session == NULL)
        return console_error(STATUS_FAILED, error.text);
    const ExitStatus status = line_play(session, options, input);
    session_close(session);
    return status;
}

static ExitStatus run_lines(Call *call)
{
    Reader *const input = reader_of_file(STDIN_FILENO, INT64_MAX);
    const Game *game = call->game;
    if (game == NULL) {
        game = line_lobby(input).game;
        if (game != NULL)
            options_fit_seats(&call->options.setup.seats, game);
    }
    const ExitStatus status = game != NULL ? play_lines(game, &call->options, input) : STATUS_OK;
    free(input);
    return status;
}

static ExitStatus run_screen(const Call *call, const Art *art)
{
    Opening opening = {0};
    Phrase error;
    if (call->game != NULL) {
        opening.session = session_start(call->game, &call->options, &error);
        if (opening.session == NULL)
            return console_error(STATUS_FAILED, error.text);
    }
    return tui_run(&opening, &call->options, art);
}

static ExitStatus run_front_end(Call *call)
{
    Art *const art = load_art(&call->options);
    if (art == NULL)
        return STATUS_FAILED;
    const ExitStatus status =
        wants_screen(&call->options) ? run_screen(call, art) : run_lines(call);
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
