/* Which keys stand for which hotkeys: the shared ones and every game's own. */
#ifndef FELT_OPTIONS_KEYMAP_H
#define FELT_OPTIONS_KEYMAP_H

#include "felt/base/text.h"
#include "felt/game/game.h"

/* A character, or one of these. */
typedef uint32_t Key;
enum {
    KEY_IS_NONE = 0,
    KEY_IS_TAB = '\t',
    KEY_IS_UP = RUNE_INVALID + 1,
    KEY_IS_DOWN,
    KEY_IS_LEFT,
    KEY_IS_RIGHT,
    KEY_IS_PAGE_UP,
    KEY_IS_PAGE_DOWN,
    KEY_IS_HOME,
    KEY_IS_END,
    KEY_IS_WHEEL_UP,
    KEY_IS_WHEEL_DOWN,
    KEY_IS_ERASE,
    KEY_IS_ENTER,
    KEY_IS_ESCAPE,
    KEY_IS_CLICK,
    KEY_IS_RIGHT_CLICK, /* These two go only to a screen that follows the pointer. */
    KEY_IS_POINTING,
    KEY_IS_OTHER,
    /* No screen is given these. */
    KEY_IS_PASTE,
    KEY_IS_PASTE_END,
    KEY_IS_REDRAW,
    KEY_IS_CURSOR_REPORT,
    KEY_IS_RECEIPT,
    KEY_IS_END_OF_INPUT,
};

enum { KEYS_PER_HOTKEY = 3, MAX_HOTKEYS = 128 };

/* It has a row for each Binding. Row 0 is HOTKEY_NONE's, and has no keys. */
typedef struct Keymap {
    Key keys[MAX_HOTKEYS][KEYS_PER_HOTKEY];
    bool rebound[MAX_HOTKEYS];
} Keymap;

typedef struct Bindings {
    const Binding *at[MAX_HOTKEYS];
    int32_t count;
} Bindings;

const Binding *binding_of(Hotkey hotkey);

/* The shared hotkeys and the game's own that work in these places, in the order of the help. `game`
 * may be NULL. */
Bindings bindings_in(const Game *game, uint32_t places);

void keymap_init(Keymap *keymap);

/* Binds what `name` ("key-help") stands for, in every game that has it, and returns its first row;
 * or 0, with the reason. */
int32_t keymap_bind(Keymap *keymap, const char *name, const char *keys, Phrase *error);

/* If the hotkey in this row shares a key with another that works in the same place, gives it its
 * usual keys back, says why, and returns true. A hotkey that yields loses its usual key instead. */
bool keymap_undo_clash(Keymap *keymap, int32_t row, Phrase *error);

/* In lower case, and narrow. */
Key key_folded(Key key);

/* Letters match in either case. */
bool keymap_matches(const Keymap *keymap, Hotkey hotkey, Key key);

bool keymap_has_key(const Keymap *keymap, Hotkey hotkey);

/* "h" or "Tab"; nothing for KEY_IS_NONE. */
Phrase key_text(Key key);

/* The hotkey's first key, and all its keys as "h or y". */
Phrase keymap_first(const Keymap *keymap, Hotkey hotkey);
Phrase keymap_all(const Keymap *keymap, Hotkey hotkey);

#endif
