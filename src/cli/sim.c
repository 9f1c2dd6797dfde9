#include "felt/sim/sim.h"
#include "call.h"
#include "felt/base/console.h"

ExitStatus run_sim(Call *call)
{
    Phrase error;
    if (!sim_settle(call->game, &call->options, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    Buffer out = {0};
    sim_run(call->game, &call->options, &out);
    return console_finish(&out);
}
