/* The commands that open a table, on the full screen or in line mode. */
#include "felt/art/art.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/learn/lesson.h"
#include "felt/line/line.h"
#include "felt/options/roll_file.h"
#include "felt/store/lobby_memory.h"
#include "felt/store/results.h"
#include "felt/tui/tui.h"
#include "invocation.h"

#include <stdlib.h>
#include <unistd.h>

static Session *open_session(Invocation *invocation, Use use, bool on_screen, Phrase *error)
{
    if (use == USE_PLAY)
        return session_start(invocation->game, &invocation->options, isatty(STDIN_FILENO), error);
    const bool watches = use == USE_REPLAY;
    Result latest;
    if (invocation->operand == NULL &&
        !(watches ? result_find_last_played : result_find_resumable)(&latest)) {
        fail_with(error, "%s",
                  watches ? _("There is no saved game to watch. Start one with 'felt'.")
                          : _("There is no saved game to go on with. Start one with 'felt'."));
        return NULL;
    }
    const Path file =
        invocation->operand != NULL ? path_as_typed(invocation->operand) : latest.journal;
    return watches ? session_watch(&invocation->scripts, file.text, error)
                   : session_resume(&invocation->scripts, file.text, on_screen, error);
}

/* A run and a streak are found under the same name as in the lobby. */
static Phrase lone_player(const Invocation *invocation)
{
    const Seats *const seats = &invocation->options.setup.seats;
    if (word_in("players", invocation->options.named.on_command_line.text) || !isatty(STDIN_FILENO))
        return phrase("%s", learner_name(seats));
    LobbyMemory memory = lobby_memory_load(&invocation->settings, &(Phrase){0});
    const char *const kept = lobby_memory_lone_player(&memory);
    const Phrase name = phrase("%s", kept != NULL ? kept : learner_name(seats));
    lobby_memory_free(&memory);
    return name;
}

static ExitStatus close_after(Session *session, ExitStatus status)
{
    console_warn_lines(session_close(session).text);
    return status;
}

/* `session` is a game that has been resumed, or NULL. */
static ExitStatus daily_in_lines(const Invocation *invocation, Session *session, Reader *input)
{
    const Options *const options = &invocation->options;
    Daily daily = session != NULL ? daily_open(session_setup(session)->seats.at[CHALLENGER].given,
                                               options->scripts, true)
                                  : daily_open(lone_player(invocation).text, options->scripts,
                                               options->save && isatty(STDIN_FILENO));
    Phrase error;
    if (session == NULL)
        session = daily_play(&daily, invocation->day, &error);
    const ExitStatus status =
        session != NULL ? close_after(session, line_daily(&daily, session, options, input))
                        : console_error(STATUS_FAILED, error.text);
    daily_close(&daily);
    return status;
}

static ExitStatus tour_in_lines(const Invocation *invocation, Reader *input)
{
    const Options *const options = &invocation->options;
    TourRun run = run_load(lone_player(invocation).text, options, isatty(STDIN_FILENO));
    return line_tour(&run, NULL, options, input);
}

/* A resumed stop takes its run with it, kept as it began. */
static bool find_run(const Invocation *invocation, const Session *session, TourRun *run)
{
    const Challenge *const challenge = session_challenge(session);
    if (challenge == NULL || !word_is(challenge->kind, TOUR_KIND))
        return false;
    *run = run_load_kept(session_setup(session)->seats.at[CHALLENGER].given,
                         invocation->options.scripts);
    return run_is_at(run, session);
}

static ExitStatus play_lines(Invocation *invocation, Use use, Reader *input)
{
    const Options *const options = &invocation->options;
    if (use == USE_TOUR)
        return tour_in_lines(invocation, input);
    if (use == USE_DAILY)
        return daily_in_lines(invocation, NULL, input);
    Phrase error;
    Session *const session = open_session(invocation, use, false, &error);
    if (session == NULL)
        return console_error(STATUS_FAILED, error.text);
    TourRun run;
    if (use == USE_RESUME && find_run(invocation, session, &run))
        return line_tour(&run, session, options, input);
    if (use == USE_RESUME && daily_owns(session))
        return daily_in_lines(invocation, session, input);
    const ExitStatus status = use == USE_REPLAY ? line_replay(session, options)
                              : session_challenge(session) != NULL
                                  ? line_challenge(session, options, input)
                                  : line_play(session, options, input);
    return close_after(session, status);
}

