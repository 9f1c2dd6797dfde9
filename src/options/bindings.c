#include "felt/options/keymap.h"

enum {
    MATCHES = PLACE_CRAPS | PLACE_DUEL,
    BETTING = PLACE_CASINO_CRAPS,
    TABLES = MATCHES | BETTING,
    ANYWHERE = TABLES | PLACE_LOBBY | PLACE_REPLAY,
};

/* clang-format off */
static const Binding BINDINGS[HOTKEY_COUNT] = {
    [HOTKEY_ROLL] = {"roll", "r", PLACE_CRAPS | PLACE_CASINO_CRAPS, VERB_ROLL, "Roll", "roll the dice"},
    [HOTKEY_PLAY] = {"play", "p", PLACE_CRAPS, VERB_PLAY, "Play it out", "roll until this game is decided"},
    [HOTKEY_DEAL] = {"deal", "e", PLACE_DUEL, VERB_DEAL, "Deal", "deal the next round"},
    [HOTKEY_HIT] = {"hit", "h y", PLACE_DUEL, VERB_HIT, "Hit", "take a card"},
    [HOTKEY_STAND] = {"stand", "s n", PLACE_DUEL, VERB_STAND, "Stand", "take no more cards"},
    [HOTKEY_REMATCH] = {"rematch", "a", MATCHES, VERB_REMATCH, "Rematch", "play again, once a match is over"},
    [HOTKEY_ODDS] = {"odds", "o", PLACE_CASINO_CRAPS, NO_VERB, "Odds", "take or lay full odds"},
    [HOTKEY_TAKE] = {"take", "- x", BETTING, VERB_TAKE, "Take down", "take the bet down"},
    [HOTKEY_AMOUNT] = {"amount", "t = $", BETTING, VERB_BET, "Type", "type an exact amount"},
    [HOTKEY_UNDO] = {"undo", "u z", PLACE_CASINO_CRAPS, VERB_UNDO, "Undo", "undo the last change since the roll"},
    [HOTKEY_AGAIN] = {"again", "a", PLACE_CASINO_CRAPS, VERB_AGAIN, "Again", "put back the bets that came down"},
    [HOTKEY_WORK] = {"work", "w", PLACE_CASINO_CRAPS, VERB_WORK, "Work on, off, auto", "place, buy, hard, come odds: always on, off, or as usual"},
    [HOTKEY_PAGE] = {"page", "tab", PLACE_CASINO_CRAPS, NO_VERB, "Next page", "turn to the hardways, one-roll and side bets"},
    [HOTKEY_CHIP_1] = {"chip-1", "1", BETTING, VERB_BET, "$1", "the $1 chip"},
    [HOTKEY_CHIP_2] = {"chip-2", "2", BETTING, VERB_BET, "$5", "the $5 chip"},
    [HOTKEY_CHIP_3] = {"chip-3", "3", BETTING, VERB_BET, "$25", "the $25 chip"},
    [HOTKEY_CHIP_4] = {"chip-4", "4", BETTING, VERB_BET, "$100", "the $100 chip"},
    [HOTKEY_CHIP_5] = {"chip-5", "5", BETTING, VERB_BET, "$500", "the $500 chip"},
    [HOTKEY_SEAT] = {"seat", "n", BETTING, VERB_SEAT, "Next seat", "let the next seat bet"},
    [HOTKEY_REBUY] = {"rebuy", "b", BETTING, VERB_REBUY, "Rebuy", "buy more chips, when broke"},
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
