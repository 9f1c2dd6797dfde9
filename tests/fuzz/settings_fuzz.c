/* Whatever the settings file holds, its problems are lines that are safe to print. */
#include "felt/base/text.h"
#include "felt/store/settings.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Options options;
    options_init(&options);
    Reader *reader = reader_of_memory((const char *)data, size);
    Buffer problems = {0};
    settings_read(reader, "fuzz", &options, &problems);
    for (const char *next = buffer_text(&problems); *next != '\0';) {
        const Rune rune = text_next(&next);
        if (rune != '\n' && !rune_is_printable(rune))
            abort();
    }
    buffer_free(&problems);
    free(reader);
    return 0;
}
