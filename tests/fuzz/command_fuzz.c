/* Line mode, at any table. The first byte chooses the table, its rules and the form of output.
 * A second byte below 9, which no command starts with, makes it a tournament of that length. */
#include "felt/line/line.h"
#include "felt/registry/registry.h"

#include <stdlib.h>

static ScriptCache scripts;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Options options;
    if (size == 0)
        return 0;
    const Game *game = registry_at(data[0] % registry_count());
    Phrase error;
    options_init(&options, &scripts);
    options.json = data[0] & 16;
    if (data[0] & 64) {
        /* A short shoe and thin bankrolls reach the rare paths sooner. */
        options_assign(&options, "hole", NULL, USE_PLAY, NULL, "", &error);
        options_assign(&options, "decks", "1", USE_PLAY, NULL, "", &error);
        options_assign(&options, "penetration", "90", USE_PLAY, NULL, "", &error);
        options.setup.bankroll = 30 * DOLLAR;
    }
    if (data[0] & 128)
        options_assign(&options, "commission", "up-front", USE_PLAY, NULL, "", &error);
    if (data[0] & 8)
        options_assign(&options, "whole-dollars", NULL, USE_PLAY, NULL, "", &error);
    if (data[0] & 4)
        options_assign(&options, "crapless", NULL, USE_PLAY, NULL, "", &error);
    options.setup.tournament = size > 1 && data[1] < '\t' ? data[1] : 0;
    options.setup.has_seed = true;
    options.setup.seed = data[0];
    seats_parse(data[0] & 32 ? "Ann,Bo" : "Ann,cpu:easy", &options.setup.seats, &error);
    if (!options_settle(&options, game, &error))
        abort();
    Session *session = session_start(game, &options, false, &error);
    const size_t used = options.setup.tournament > 0 ? 2 : 1;
    Reader *input = reader_of_memory((const char *)data + used, size - used);
    line_play(session, &options, input);
    free(input);
    session_close(session);
    return 0;
}
