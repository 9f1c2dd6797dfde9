/* A betting system inside a saved game: "system NAME", and then each of its lines after a bar. */
#ifndef FELT_STORE_SCRIPT_BLOCK_H
#define FELT_STORE_SCRIPT_BLOCK_H

#include "felt/base/reader.h"
#include "felt/game/game.h"

typedef struct ScriptBlock {
    bool is_open;
    int64_t start; /* In bytes from the start of the file. */
    Phrase name;
    Buffer text;
} ScriptBlock;

/* A NULL script is "auto", which has no lines. */
void script_block_write(const Script *script, Buffer *out);

/* These two take the reader's line if it is theirs. */
bool script_block_begins(ScriptBlock *block, const Reader *reader);
bool script_block_goes_on(ScriptBlock *block, const Reader *reader);

bool script_block_end(ScriptBlock *block, const Game *game, const Script **script, Phrase *error);

#endif
