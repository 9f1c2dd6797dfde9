#include "felt/base/assets.h"

#include "felt/base/home.h"

#include <string.h>

const char *asset_text(const char *name)
{
    for (const Asset *asset = ASSETS; asset->name != NULL; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset->text;
    return "";
}

const Asset *asset_at(const char *folder, int32_t index)
{
    for (const Asset *asset = ASSETS; asset->name != NULL; asset++)
        if (starts_with(asset->name, folder) && index-- == 0)
            return asset;
    return NULL;
}

int32_t asset_count(const char *folder)
{
    int32_t count = 0;
    while (asset_at(folder, count) != NULL)
        count++;
    return count;
}

Phrase asset_stem(const Asset *asset)
{
    const char *const file = path_name(asset->name);
    return phrase("%.*s", (int32_t)strcspn(file, "."), file);
}
