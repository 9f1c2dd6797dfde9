#include "felt/cli/cli.h"

#include "call.h"
#include "felt/base/console.h"

#include <stdlib.h>

static const Subcommand SUBCOMMANDS[] = {
    {"", USE_LOBBY, OPERAND_NONE, "", "open the lobby", run_lobby},
    {"craps", USE_PLAY, OPERAND_NONE, "", "go straight to the craps table", run_table},
    {"blackjack", USE_PLAY, OPERAND_NONE, "", "go straight to the blackjack table", run_table},
};

int32_t subcommand_count(void)
{
    return COUNT_OF(SUBCOMMANDS);
}

const Subcommand *subcommand_at(int32_t index)
{
    return &SUBCOMMANDS[index];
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
    const char *const no_color = getenv("NO_COLOR");
    if (no_color != NULL && no_color[0] != '\0')
        call->options.preferences.color = false;
    if (!call_parse(call, count, arguments, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    if (call->options.preferences.ascii)
        console_use_ascii();
    if (call->wants_help)
        return run_help(call);
    return call->wants_version ? run_version() : call->command->run(call);
}

ExitStatus cli_run(int32_t count, char *const *arguments)
{
    console_start();
    Call *const call = allocate(sizeof *call);
    const ExitStatus status = run(call, count, arguments);
    free(call);
    return status;
}
