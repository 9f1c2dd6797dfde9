/* A betting system as it was written, with what its game has made of it. It never changes. */
#ifndef FELT_GAME_SCRIPT_H
#define FELT_GAME_SCRIPT_H

#include "felt/base/phrase.h"

enum { SCRIPT_SIZE_LIMIT = 32768, SCRIPT_LINE_LIMIT = 1000, MOST_RULES = 200, MAX_COMPARED = 24 };

typedef struct ScriptFault {
    int32_t line;
    int32_t column;
    Phrase reason;
} ScriptFault;

typedef struct Script {
    const char *source; /* As it was asked for: "martingale" or "./mine.txt". */
    const char *name;   /* For people: "mine". */
    const char *text;   /* Printable, and each line ends with a newline. */
    bool is_shipped;
    const struct Game *game;
    const void *program;
    ScriptFault warning; /* Unless its line is 0, only a saved game may play it. */
} Script;

/* Those that are compared; or the computer seats', in order, where NULL is "auto". */
typedef struct Systems {
    const Script *at[MAX_COMPARED];
    int32_t count;
} Systems;

/* Line `number`, from 1, without its comment; empty if there is no such line. */
Phrase script_line(const Script *script, int32_t number);

/* The comment on its first line, or nothing. */
Phrase script_summary(const Script *script);

#endif
