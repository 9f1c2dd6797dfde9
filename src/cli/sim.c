#include "felt/sim/sim.h"
#include "call.h"
#include "felt/base/console.h"
#include "felt/store/settings.h"

#include <stdlib.h>
#include <string.h>

/* The options that the command line changed. Settings are for play too, and earn no note. */
static Phrase options_given(const Call *call)
{
    Options *const before = allocate(sizeof *before);
    Buffer problems = {0};
    options_init(before);
    settings_load(before, &problems);
    buffer_free(&problems);
    Phrase given = phrase_empty();
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option_applies(option, USE_SIM, call->game) &&
            strcmp(option_text(option, before).text, option_text(option, &call->options).text) != 0)
            phrase_add(&given, "%s ", option->name);
    }
    free(before);
    return given;
}

ExitStatus run_sim(Call *call)
{
    Buffer notes = {0};
    Phrase error;
    sim_note_ignored(&call->options, options_given(call).text, &notes);
    const bool settled = sim_settle(call->game, &call->options, &error);
    if (settled)
        console_warn_lines(buffer_text(&notes));
    buffer_free(&notes);
    if (!settled)
        return console_error(STATUS_WRONG_CALL, error.text);
    Buffer out = {0};
    sim_run(call->game, &call->options, &out);
    return console_finish(&out);
}
