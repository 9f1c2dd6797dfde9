/* A key means what the player saw when pressing it. This is the one place that judges so, for every
 * table. docs/keys.md has the rules. */
#ifndef FELT_TUI_TABLE_INTENT_H
#define FELT_TUI_TABLE_INTENT_H

#include "table_screen.h"

/* How things stood when a key was pressed, before it finished what was moving. */
typedef struct PressContext {
    Hotkey hotkey;
    int32_t turn;
    bool moving;
    bool landed;    /* The result was on screen, and only chips were still moving. */
    bool thinking;  /* The computer was. */
    bool committed; /* The press before did what cannot be undone. */
} PressContext;

typedef enum IntentKind { INTENT_MEANT, INTENT_IGNORED, INTENT_IN_DOUBT } IntentKind;

typedef struct Intent {
    IntentKind kind;
    Phrase text; /* Why it is ignored, or what to ask. */
} Intent;

PressContext intent_context(TableScreen *table, Press press, Hotkey hotkey);

/* `hotkey` is what the press would do now that the table has caught up. */
Intent intent_of(TableScreen *table, Press press, Hotkey hotkey, PressContext context);

#endif
