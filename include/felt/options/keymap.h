/* The one table of keys. Dispatch, the buttons, the hint line and the help are made from it. */
#ifndef FELT_OPTIONS_KEYMAP_H
#define FELT_OPTIONS_KEYMAP_H

#include "felt/base/text.h"
#include "felt/game/action.h"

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

typedef enum Hotkey {
    HOTKEY_ROLL,
    HOTKEY_PLAY,
    HOTKEY_DEAL,
    HOTKEY_HIT,
    HOTKEY_STAND,
    HOTKEY_HIT_1,
    HOTKEY_STAND_1,
    HOTKEY_HIT_2,
    HOTKEY_STAND_2,
    HOTKEY_DOUBLE,
    HOTKEY_SPLIT,
    HOTKEY_SURRENDER,
    HOTKEY_INSURE,
    HOTKEY_DECLINE,
    HOTKEY_REMATCH,
    HOTKEY_RECAP,
    HOTKEY_CHANGE,
    HOTKEY_ODDS,
    HOTKEY_TAKE,
    HOTKEY_AMOUNT,
    HOTKEY_UNDO,
    HOTKEY_AGAIN,
    HOTKEY_ALL_AGAIN,
    HOTKEY_PRESS,
    HOTKEY_DOWN,
    HOTKEY_REBET,
    HOTKEY_ALL_ODDS,
    HOTKEY_ON_OFF,
    HOTKEY_TAKE_ONE,
    HOTKEY_QUICK,
    HOTKEY_CALL,
    HOTKEY_SYSTEM,
    HOTKEY_WORK,
    HOTKEY_PAGE,
    HOTKEY_FIELD,
    HOTKEY_NEXT_NUMBER,
    HOTKEY_PREVIOUS_NUMBER,
    HOTKEY_CHIP_1,
    HOTKEY_CHIP_2,
    HOTKEY_CHIP_3,
    HOTKEY_CHIP_4,
    HOTKEY_CHIP_5,
    HOTKEY_SEAT,
    HOTKEY_REBUY,
    HOTKEY_PEEK,
    HOTKEY_PAUSE,
    HOTKEY_PREVIOUS_ROLL,
    HOTKEY_NEXT_ROLL,
    HOTKEY_PREVIOUS_SHOOTER,
    HOTKEY_NEXT_SHOOTER,
    HOTKEY_VISIT,
    HOTKEY_COACH,
    HOTKEY_CHART,
    HOTKEY_CHECK_COUNT,
    HOTKEY_SHOW_COUNT,
    HOTKEY_LESSON,
    HOTKEY_NAMES,
    HOTKEY_SET_UP,
    HOTKEY_MENU,
    HOTKEY_LOG,
    HOTKEY_HELP,
    HOTKEY_LEAVE,
    HOTKEY_COUNT,
    HOTKEY_NONE = HOTKEY_COUNT
} Hotkey;

/* Where a hotkey works. Two hotkeys may share a key only if they share no place. */
typedef enum Place {
    PLACE_LOBBY = 1 << 0,
    PLACE_CRAPS = 1 << 1,
    PLACE_DUEL = 1 << 2,
    PLACE_REPLAY = 1 << 3,
    PLACE_CASINO_CRAPS = 1 << 4,
    PLACE_BLACKJACK_BETS = 1 << 5,
    PLACE_BLACKJACK_HAND = 1 << 6,
    PLACE_INSURANCE = 1 << 7,
} Place;

enum { KEYS_PER_HOTKEY = 3, NO_VERB = VERB_COUNT };

typedef struct Binding {
    const char *name;
    const char *keys;
    uint32_t places;
    int32_t verb; /* The move that it makes, or NO_VERB. */
    const char *label;
    const char *help;
    int32_t seat_number; /* From 1, for a key that is one seat's own; else 0. */
    bool yields;         /* It is newer than some settings files, whose keys win over it. */
} Binding;

typedef struct Keymap {
    Key keys[HOTKEY_COUNT][KEYS_PER_HOTKEY];
    bool rebound[HOTKEY_COUNT];
} Keymap;

const Binding *binding_of(Hotkey hotkey);

void keymap_init(Keymap *keymap);

/* Binds the hotkey that `name` ("key-hit") stands for, and returns it; or HOTKEY_NONE, with the
 * reason. */
Hotkey keymap_bind(Keymap *keymap, const char *name, const char *keys, Phrase *error);

/* If this hotkey shares a key with another that works in the same place, gives it its usual keys
 * back, says why, and returns true. A hotkey that yields loses its usual key instead. */
bool keymap_undo_clash(Keymap *keymap, Hotkey hotkey, Phrase *error);

/* In lower case, and narrow. */
Key key_folded(Key key);

/* Letters match in either case. */
bool keymap_matches(const Keymap *keymap, Hotkey hotkey, Key key);

static inline bool keymap_has_key(const Keymap *keymap, Hotkey hotkey)
{
    return keymap->keys[hotkey][0] != KEY_IS_NONE;
}

/* "h" or "Tab"; nothing for KEY_IS_NONE. */
Phrase key_text(Key key);

/* The hotkey's first key, and all its keys as "h or y". */
Phrase keymap_first(const Keymap *keymap, Hotkey hotkey);
Phrase keymap_all(const Keymap *keymap, Hotkey hotkey);

#endif
