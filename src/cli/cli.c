#include "felt/cli/cli.h"

#include "call.h"
#include "felt/base/console.h"
#include "felt/registry/registry.h"
#include "felt/store/settings.h"

#include <signal.h>
#include <stdlib.h>

static const Subcommand SUBCOMMANDS[] = {
    {"", USE_LOBBY, OPERAND_NONE, "", N_("open the lobby"), NULL, run_lobby},
    {"craps", USE_PLAY, OPERAND_NONE, "[--casino]", N_("go straight to the craps table"),
     N_("Go straight to the craps table."), run_table},
    {"blackjack", USE_PLAY, OPERAND_NONE, "[--casino]", N_("go straight to the blackjack table"),
     N_("Go straight to the blackjack table."), run_table},
    {"resume", USE_RESUME, OPERAND_OPTIONAL_FILE, "[FILE]",
     N_("go on with the latest saved game, or that one"),
     N_("Go on with the latest saved game, or that one."), run_front_end},
    {"replay", USE_REPLAY, OPERAND_OPTIONAL_FILE, "[FILE]",
     N_("watch the latest saved game, or that one"),
     N_("Watch the latest saved game, or that one."), run_front_end},
    {"lesson", USE_LESSON, OPERAND_LESSON, "[NAME]", N_("list the lessons, or take one"),
     N_("List the lessons, or take one at the table."), run_learning},
    {"drill", USE_DRILL, OPERAND_DRILL, "[strategy|count|payouts]",
     N_("see your progress, or practise"),
     N_("See your progress and the hands that you miss most, or practise."), run_learning},
    {"stats", USE_STATS, OPERAND_NONE, "", N_("lifetime results by player and table"),
     N_("Lifetime results by player and table."), run_stats},
    {"odds", USE_ODDS, OPERAND_FAMILY, "craps|blackjack [--casino]", N_("the exact odds"),
     N_("The exact odds."), run_odds},
    {"sim", USE_SIM, OPERAND_FAMILY, "craps|blackjack [--casino]", N_("simulate many games"),
     N_("Simulate many games."), run_sim},
    {"systems", USE_SYSTEMS, OPERAND_SYSTEM, "[NAME]", N_("list the betting systems, or print one"),
     N_("List the betting systems for casino craps, or print one to start from."), run_systems},
    {"completions", USE_COMPLETIONS, OPERAND_SHELL, "bash|zsh|fish",
     N_("print a shell's completions"), N_("Print a shell's completions."), run_completions},
};

int32_t subcommand_count(void)
{
    return COUNT_OF(SUBCOMMANDS);
}

const Subcommand *subcommand_at(int32_t index)
{
    return &SUBCOMMANDS[index];
}

Phrase subcommand_usage(const Subcommand *command)
{
    Phrase usage = phrase("felt %s %s", command->name, command->usage);
    return phrase("%s", trim(usage.text));
}

bool subcommand_has_option(const Subcommand *command, const Option *option)
{
    for (int32_t i = 0; i < registry_count(); i++)
        if ((command->use != USE_PLAY || word_is(registry_at(i)->family, command->name)) &&
            option_applies(option, command->use, registry_at(i)))
            return true;
    return false;
}

static ExitStatus run_version(void)
{
    Buffer out = {0};
    buffer_add(&out, "felt %s\n", FELT_VERSION);
    return console_finish(&out);
}

static ExitStatus run(Call *call, int32_t count, char *const *arguments)
{
    Phrase error;
    options_init(&call->options);
    /* First, because no-color.org lets both the settings and the command line override it. */
    const char *const no_color = getenv("NO_COLOR");
    if (no_color != NULL && no_color[0] != '\0')
        call->options.preferences.color = false;
    language_use(LANGUAGE_AUTO);
    settings_load(&call->options, &call->problems);
    call->settings = call->options;
    /* So that a wrong call is explained in the language that it names. */
    language_use(call_language(call, count, arguments));
    if (!call_parse(call, count, arguments, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    if (!call->wants_help && !call->wants_version)
        settings_judge_limits(&call->options, &call->problems);
    console_use_ascii(call->options.preferences.ascii);
    const Phrase obstacle = language_use(call->options.preferences.language);
    if (!phrase_is_empty(&obstacle))
        buffer_add(&call->problems, "%s\n", obstacle.text);
    console_warn_lines(buffer_text(&call->problems));
    /* Programs read these reports, words and all. */
    if (call->options.json && call->command->use & (USE_STATS | USE_ODDS | USE_SIM))
        language_use(LANGUAGE_ENGLISH);
    if (call->wants_help)
        return run_help(call);
    return call->wants_version ? run_version() : call->command->run(call);
}

ExitStatus cli_run(int32_t count, char *const *arguments)
{
    console_start();
    signal(SIGXFSZ, SIG_IGN); /* A file that may grow no more is a failed write, not the end. */
    Call *const call = allocate(sizeof *call);
    const ExitStatus status = run(call, count, arguments);
    buffer_free(&call->problems);
    free(call);
    return status;
}
