/* The hotkeys of the two blackjack tables. */
#ifndef FELT_BLACKJACK_HOTKEYS_H
#define FELT_BLACKJACK_HOTKEYS_H

#include "felt/game/hotkey.h"

enum {
    HOTKEY_DEAL = FIRST_HOTKEY_OF('b', 'l', 'a'),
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
    HOTKEY_PEEK,
    HOTKEY_CHART,
    HOTKEY_CHECK_COUNT,
    HOTKEY_SHOW_COUNT,
    HOTKEY_MAKE_BET,
    HOTKEY_SIDE_BET,
};

/* The parts of a round at the casino table, once the bets are made. */
enum { PLACE_BLACKJACK_HAND = FIRST_OWN_PLACE, PLACE_INSURANCE = FIRST_OWN_PLACE << 1 };

extern const Binding BLACKJACK_HOTKEYS[];

#endif
