#include "call.h"
#include "felt/base/console.h"
#include "felt/line/speech.h"
#include "felt/statistics/statistics.h"

ExitStatus run_stats(Call *call)
{
    Statistics statistics = statistics_gather();
    Buffer out = {0};
    if (call->options.json)
        statistics_json(&statistics, &out);
    else
        statistics_report(&statistics, call->options.plain ? REPORT_PLAIN : REPORT_PRINTED, &out);
    if (call->options.plain && !call->options.json)
        make_speakable(&out);
    const ExitStatus status = console_finish(&out);
    const bool damaged = statistics.problems.length > 0;
    console_warn_lines(buffer_text(&statistics.problems));
    statistics_free(&statistics);
    return damaged ? STATUS_FAILED : status;
}
