/* Whatever the settings file holds, its problems are lines that are safe to print. */
#include "felt/store/settings.h"
#include "printable.h"

#include <stdlib.h>

static ScriptCache scripts;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Options options;
    options_init(&options, &scripts);
    Reader *reader = reader_of_memory((const char *)data, size);
    Buffer problems = {0};
    settings_read(reader, "fuzz", &options, &problems);
    check_printable(buffer_text(&problems));
    buffer_free(&problems);
    free(reader);
    return 0;
}
