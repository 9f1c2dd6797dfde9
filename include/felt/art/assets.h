/* The files of assets/, which the build embeds. */
#ifndef FELT_ART_ASSETS_H
#define FELT_ART_ASSETS_H

#include "felt/base/assets.h"
#include "felt/base/phrase.h"

/* A page of assets/help, translated a line at a time. */
void help_page(const char *name, Buffer *out);

#endif
