/* The settings file: lines of "name = value", with the names of the long options. */
#ifndef FELT_STORE_SETTINGS_H
#define FELT_STORE_SETTINGS_H

#include "felt/base/reader.h"
#include "felt/options/options.h"

enum { SETTINGS_SIZE_LIMIT = 1 << 20 };

/* Applies every good line. Each bad one adds a line, with its file and number, to `problems`. */
void settings_read(Reader *reader, const char *name, Options *options, Buffer *problems);

/* The same for the user's file, if there is one. */
void settings_load(Options *options, Buffer *problems);

/* For once the command line has applied: if the minimum is then above the maximum, whichever of
 * them comes from the user's file is left out, and `problems` says so. */
void settings_judge_limits(Options *options, Buffer *problems);

/* Changes or adds the option's line in the user's file, and leaves every other byte as it is. */
bool settings_store(const Option *option, const Options *options, Phrase *error);

#endif
