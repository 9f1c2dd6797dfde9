/* A saved game either loads and replays, or gets a message that is safe to print. */
#include "felt/base/text.h"
#include "felt/line/line.h"

#include <stdlib.h>

static ScriptCache scripts;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Options options = {.json = true};
    Reader *reader = reader_of_memory((const char *)data, size);
    Phrase error;
    Session *session = session_read(&scripts, reader, "fuzz", &error);
    free(reader);
    if (session == NULL && !text_is_printable(error.text))
        abort();
    if (session != NULL) {
        line_replay(session, &options);
        session_close(session);
    }
    return 0;
}
