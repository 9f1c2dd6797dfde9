/* The files of assets/, which the build embeds. */
#ifndef FELT_BASE_ASSETS_H
#define FELT_BASE_ASSETS_H

typedef struct Asset {
    const char *name;
    const char *text;
} Asset;

/* Ends with a NULL name. */
extern const Asset ASSETS[];

/* The text of "cards/ace.txt" and the like; empty if there is no such file. */
const char *asset_text(const char *name);

#endif
