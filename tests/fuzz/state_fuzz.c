/* The small files of the state folder: results, progress and the lobby's memory. Each is given the
 * same bytes, and what it says of them must be safe to print. */
#include "felt/learn/drill.h"
#include "felt/statistics/statistics.h"
#include "felt/store/lobby_memory.h"
#include "felt/store/replace.h"
#include "printable.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static ScriptCache scripts;

static void put(const char *folder, const char *name, const Buffer *bytes)
{
    Phrase error;
    Update update = update_begin(path_in_state(folder, name).text);
    if (!update_end(&update, bytes, &error))
        abort();
}

static void read_results(Buffer *said)
{
    Statistics statistics = statistics_gather();
    statistics_report(&statistics, REPORT_PRINTED, said);
    statistics_report(&statistics, REPORT_PLAIN, said);
    statistics_report(&statistics, REPORT_JSON, said);
    buffer_add(said, "%s", buffer_text(&statistics.problems));
    statistics_free(&statistics);
}

static void read_progress(Buffer *said)
{
    Progress progress = progress_open("Ann", false);
    progress_report(&progress, said);
    buffer_add(said, "%s", progress_take_problem(&progress).text);
    progress_close(&progress);
}

static void read_memory(Buffer *said)
{
    static Options settings;
    options_init(&settings, &scripts);
    Phrase problem = phrase_empty();
    LobbyMemory memory = lobby_memory_load(&settings, &problem);
    buffer_add(said, "%s", problem.text);
    lobby_memory_free(&memory);
}

/* In the folder that the fuzzer is run from, and so never in a player's own. */
__attribute__((constructor)) static void use_scrap_folder(void)
{
    char folder[PATH_MAX];
    if (getcwd(folder, sizeof folder) == NULL ||
        setenv("XDG_STATE_HOME", path_of("%s/scrap", folder).text, 1) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer bytes = {0};
    Buffer said = {0};
    buffer_put(&bytes, (const char *)data, size);
    put("results", "20261225-101500-5e0c11aa", &bytes);
    put("progress", "ann.e6f79d19051ffcb8", &bytes);
    put("lobby", "memory", &bytes);
    flush_finish();
    read_results(&said);
    read_progress(&said);
    read_memory(&said);
    check_printable(buffer_text(&said));
    buffer_free(&bytes);
    buffer_free(&said);
    return 0;
}
