/* The betting systems that felt ships, and those that people write. Each is read once, and kept
 * until the program ends, so anything may point to it. For the main thread only. */
#ifndef FELT_OPTIONS_SCRIPTS_H
#define FELT_OPTIONS_SCRIPTS_H

#include "felt/base/home.h"
#include "felt/game/game.h"

/* By a shipped name, the name of a file in the folder of systems, or a path. These two return NULL
 * and set `error` on failure. */
const Script *script_find(const Game *game, const char *source, Phrase *error);
const Script *script_of_text(const Game *game, const char *name, const char *text, Phrase *error);

/* Whether script_find would find anything to read, even if it has a fault. */
bool script_exists(const char *source);

/* Their names, parted by spaces. */
Phrase scripts_shipped(void);

Path scripts_folder(void);

/* The shipped ones, and then those of the folder. `at` is released with free(). */
typedef struct ScriptList {
    const Script **at;
    size_t capacity;
    int32_t count;
} ScriptList;

/* Adds a line to `problems` for each file that cannot be used. */
ScriptList scripts_list(const Game *game, Buffer *problems);

#endif
