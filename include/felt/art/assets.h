/* The files of assets/, which the build embeds. */
#ifndef FELT_ART_ASSETS_H
#define FELT_ART_ASSETS_H

#include "felt/base/phrase.h"

typedef struct Asset {
    const char *name;
    const char *text;
} Asset;

/* Ends with a NULL name. */
extern const Asset ASSETS[];

/* The text of "cards/ace.txt" and the like; empty if there is no such file. */
const char *asset_text(const char *name);

/* A page of assets/help, translated a line at a time. */
void help_page(const char *name, Buffer *out);

#endif