/* Sets the lesson or the drill that `name` stands for. */
static bool open_learning(const Invocation *invocation, Use use, const char *name, Opening *opening,
                          Phrase *error)
{
    if (use == USE_LESSON) {
        opening->lesson = lesson_find(name, error) + 1;
        return opening->lesson > 0;
    }
    const DrillKind *const kind = drill_find(name, error);
    opening->drill = kind != NULL ? drill_open(kind, &invocation->options, error) : NULL;
    return opening->drill != NULL;
}

static ExitStatus learn_in_lines(const Invocation *invocation, Use use, const char *name,
                                 Reader *input)
{
    Opening opening = {0};
    Phrase error;
    if (name[0] == '\0' && use == USE_LESSON && !invocation->options.json && isatty(STDOUT_FILENO))
        console_warn(input != NULL ? _("Take one by typing lesson and its name.")
                                   : _("Take one with 'felt lesson NAME'."));
    if (name[0] == '\0')
        return (use == USE_LESSON ? line_list_lessons : line_report_progress)(&invocation->options);
    if (!open_learning(invocation, use, name, &opening, &error))
        return console_error(STATUS_USAGE, error.text);
    return opening.drill != NULL ? line_drill(opening.drill, &invocation->options, input)
                                 : line_lesson(opening.lesson - 1, &invocation->options, input);
}

static ExitStatus open_from_line_lobby(Invocation *invocation, const LobbyChoice *choice,
                                       Reader *input)
{
    Phrase error;
    if (choice->use & (USE_LESSON | USE_DRILL))
        return learn_in_lines(invocation, choice->use, choice->operand.text, input);
    if (choice->use == USE_STATS)
        return run_stats(invocation);
    const Options unsettled = invocation->options;
    invocation->game = choice->game;
    invocation->day = date_today();
    invocation->operand = phrase_is_empty(&choice->operand) ? NULL : choice->operand.text;
    if (choice->is_tournament)
        setup_offer_tournament(&invocation->options.setup, invocation->game);
    if (choice->use == USE_PLAY)
        options_fit_seats(&invocation->options.setup.seats, invocation->game);
    const ExitStatus status =
        choice->use != USE_PLAY || options_settle(&invocation->options, invocation->game, &error)
            ? play_lines(invocation, choice->use, input)
            : console_error(STATUS_USAGE, error.text);
    invocation->options = unsettled;
    invocation->operand = NULL;
    return status;
}

/* It ends with the first game that is played. Any other way, the status is the last choice's. */
static ExitStatus play_from_line_lobby(Invocation *invocation, Reader *input)
{
    for (ExitStatus status = STATUS_OK;;) {
        const LobbyChoice choice = line_lobby(&invocation->options, input);
        if (choice.use == USE_LOBBY)
            return choice.status != STATUS_OK ? choice.status : status;
        status = open_from_line_lobby(invocation, &choice, input);
        if (choice.use & (USE_PLAY | USE_RESUME | USE_TOUR | USE_DAILY) && status == STATUS_OK)
            return status;
    }
}

static ExitStatus run_lines(Invocation *invocation)
{
    const Use use = invocation->command.use;
    Reader *const input = reader_of_file(STDIN_FILENO, INT64_MAX);
    const ExitStatus status = use == USE_LOBBY ? play_from_line_lobby(invocation, input)
                              : use & (USE_LESSON | USE_DRILL)
                                  ? learn_in_lines(invocation, use, invocation->operand, input)
                                  : play_lines(invocation, use, input);
    free(input);
    return status;
}

