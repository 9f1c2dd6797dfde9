/* The pages of help, in the player's language. */
#ifndef FELT_ART_HELP_PAGE_H
#define FELT_ART_HELP_PAGE_H

#include "felt/base/phrase.h"

/* Adds a page of assets/help, translated a line at a time. */
void help_page(const char *name, Buffer *out);

#endif
