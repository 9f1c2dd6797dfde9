/* What the full-screen lobby remembers from one start to the next. `table` begins a table's
 * lines, with `solo` after it for the game against the computer. `setting` is what the settings
 * said of the line above at the time. `rounds` and `first-to` count as one value.
 *
 *   felt-lobby 1
 *   asked-names
 *   last = blackjack
 *   skill = cpu:perfect
 *   coach = mistakes
 *   table = blackjack
 *   players = Ann,Bo
 *   rounds = 7
 *   setting = 9
 *   end
 */
#ifndef FELT_STORE_LOBBY_MEMORY_H
#define FELT_STORE_LOBBY_MEMORY_H

#include "felt/options/options.h"
#include "felt/store/replace.h"

typedef enum TableMode { MODE_USUAL, MODE_SOLO, MODE_TOURNAMENT, MODE_COUNT } TableMode;

/* An entry of the lobby. With a NULL game it stands for the lobby as a whole. */
typedef struct TableKey {
    const Game *game;
    TableMode mode;
} TableKey;

typedef struct RememberedValue {
    TableKey table;
    const Option *option;
    Phrase value;
    Phrase setting; /* What the settings said of it at the time; empty for nothing. */
} RememberedValue;

/* A zeroed one remembers nothing. */
typedef struct LobbyMemory {
    TableKey last;
    Phrase computer; /* As --players has it; nothing until one is chosen. */
    bool has_asked_names;
    bool is_newer;  /* The file is a newer felt's, and must be left alone. */
    bool is_stale;  /* The file holds what has since been forgotten. */
    Phrase dropped; /* The name on the first line that could not be used, if any. */
    Phrase why_dropped;
    RememberedValue *at;
    size_t count;
    size_t capacity;
} LobbyMemory;

/* Leaves out whatever `settings` has changed since. A file that cannot be read whole gives an empty
 * memory, and sets `problem`. */
LobbyMemory lobby_memory_load(const Options *settings, Phrase *problem);
void lobby_memory_free(LobbyMemory *memory);

/* To change the file, begin an update, load, and store, which ends the update. */
Update lobby_memory_begin_update(void);
bool lobby_memory_store(LobbyMemory *memory, Update *update, Phrase *error);

/* The token that option_read takes, or NULL. */
const char *lobby_memory_value(const LobbyMemory *memory, TableKey table, const Option *option);
void lobby_memory_note(LobbyMemory *memory, TableKey table, const Option *option,
                       const Options *options, const Options *settings);

/* The name under which someone last played the Tour or the daily table from the lobby; or NULL. */
const char *lobby_memory_lone_player(const LobbyMemory *memory);

/* At every table. */
void lobby_memory_forget(LobbyMemory *memory, const Option *option);

static inline bool table_key_is(TableKey one, TableKey other)
{
    return one.game == other.game && one.mode == other.mode;
}

#endif
