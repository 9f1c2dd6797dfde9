/* The program: it reads the settings and the command line, and runs the command. */
#include "felt/base/console.h"
#include "felt/store/files.h"
#include "felt/store/settings.h"
#include "invocation.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static ExitStatus run_version(void)
{
    Buffer out = {0};
    buffer_add(&out, "felt %s\n", FELT_VERSION);
    return console_finish(&out);
}

static ExitStatus run_command(Invocation *invocation)
{
    switch (invocation->command.use) {
    case USE_LOBBY: return run_lobby(invocation);
    case USE_PLAY: return run_table(invocation);
    case USE_TOUR: return run_tour(invocation);
    case USE_DAILY: return run_daily(invocation);
    case USE_LESSON:
    case USE_DRILL: return run_learning(invocation);
    case USE_STATS: return run_stats(invocation);
    case USE_ODDS: return run_odds(invocation);
    case USE_SIM: return run_sim(invocation);
    case USE_RIVALS: return run_rivals(invocation);
    case USE_SYSTEMS: return run_systems(invocation);
    case USE_COMPLETIONS: return run_completions(invocation);
    default: return run_front_end(invocation);
    }
}

static ExitStatus run(Invocation *invocation, int32_t count, char *const *arguments)
{
    Phrase error;
    options_init(&invocation->options, &invocation->scripts);
    /* First, because no-color.org lets both the settings and the command line override it. */
    const char *const no_color = getenv("NO_COLOR");
    if (no_color != NULL && no_color[0] != '\0')
        invocation->options.preferences.color = false;
    language_use(LANGUAGE_AUTO);
    settings_load(&invocation->options, &invocation->problems);
    invocation->settings = invocation->options;
    /* So that a wrong command line is explained in the language that it names. */
    language_use(invocation_language(invocation, count, arguments));
    if (!invocation_parse(invocation, count, arguments, &error))
        return console_error(STATUS_USAGE, error.text);
    if (!invocation->wants_help && !invocation->wants_version)
        settings_judge_limits(&invocation->options, &invocation->problems);
    console_use_ascii(invocation->options.preferences.ascii);
    const Phrase obstacle = language_use(invocation->options.preferences.language);
    if (!phrase_is_empty(&obstacle))
        buffer_add(&invocation->problems, "%s\n", obstacle.text);
    console_warn_lines(buffer_text(&invocation->problems));
    /* Programs read these reports, words and all. */
    if ((invocation->options.json || invocation->options.csv) &&
        invocation->command.use & (USE_STATS | USE_ODDS | USE_SIM))
        language_use(LANGUAGE_ENGLISH);
    if (invocation->wants_help)
        return run_help(invocation);
    if (invocation->options.csv) /* ASCII's stand-ins would lose names, and could be quotes. */
        console_keep_utf8();
    return invocation->wants_version ? run_version() : run_command(invocation);
}

/* Else the next file to be opened would take a closed stream's number, and get its text. Each is
 * opened the wrong way round, so that using it still fails. */
static bool plug_closed_streams(void)
{
    for (int32_t stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
            return false;
    return true;
}

int main(int argc, char **argv)
{
    if (!plug_closed_streams())
        return (int)console_error(STATUS_FAILED, _("A standard stream is closed."));
    console_start();
    signal(SIGXFSZ, SIG_IGN); /* A file that may grow no more is a failed write, not the end. */
    Invocation *const invocation = allocate(sizeof *invocation);
    const ExitStatus status = run(invocation, argc - 1, argv + 1);
    buffer_free(&invocation->problems);
    script_cache_free(&invocation->scripts);
    free(invocation);
    console_warn_lines(flush_finish().text);
    return (int)status;
}
