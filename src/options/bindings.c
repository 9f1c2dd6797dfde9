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
    [HOTKEY_PRESS] = {"press", "p", PLACE_CASINO_CRAPS, VERB_PRESS, N_("Press"), .help = N_("Double the place bet that has just won."), .yields = true},
    [HOTKEY_DOWN] = {"down", "d", PLACE_CASINO_CRAPS, VERB_DOWN, N_("Down"), .help = N_("Take down every place and buy bet."), .yields = true},
    [HOTKEY_REBET] = {"rebet", "s", PLACE_CASINO_CRAPS, VERB_REBET, N_("Rebet"), .help = N_("Put back the same bets that the seven-out took."), .yields = true},
    [HOTKEY_ALL_ODDS] = {"all-odds", "0", PLACE_CASINO_CRAPS, VERB_BET, N_("Full odds on all"), .help = N_("Take or lay full odds behind every bet."), .yields = true},
    [HOTKEY_ON_OFF] = {"on-off", ".", PLACE_CASINO_CRAPS, VERB_WORK, N_("This bet on, off"), .help = N_("Turn the highlighted bet on or off."), .yields = true},
    [HOTKEY_TAKE_ONE] = {"take-one", ",", PLACE_CASINO_CRAPS, VERB_TAKE, N_("One chip off"), .help = N_("Take one chip off the highlighted bet; so does Backspace."), .yields = true},
    [HOTKEY_QUICK] = {"quick", "k", PLACE_CASINO_CRAPS, VERB_MAKE, N_("Quick"), .help = N_("Choose from the usual calls, such as inside."), .yields = true},
    [HOTKEY_CALL] = {"call", "/ :", PLACE_CASINO_CRAPS, VERB_MAKE, N_("Call"), .help = N_("Type a call, as you would say it to the dealer."), .yields = true},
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
    [HOTKEY_PREVIOUS_ROLL] = {"previous-roll", ",", PLACE_REPLAY, NO_VERB, N_("Previous roll"), .help = N_("At craps, go back a roll."), .yields = true},
    [HOTKEY_NEXT_ROLL] = {"next-roll", ".", PLACE_REPLAY, NO_VERB, N_("Next roll"), .help = N_("At craps, go on to the next roll."), .yields = true},
    [HOTKEY_PREVIOUS_SHOOTER] = {"previous-shooter", "[", PLACE_REPLAY, NO_VERB, N_("Previous shooter"), .help = N_("At craps, go back to the start of a shooter's hand."), .yields = true},
    [HOTKEY_NEXT_SHOOTER] = {"next-shooter", "]", PLACE_REPLAY, NO_VERB, N_("Next shooter"), .help = N_("At craps, go on to the next shooter."), .yields = true},
    [HOTKEY_VISIT] = {"visit", "v", PLACE_REPLAY, NO_VERB, N_("The visit"), .help = N_("At a casino table, show what the whole game came to."), .yields = true},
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
