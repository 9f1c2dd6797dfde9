/* A host stands beside a table in line mode, with words and commands of its own. */
#ifndef FELT_LINE_HOST_H
#define FELT_LINE_HOST_H

#include "felt/base/json.h"
#include "felt/base/words.h"

typedef struct Reply Reply;

/* The first member of the struct that its functions take. */
typedef struct Host Host;
struct Host {
    void (*welcome)(Host *host, Reply *reply);
    bool (*obey)(Host *host, Reply *reply, const Words *words); /* False if they are not its own. */
    void (*speak)(Host *host, Reply *reply); /* In each reply, once the game is over. */
    void (*add_state)(const Host *host, Json *json);
    const struct HostCommand *commands; /* For help. Ends with NULL words. */
    const char *prompt;                 /* `speak` sets it, and it takes the place of the game's. */
    bool can_continue;
    bool
        moves_on; /* The table is left without a reply, since the next one's first is the answer. */
};

typedef struct HostCommand {
    const char *words;
    const char *arguments;
    const char *help;
} HostCommand;

#endif
