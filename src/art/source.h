/* Where a template's text comes from: the player's folder, or the program. */
#ifndef FELT_ART_SOURCE_H
#define FELT_ART_SOURCE_H

#include "felt/base/reader.h"
#include "felt/base/text.h"
#include "felt/game/pieces.h"

typedef struct Source {
    Reader *reader; /* NULL if there is no such template. */
    Buffer path;
} Source;

/* False only for a file that is there and cannot be opened. `folder` may be empty. */
bool source_open(Source *source, const char *folder, const char *name, Phrase *error);
Source source_built_in(const char *name);
void source_close(Source *source);

/* As in the names of files, which are never translated. */
const char *suit_file_name(Suit suit);

#endif
