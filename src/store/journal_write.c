#include "felt/store/journal.h"

#include "felt/options/options.h"
#include "felt/table/notation.h"
#include "script_block.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

Identity identity_new(bool counted)
{
    Identity identity = {.counted = counted};
    const time_t now = time(NULL);
    struct tm utc;
    const size_t length =
        strftime(identity.id, sizeof identity.id, "%Y%m%d-%H%M%S", gmtime_r(&now, &utc));
    snprintf(identity.id + length, sizeof identity.id - length, "-%08" PRIx64, rng_fresh_seed());
    return identity;
}

bool identity_is_valid(const char *id)
{
    const size_t length = strlen(id);
    return length > 0 && length < GAME_ID_SIZE &&
           strspn(id, "0123456789-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") == length;
}

static bool has_line(const Option *option, const Game *game, const Options *options)
{
    const bool is_empty = (option->kind == OPTION_DICE && options->setup.dice.count == 0) ||
                          (option->kind == OPTION_CARDS && options->setup.cards.count == 0) ||
                          (option->kind == OPTION_SEAT_SYSTEMS && options->setup.systems.count > 0);
    return option_applies(option, USE_JOURNAL, game) && !is_empty &&
           !option_is_frozen(option, options);
}

static int32_t oldest_format(const Game *game, const Options *options)
{
    for (int32_t i = 0; i < option_count(); i++)
        if (option_at(i)->frozen != NULL && has_line(option_at(i), game, options))
            return JOURNAL_FORMAT;
    for (int32_t seat = 0; seat < options->setup.seats.count; seat++)
        if (options->setup.seats.at[seat].script != NULL)
            return JOURNAL_FORMAT;
    return game_has_systems(game) && options->setup.systems.count > 0 ? JOURNAL_FORMAT
                                                                      : JOURNAL_FIRST_FORMAT;
}

void journal_write_header(const Table *table, const Identity *identity, Buffer *out)
{
    Options *const options = allocate(sizeof *options);
    options_adopt(options, table->game, &table->setup);
    buffer_add(out, "felt-journal %d\ntable = %s\nid = %s\ncounted = %s\n",
               oldest_format(table->game, options), table->game->id, identity->id,
               identity->counted ? "yes" : "no");
    for (int32_t i = 0; i < option_count(); i++) {
        if (!has_line(option_at(i), table->game, options))
            continue;
        buffer_add(out, "%s = ", option_key(option_at(i)));
        option_write(option_at(i), options, out);
        buffer_add(out, "\n");
    }
    for (int32_t i = 0; i < table->setup.systems.count && game_has_systems(table->game); i++)
        script_block_write(table->setup.systems.at[i], out);
    buffer_add(out, "begin\n");
    free(options);
}

void journal_write_action(const Game *game, Action action, Buffer *out)
{
    if (action.script != NULL)
        script_block_write(action.script, out);
    notation_write_record(game, action, out);
}

void journal_write_grade(int32_t seat, int64_t cost, Buffer *out)
{
    buffer_add(out, "grade %d %" PRId64 "\n", seat + 1, cost);
}

void journal_write_checkpoint(const Table *table, Buffer *out)
{
    buffer_add(out, "check");
    for (int32_t seat = 0; seat < table->setup.seats.count; seat++)
        buffer_add(out, " %" PRId64, table->game->rules.score(table->state, seat));
    buffer_add(out, "\n");
}
