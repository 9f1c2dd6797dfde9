#include "felt/base/record_folder.h"

#include "felt/base/assets.h"

#include <string.h>

typedef struct ReadFolder {
    const RecordFolder *folder;
    RecordItems items;
    const struct ReadFolder *next;
} ReadFolder;

static RecordItems read_files(const RecordFolder *folder)
{
    const size_t size = folder->record_size;
    RecordItems items = {0};
    for (const Asset *asset = ASSETS; asset->name != NULL; asset++) {
        if (strncmp(asset->name, folder->path, strlen(folder->path)) != 0)
            continue;
        items.at = grow(items.at, &items.capacity, items.count + 1, size);
        void *const record = memset((char *)items.at + items.count++ * size, 0, size);
        const char *const file = asset->name + strlen(folder->path);
        folder->take_name(record, phrase("%.*s", (int32_t)strcspn(file, "."), file).text);
        record_read_asset(asset->name, &folder->format, record);
    }
    return items;
}

const RecordItems *record_folder_items(const RecordFolder *folder)
{
    static const ReadFolder *latest;
    for (const ReadFolder *known = latest; known != NULL; known = known->next)
        if (known->folder == folder)
            return &known->items;
    ReadFolder *const added = allocate(sizeof *added);
    *added = (ReadFolder){folder, read_files(folder), latest};
    latest = added;
    return &added->items;
}
