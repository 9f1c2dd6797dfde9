/* Finding and reading the betting systems that felt ships, and those that people write. */
#ifndef FELT_OPTIONS_SCRIPTS_H
#define FELT_OPTIONS_SCRIPTS_H

#include "felt/base/home.h"
#include "felt/game/game.h"

typedef struct ScriptList {
    const Script **at;
    size_t capacity;
    int32_t count;
} ScriptList;

/* It owns the scripts that are read through it, and keeps each only once. Start with {0}, and free
 * it when no setup or table points to them any more. */
typedef struct ScriptCache {
    ScriptList kept;
} ScriptCache;

void script_cache_free(ScriptCache *cache);

/* By a shipped name, the name of a file in the folder of systems, or a path. These two return NULL
 * and set `error` on failure. */
const Script *script_find(ScriptCache *cache, const Game *game, const char *source, Phrase *error);
const Script *script_of_text(ScriptCache *cache, const Game *game, const char *name,
                             const char *text, Phrase *error);

/* The same system under another name, with another text. */
const Script *script_variant(ScriptCache *cache, const Script *script, const char *name,
                             const char *text, Phrase *error);

/* Whether script_find would find anything to read, even if it has a fault. */
bool script_exists(const Game *game, const char *source);

/* Their names, parted by spaces. A NULL game stands for all. */
Phrase scripts_shipped(const Game *game);

Path scripts_folder(void);

/* The shipped ones, and then those of the folder; `at` is released with free(). It adds a line to
 * `problems` for each file that no game can use. */
ScriptList scripts_list(ScriptCache *cache, const Game *game, Buffer *problems);

#endif
