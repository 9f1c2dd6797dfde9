#include "source.h"

#include "felt/art/art.h"
#include "felt/base/assets.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool source_open(Source *source, const char *folder, const char *name, Phrase *error)
{
    *source = (Source){0};
    if (folder[0] == '\0')
        return true;
    buffer_add(&source->path, "%s/%s", folder, name);
    const int32_t file = open_regular_file(buffer_text(&source->path), O_RDONLY, error);
    const bool usable = file >= 0 || errno == ENOENT;
    if (file >= 0)
        source->reader = reader_of_file(file, TEMPLATE_SIZE_LIMIT);
    else
        buffer_free(&source->path);
    return usable;
}

Source source_built_in(const char *name)
{
    const char *const text = asset_text(name);
    Source source = {.reader = reader_of_memory(text, strlen(text))};
    buffer_add(&source.path, "%s", name);
    return source;
}

void source_close(Source *source)
{
    if (source->reader->file >= 0)
        close(source->reader->file);
    free(source->reader);
    buffer_free(&source->path);
}

const char *suit_file_name(Suit suit)
{
    static const char *const names[SUIT_COUNT] = {"spades", "hearts", "clubs", "diamonds"};
    return names[suit];
}
