#include "felt/base/assets.h"

#include <string.h>

const char *asset_text(const char *name)
{
    for (const Asset *asset = ASSETS; asset->name != NULL; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset->text;
    return "";
}
