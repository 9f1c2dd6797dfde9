/* An extension adds words and commands to a table in line mode, for the Tour or a challenge. */
#ifndef FELT_LINE_EXTENSION_H
#define FELT_LINE_EXTENSION_H

#include "felt/base/json.h"
#include "felt/base/words.h"

typedef struct Reply Reply;

typedef struct ExtraCommand {
    const char *words;
    const char *arguments;
    const char *help;
} ExtraCommand;

/* The first member of the struct that its functions take. */
typedef struct Extension Extension;
struct Extension {
    void (*welcome)(Extension *self, Reply *reply);
    bool (*obey)(Extension *self, Reply *reply, const Words *words); /* False if not its own. */
    void (*after_game)(Extension *self, Reply *reply); /* In each reply, once the game is over. */
    void (*add_state)(const Extension *self, Json *json);
    const ExtraCommand *commands; /* For help. Ends with NULL words. */
    const char *prompt;           /* `after_game` sets it, in place of the game's. */
    bool can_continue;
    bool leaves_table; /* Without a reply, since the next table's first is the answer. */
};

#endif
