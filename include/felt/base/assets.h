/* The files of assets/, which the build embeds. */
#ifndef FELT_BASE_ASSETS_H
#define FELT_BASE_ASSETS_H

#include "felt/base/phrase.h"

typedef struct Asset {
    const char *name;
    const char *text;
} Asset;

/* Ends with a NULL name. */
extern const Asset ASSETS[];

/* The text of "cards/ace.txt" and the like; empty if there is no such file. */
const char *asset_text(const char *name);

/* Of the files under a folder such as "stops/", in the build's order. NULL is past the last. */
const Asset *asset_at(const char *folder, int32_t index);
int32_t asset_count(const char *folder);

/* "ace", for "cards/ace.txt". */
Phrase asset_stem(const Asset *asset);

#endif
