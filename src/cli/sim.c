#include "felt/sim/sim.h"
#include "call.h"
#include "felt/base/console.h"
#include "felt/line/speech.h"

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
    if (!sim_run(call->game, &call->options, &out, &error))
        return console_error(STATUS_FAILED, error.text);
    if (call->options.plain && !call->options.json)
        make_speakable(&out);
    return console_finish(&out);
}
