#include "felt/base/record_folder.h"

#include "felt/base/assets.h"

typedef struct ReadFolder {
    const RecordFolder *folder;
    RecordItems items;
    const struct ReadFolder *next;
} ReadFolder;

static RecordItems read_files(const RecordFolder *folder)
{
    RecordItems items = {0};
    for (const Asset *asset; (asset = asset_at(folder->path, (int32_t)items.count)) != NULL;) {
        void *const record = record_items_add(&items, folder->record_size);
        folder->take_name(record, asset_stem(asset).text);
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
