#include "script_block.h"

#include "felt/options/scripts.h"

#include <string.h>

#define OPENING "system "

void script_block_write(const Script *script, Buffer *out)
{
    buffer_add(out, OPENING "%s\n", script != NULL ? script->name : "auto");
    for (const char *line = script != NULL ? script->text : ""; *line != '\0';) {
        const int32_t length = (int32_t)strcspn(line, "\n") + 1;
        buffer_add(out, "|%.*s", length, line);
        line += length;
    }
}

bool script_block_begins(ScriptBlock *block, const Reader *reader)
{
    if (strncmp(reader->line, OPENING, strlen(OPENING)) != 0)
        return false;
    block->is_open = true;
    block->start = reader->line_start;
    block->name = phrase("%s", reader->line + strlen(OPENING));
    buffer_clear(&block->text);
    return true;
}

bool script_block_goes_on(ScriptBlock *block, const Reader *reader)
{
    if (!block->is_open || reader->line[0] != '|')
        return false;
    if (block->text.length <= SCRIPT_SIZE_LIMIT) /* Past it, the end refuses. */
        buffer_add(&block->text, "%s\n", reader->line + 1);
    return true;
}

bool script_block_end(ScriptBlock *block, const Game *game, const Script **script, Phrase *error)
{
    block->is_open = false;
    *script = NULL;
    if (game == NULL || !game_has_systems(game))
        return fail_with(error, _("This table has no betting systems."));
    if (block->text.length == 0 && word_is(block->name.text, "auto"))
        return true;
    *script = script_of_text(game, block->name.text, buffer_text(&block->text), error);
    return *script != NULL;
}