static ExitStatus run_screen(Invocation *invocation, const Art *art)
{
    const Use use = invocation->command.use;
    Opening opening = {.replay = use == USE_REPLAY,
                       .tour = use == USE_TOUR,
                       .daily = use == USE_DAILY,
                       .day = invocation->day,
                       .notice = buffer_text(&invocation->problems),
                       .settings = &invocation->settings};
    Phrase error;
    if (use & (USE_LESSON | USE_DRILL)) {
        if (!open_learning(invocation, use, invocation->operand, &opening, &error))
            return console_error(STATUS_USAGE, error.text);
    } else if (use & (USE_TOUR | USE_DAILY)) {
        seats_parse(lone_player(invocation).text, &invocation->options.setup.seats, &error);
    } else if (use != USE_LOBBY) {
        opening.session = open_session(invocation, use, true, &error);
        if (opening.session == NULL)
            return console_error(STATUS_FAILED, error.text);
    }
    return tui_run(&opening, &invocation->options, art);
}

static void tell_of_no_templates(Invocation *invocation)
{
    const Phrase note =
        phrase(_("%s holds no template, such as cards/king.txt, so the built-in art is used."),
               quoted(invocation->options.preferences.assets).text);
    console_warn(note.text);
    buffer_add(&invocation->problems, "%s\n", note.text);
}

ExitStatus run_front_end(Invocation *invocation)
{
    const Options *const options = &invocation->options;
    Phrase error;
    /* Line mode draws no art, but it still tells of a bad template. */
    Art *const art = art_load(options->preferences.assets, &error);
    if (art == NULL)
        return console_error(STATUS_FAILED, error.text);
    if (options->preferences.assets[0] != '\0' && !art->has_overrides)
        tell_of_no_templates(invocation);
    const bool on_screen = !options->plain && !options->json && tui_is_possible();
    const ExitStatus status = on_screen ? run_screen(invocation, art) : run_lines(invocation);
    art_free(art);
    return status;
}

ExitStatus run_lobby(Invocation *invocation)
{
    if (invocation->options.json)
        return console_error(
            STATUS_USAGE, _("--json needs a table: felt craps --json, or felt blackjack --json."));
    return run_front_end(invocation);
}

ExitStatus run_table(Invocation *invocation)
{
    Phrase error;
    if (!options_settle(&invocation->options, invocation->game, &error))
        return console_error(STATUS_USAGE, error.text);
    Options *const options = &invocation->options;
    const size_t told = invocation->problems.length;
    if (options->dice_file[0] != '\0' &&
        !roll_file_stack(options->dice_file, &options->setup, &invocation->problems, &error))
        return console_error(STATUS_USAGE, error.text);
    console_warn_lines(buffer_text(&invocation->problems) + told);
    return run_front_end(invocation);
}

static bool is_for_one_person(const Invocation *invocation)
{
    const Seats *const seats = &invocation->options.setup.seats;
    return !word_in("players", invocation->given.text) ||
           (seats->count == 1 && seats_count_people(seats) == 1);
}

ExitStatus run_tour(Invocation *invocation)
{
    if (!is_for_one_person(invocation))
        return console_error(STATUS_USAGE,
                             _("The Tour is for one person: give --players one name."));
    return run_front_end(invocation);
}

ExitStatus run_daily(Invocation *invocation)
{
    Phrase error;
    if (!is_for_one_person(invocation))
        return console_error(STATUS_USAGE,
                             _("The daily table is for one person: give --players one name."));
    if (!daily_read_date(invocation->options.date.text, &invocation->day, &error))
        return console_error(STATUS_USAGE, error.text);
    return run_front_end(invocation);
}

ExitStatus run_learning(Invocation *invocation)
{
    if (!is_for_one_person(invocation))
        return console_error(STATUS_USAGE,
                             _("Lessons and drills are for one person: give --players one name."));
    return invocation->operand != NULL
               ? run_front_end(invocation)
               : learn_in_lines(invocation, invocation->command.use, "", NULL);
}
