#include "call.h"
#include "felt/base/console.h"
#include "felt/line/speech.h"

ExitStatus run_odds(Call *call)
{
    Options *const options = &call->options;
    Buffer out = {0};
    Phrase error;
    options->question.as_json = options->json;
    options->question.is_spoken = options->plain;
    options_take_rules(options, call->game);
    if (!call->game->odds(&options->setup, &options->question, &out, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    if (options->plain && !options->json)
        make_speakable(&out);
    return console_finish(&out);
}
