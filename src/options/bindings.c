#include "felt/options/keymap.h"

enum {
    MATCHES = PLACE_CRAPS | PLACE_DUEL,
    TABLES = MATCHES,
    ANYWHERE = TABLES | PLACE_LOBBY | PLACE_REPLAY,
};

/* clang-format off */
static const Binding BINDINGS[HOTKEY_COUNT] = {
    [HOTKEY_ROLL] = {"roll", "r", PLACE_CRAPS, VERB_ROLL, "Roll", "roll the dice"},
    [HOTKEY_PLAY] = {"play", "p", PLACE_CRAPS, VERB_PLAY, "Play it out", "roll until this game is decided"},
    [HOTKEY_DEAL] = {"deal", "e", PLACE_DUEL, VERB_DEAL, "Deal", "deal the next round"},
    [HOTKEY_HIT] = {"hit", "h y", PLACE_DUEL, VERB_HIT, "Hit", "take a card"},
    [HOTKEY_STAND] = {"stand", "s n", PLACE_DUEL, VERB_STAND, "Stand", "take no more cards"},
    [HOTKEY_REMATCH] = {"rematch", "a", MATCHES, VERB_REMATCH, "Rematch", "play again, once a match is over"},
    [HOTKEY_SET_UP] = {"set-up", "o", PLACE_LOBBY, NO_VERB, "Set up", "choose names, seats, rules and the seed"},
    [HOTKEY_MENU] = {"menu", "m", TABLES, NO_VERB, "More", "a menu of everything else"},
    [HOTKEY_LOG] = {"log", "l", TABLES | PLACE_REPLAY, NO_VERB, "Log", "scroll through the log"},
    [HOTKEY_HELP] = {"help", "?", ANYWHERE, NO_VERB, "Help", "the rules and the keys"},
    [HOTKEY_LEAVE] = {"leave", "q", ANYWHERE, NO_VERB, "Leave", "go back, or leave; so does Esc"},
};
/* clang-format on */

const Binding *binding_of(Hotkey hotkey)
{
    return &BINDINGS[hotkey];
}
