#include "felt/options/keymap.h"

enum {
    MATCHES = PLACE_CRAPS | PLACE_DUEL,
    BETTING = PLACE_CASINO_CRAPS | PLACE_BLACKJACK_BETS,
    HANDS = PLACE_DUEL | PLACE_BLACKJACK_HAND,
    /* Deal counts as a key of the hand too: one press too many must never double or hit. */
    DEALS = HANDS | PLACE_BLACKJACK_BETS | PLACE_INSURANCE,
    TABLES = MATCHES | BETTING | DEALS,
    ANYWHERE = TABLES | PLACE_LOBBY | PLACE_REPLAY,
};

/* clang-format off */
static const Binding BINDINGS[HOTKEY_COUNT] = {
    [HOTKEY_ROLL] = {"roll", "r", PLACE_CRAPS | PLACE_CASINO_CRAPS, VERB_ROLL, "Roll", .help = "roll the dice"},
    [HOTKEY_PLAY] = {"play", "p", PLACE_CRAPS, VERB_PLAY, "Play it out", .help = "roll until this game is decided"},
    [HOTKEY_DEAL] = {"deal", "e", DEALS, VERB_DEAL, "Deal", .help = "deal the next round"},
    [HOTKEY_HIT] = {"hit", "h y", HANDS, VERB_HIT, "Hit", .help = "take a card"},
    [HOTKEY_STAND] = {"stand", "s n", HANDS, VERB_STAND, "Stand", .help = "take no more cards"},
    [HOTKEY_HIT_1] = {"hit-1", "d", PLACE_DUEL, VERB_HIT, "Hit", "with two people, the first seat's own hit", 1, true},
    [HOTKEY_STAND_1] = {"stand-1", "f", PLACE_DUEL, VERB_STAND, "Stand", "with two people, the first seat's own stand", 1, true},
    [HOTKEY_HIT_2] = {"hit-2", "j", PLACE_DUEL, VERB_HIT, "Hit", "with two people, the second seat's own hit", 2, true},
    [HOTKEY_STAND_2] = {"stand-2", "k", PLACE_DUEL, VERB_STAND, "Stand", "with two people, the second seat's own stand", 2, true},
    [HOTKEY_DOUBLE] = {"double", "d", PLACE_BLACKJACK_HAND, VERB_DOUBLE, "Double", .help = "double the bet, for one more card"},
    [HOTKEY_SPLIT] = {"split", "p", PLACE_BLACKJACK_HAND, VERB_SPLIT, "Split", .help = "play a pair as two hands"},
    [HOTKEY_SURRENDER] = {"surrender", "u", PLACE_BLACKJACK_HAND, VERB_SURRENDER, "Surrender", .help = "give up the hand, and half the bet"},
    [HOTKEY_INSURE] = {"insure", "i y", PLACE_INSURANCE, VERB_INSURE, "Insure", .help = "take insurance, or even money"},
    [HOTKEY_DECLINE] = {"decline", "n", PLACE_INSURANCE, VERB_DECLINE, "No insurance", .help = "take no insurance"},
    [HOTKEY_REMATCH] = {"rematch", "a", MATCHES, VERB_REMATCH, "Rematch", .help = "play again, once a match is over"},
    [HOTKEY_ODDS] = {"odds", "o", PLACE_CASINO_CRAPS, NO_VERB, "Odds", .help = "take or lay full odds"},
    [HOTKEY_TAKE] = {"take", "- x", BETTING, VERB_TAKE, "Take down", .help = "take the bet down, as far as the rules allow"},
    [HOTKEY_AMOUNT] = {"amount", "t = $", BETTING, VERB_BET, "Type", .help = "type an exact amount"},
    [HOTKEY_UNDO] = {"undo", "u z", PLACE_CASINO_CRAPS, VERB_UNDO, "Undo", .help = "undo the last change since the roll"},
    [HOTKEY_AGAIN] = {"again", "a", PLACE_CASINO_CRAPS, VERB_AGAIN, "Again", .help = "put back the bets that came down"},
    [HOTKEY_WORK] = {"work", "w", PLACE_CASINO_CRAPS, VERB_WORK, "Work on, off, auto", .help = "place, buy, hard, come odds: always on, off, or as usual"},
    [HOTKEY_PAGE] = {"page", "tab", PLACE_CASINO_CRAPS, NO_VERB, "Next page", .help = "turn to the hardways, one-roll and side bets"},
    [HOTKEY_CHIP_1] = {"chip-1", "1", BETTING, VERB_BET, "$1", .help = "the $1 chip"},
    [HOTKEY_CHIP_2] = {"chip-2", "2", BETTING, VERB_BET, "$5", .help = "the $5 chip"},
    [HOTKEY_CHIP_3] = {"chip-3", "3", BETTING, VERB_BET, "$25", .help = "the $25 chip"},
    [HOTKEY_CHIP_4] = {"chip-4", "4", BETTING, VERB_BET, "$100", .help = "the $100 chip"},
    [HOTKEY_CHIP_5] = {"chip-5", "5", BETTING, VERB_BET, "$500", .help = "the $500 chip"},
    [HOTKEY_SEAT] = {"seat", "n", BETTING, VERB_SEAT, "Next seat", .help = "let the next seat bet"},
    [HOTKEY_REBUY] = {"rebuy", "b", BETTING, VERB_REBUY, "Rebuy", .help = "buy more chips, when broke"},
    [HOTKEY_PEEK] = {"peek", "v", PLACE_DUEL, NO_VERB, "Peek", .help = "view your hidden card, while the other looks away"},
    [HOTKEY_PAUSE] = {"pause", "p", PLACE_REPLAY, NO_VERB, "Play or pause", .help = "play the replay or pause it; so does Space"},
    [HOTKEY_COACH] = {"coach", "c", TABLES, NO_VERB, "Coach", .help = "the coach: always, after a mistake, or off"},
    [HOTKEY_CHART] = {"chart", "g", PLACE_BLACKJACK_BETS | PLACE_BLACKJACK_HAND | PLACE_INSURANCE, NO_VERB, "Strategy chart", .help = "the best play for these rules, as a grid"},
    [HOTKEY_SET_UP] = {"set-up", "o", PLACE_LOBBY, NO_VERB, "Set up", .help = "choose names, seats, rules and the seed"},
    [HOTKEY_MENU] = {"menu", "m", TABLES, NO_VERB, "More", .help = "a menu of everything else"},
    [HOTKEY_LOG] = {"log", "l", TABLES | PLACE_REPLAY, NO_VERB, "Log", .help = "scroll through the log"},
    [HOTKEY_HELP] = {"help", "?", ANYWHERE, NO_VERB, "Help", .help = "the rules and the keys"},
    [HOTKEY_LEAVE] = {"leave", "q", ANYWHERE, NO_VERB, "Leave", .help = "go back, or leave"},
};
/* clang-format on */

const Binding *binding_of(Hotkey hotkey)
{
    return &BINDINGS[hotkey];
}
