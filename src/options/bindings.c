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
    [HOTKEY_ROLL] = {"roll", "r", PLACE_CRAPS | PLACE_CASINO_CRAPS, VERB_ROLL, N_("Roll"), .help = N_("Roll the dice.")},
    [HOTKEY_PLAY] = {"play", "p", PLACE_CRAPS, VERB_PLAY, N_("Play it out"), .help = N_("Roll until this game is decided.")},
    [HOTKEY_DEAL] = {"deal", "e", DEALS, VERB_DEAL, N_("Deal"), .help = N_("Deal the next round.")},
    [HOTKEY_HIT] = {"hit", "h y", HANDS, VERB_HIT, N_("Hit"), .help = N_("Take a card.")},
    [HOTKEY_STAND] = {"stand", "s n", HANDS, VERB_STAND, N_("Stand"), .help = N_("Take no more cards.")},
    [HOTKEY_HIT_1] = {"hit-1", "d", PLACE_DUEL, VERB_HIT, N_("Hit"), N_("Hit for the first seat, when two people play."), 1, true},
    [HOTKEY_STAND_1] = {"stand-1", "f", PLACE_DUEL, VERB_STAND, N_("Stand"), N_("Stand for the first seat, when two people play."), 1, true},
    [HOTKEY_HIT_2] = {"hit-2", "j", PLACE_DUEL, VERB_HIT, N_("Hit"), N_("Hit for the second seat, when two people play."), 2, true},
    [HOTKEY_STAND_2] = {"stand-2", "k", PLACE_DUEL, VERB_STAND, N_("Stand"), N_("Stand for the second seat, when two people play."), 2, true},
    [HOTKEY_DOUBLE] = {"double", "d", PLACE_BLACKJACK_HAND, VERB_DOUBLE, N_("Double"), .help = N_("Double the bet, for one more card.")},
    [HOTKEY_SPLIT] = {"split", "p", PLACE_BLACKJACK_HAND, VERB_SPLIT, N_("Split"), .help = N_("Play a pair as two hands.")},
    [HOTKEY_SURRENDER] = {"surrender", "u", PLACE_BLACKJACK_HAND, VERB_SURRENDER, N_("Surrender"), .help = N_("Give up the hand, and half the bet.")},
    [HOTKEY_INSURE] = {"insure", "i y", PLACE_INSURANCE, VERB_INSURE, N_("Insure"), .help = N_("Take insurance, or even money.")},
    [HOTKEY_DECLINE] = {"decline", "n", PLACE_INSURANCE, VERB_DECLINE, N_("No insurance"), .help = N_("Take no insurance.")},
    [HOTKEY_REMATCH] = {"rematch", "a", MATCHES, VERB_REMATCH, N_("Rematch"), .help = N_("Play again, once a match is over.")},
    [HOTKEY_RECAP] = {"recap", "t", MATCHES, NO_VERB, N_("Table or recap"), .help = N_("After a match, turn from the recap to the table, and back."), .yields = true},
    [HOTKEY_CHANGE] = {"change", "o", MATCHES, NO_VERB, N_("Set up"), .help = N_("Change the players or the rules, between matches."), .yields = true},
    [HOTKEY_ODDS] = {"odds", "o", PLACE_CASINO_CRAPS, NO_VERB, N_("Odds"), .help = N_("Take or lay full odds.")},
    [HOTKEY_TAKE] = {"take", "- x", BETTING, VERB_TAKE, N_("Take down"), .help = N_("Take the bet down, as far as the rules allow.")},
    [HOTKEY_AMOUNT] = {"amount", "t = $", BETTING, VERB_BET, N_("Type"), .help = N_("Type an exact amount.")},
    [HOTKEY_UNDO] = {"undo", "u z", PLACE_CASINO_CRAPS, VERB_UNDO, N_("Undo"), .help = N_("Undo the last change since the roll.")},
    [HOTKEY_AGAIN] = {"again", "a", PLACE_CASINO_CRAPS, VERB_AGAIN, N_("Again"), .help = N_("Put back the bets that came down.")},
    [HOTKEY_ALL_AGAIN] = {"all-again", "e", PLACE_CASINO_CRAPS, NO_VERB, N_("All again"), .help = N_("Put back the bets that came down, for every person."), .yields = true},
    [HOTKEY_WORK] = {"work", "w", PLACE_CASINO_CRAPS, VERB_WORK, N_("Work on, off, auto"), .help = N_("Turn place, buy, hard and come odds on, off, or back.")},
    [HOTKEY_PAGE] = {"page", "tab", PLACE_CASINO_CRAPS, NO_VERB, N_("Next page"), .help = N_("Turn to the hardways, one-roll and side bets.")},
    [HOTKEY_FIELD] = {"field", "f", PLACE_CASINO_CRAPS, NO_VERB, N_("Go to the field"), .help = N_("Move to the field."), .yields = true},
    [HOTKEY_NEXT_NUMBER] = {"next-number", "]", PLACE_CASINO_CRAPS, NO_VERB, N_("Next number"), .help = N_("Move to the next number's box."), .yields = true},
    [HOTKEY_PREVIOUS_NUMBER] = {"previous-number", "[", PLACE_CASINO_CRAPS, NO_VERB, N_("Previous number"), .help = N_("Move to the box before."), .yields = true},
    [HOTKEY_CHIP_1] = {"chip-1", "1", BETTING, VERB_BET, "$1", .help = N_("Use the $1 chip.")},
    [HOTKEY_CHIP_2] = {"chip-2", "2", BETTING, VERB_BET, "$5", .help = N_("Use the $5 chip.")},
    [HOTKEY_CHIP_3] = {"chip-3", "3", BETTING, VERB_BET, "$25", .help = N_("Use the $25 chip.")},
    [HOTKEY_CHIP_4] = {"chip-4", "4", BETTING, VERB_BET, "$100", .help = N_("Use the $100 chip.")},
    [HOTKEY_CHIP_5] = {"chip-5", "5", BETTING, VERB_BET, "$500", .help = N_("Use the $500 chip.")},
    [HOTKEY_SEAT] = {"seat", "n", BETTING, VERB_SEAT, N_("Next seat"), .help = N_("Let the next seat bet.")},
    [HOTKEY_REBUY] = {"rebuy", "b", BETTING, VERB_REBUY, N_("Rebuy"), .help = N_("Buy more chips, when broke.")},
    [HOTKEY_PEEK] = {"peek", "v", PLACE_DUEL, NO_VERB, N_("Peek"), .help = N_("View your hidden card, while the other looks away.")},
    [HOTKEY_PAUSE] = {"pause", "p", PLACE_REPLAY, NO_VERB, N_("Play or pause"), .help = N_("Play the replay or pause it; so does Space.")},
    [HOTKEY_COACH] = {"coach", "c", TABLES, NO_VERB, N_("Coach"), .help = N_("Turn the coach on, to mistakes only, or off.")},
    [HOTKEY_CHART] = {"chart", "g", PLACE_BLACKJACK_BETS | PLACE_BLACKJACK_HAND | PLACE_INSURANCE, NO_VERB, N_("Strategy chart"), .help = N_("Show the best play for these rules, as a grid.")},
    [HOTKEY_NAMES] = {"names", "n", PLACE_LOBBY, NO_VERB, N_("Names"), .help = N_("Say who is playing, or add players."), .yields = true},
    [HOTKEY_SET_UP] = {"set-up", "o", PLACE_LOBBY, NO_VERB, N_("Set up"), .help = N_("Choose names, seats, rules and the seed.")},
    [HOTKEY_MENU] = {"menu", "m", TABLES, NO_VERB, N_("More"), .help = N_("Open a menu of everything else.")},
    [HOTKEY_LOG] = {"log", "l", TABLES | PLACE_REPLAY, NO_VERB, N_("Log"), .help = N_("Scroll through the log.")},
    [HOTKEY_HELP] = {"help", "?", ANYWHERE, NO_VERB, N_("Help"), .help = N_("Show the rules and the keys.")},
    [HOTKEY_LEAVE] = {"leave", "q", ANYWHERE, NO_VERB, N_("Leave"), .help = N_("Go back, or leave.")},
};
/* clang-format on */

const Binding *binding_of(Hotkey hotkey)
{
    return &BINDINGS[hotkey];
}
