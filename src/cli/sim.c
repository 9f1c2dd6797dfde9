#include "felt/sim/sim.h"
#include "call.h"
#include "felt/base/console.h"

ExitStatus run_sim(Call *call)
{
    Buffer notes = {0};
    Phrase error;
    sim_note_ignored(call->game, &call->options, call->given.text, &notes);
    const bool settled = sim_settle(call->game, &call->options, &error);
    if (settled)
        console_warn_lines(buffer_text(&notes));
    buffer_free(&notes);
    if (!settled)
        return console_error(STATUS_WRONG_CALL, error.text);
    Buffer out = {0};
    return sim_run(call->game, &call->options, &out, &error)
               ? console_finish(&out)
               : console_error(STATUS_FAILED, error.text);
}
