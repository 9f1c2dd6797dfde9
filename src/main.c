#include "felt/base/console.h"
#include "felt/cli/cli.h"
#include "felt/store/files.h"

#include <fcntl.h>
#include <unistd.h>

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
    const ExitStatus status = cli_run(argc - 1, argv + 1);
    const Phrase failure = flush_finish();
    if (!phrase_is_empty(&failure))
        console_warn(failure.text);
    return (int)status;
}
