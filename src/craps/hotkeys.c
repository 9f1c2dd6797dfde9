#include "felt/craps/hotkeys.h"

/* clang-format off */
const Binding CRAPS_HOTKEYS[] = {
    {HOTKEY_ROLL, "roll", "r", PLACE_MATCH | PLACE_BETTING, VERB_ROLL, N_("Roll"), .help = N_("Roll the dice.")},
    {HOTKEY_DONE, "done", "g", PLACE_BETTING, VERB_DONE, N_("Done"), .help = N_("Finish betting, when the seats bet in turn."), .yields = true, .in_tournaments = true},
    {HOTKEY_LINE_BETS, "line-bets", "i", PLACE_BETTING, NO_VERB, N_("Line bets"), .help = N_("Bet the minimum on the line, for every person who owes it."), .yields = true, .tells_news = true, .in_tournaments = true},
    {HOTKEY_PLAY, "play", "p", PLACE_MATCH, VERB_PLAY, N_("Play it out"), .help = N_("Roll until this game is decided.")},
    {HOTKEY_WATCH, "watch", "v", PLACE_MATCH | PLACE_BETTING, VERB_ROLL, N_("Watch"), .help = N_("Let the dice keep rolling, until you press a key."), .yields = true, .watches = true},
    {HOTKEY_ODDS, "odds", "o", PLACE_BETTING, NO_VERB, N_("Add odds"), .help = N_("Take or lay full odds."), .after = HOTKEY_CHANGE, .tells_news = true},
    {HOTKEY_UNDO, "undo", "u z", PLACE_BETTING, VERB_UNDO, N_("Undo"), .help = N_("Undo the last change since the roll."), .after = HOTKEY_AMOUNT},
    {HOTKEY_AGAIN, "again", "a", PLACE_BETTING, VERB_AGAIN, N_("Repeat bets"), .help = N_("Put back the bets that came down.")},
    {HOTKEY_ALL_AGAIN, "all-again", "e", PLACE_BETTING, NO_VERB, N_("Repeat for all"), .help = N_("Put back the bets that came down, for every person."), .yields = true, .tells_news = true},
    {HOTKEY_PRESS, "press", "p", PLACE_BETTING, VERB_PRESS, N_("Press (double)"), .help = N_("Double the place bet that has just won."), .yields = true, .awaits_result = true},
    {HOTKEY_DOWN, "down", "d", PLACE_BETTING, VERB_DOWN, N_("Take bets down"), .help = N_("Take down every place and buy bet."), .yields = true},
    {HOTKEY_REBET, "rebet", "s", PLACE_BETTING, VERB_REBET, N_("Rebet last hand"), .help = N_("Put back the same bets that the seven-out took."), .yields = true},
    {HOTKEY_ALL_ODDS, "all-odds", "0", PLACE_BETTING, VERB_BET, N_("Full odds on all"), .help = N_("Take or lay full odds behind every bet."), .yields = true, .tells_news = true},
    {HOTKEY_ON_OFF, "on-off", ".", PLACE_BETTING, VERB_WORK, N_("This bet on, off"), .help = N_("Turn the highlighted bet on or off."), .yields = true},
    {HOTKEY_TAKE_ONE, "take-one", ",", PLACE_BETTING, VERB_TAKE, N_("One chip off"), .help = N_("Take one chip off the highlighted bet; so does Backspace."), .yields = true, .is_backspace = true},
    {HOTKEY_QUICK, "quick", "k", PLACE_BETTING, VERB_MAKE, N_("Pick a bet"), .help = N_("Choose from the usual calls, such as inside."), .yields = true, .takes_next_keys = true},
    {HOTKEY_CALL, "call", "/ :", PLACE_BETTING, VERB_MAKE, N_("Type a bet"), .help = N_("Type a call, as you would say it to the dealer."), .yields = true, .takes_next_keys = true},
    {HOTKEY_WORK, "work", "w", PLACE_BETTING, VERB_WORK, N_("Work on, off, auto"), .help = N_("Turn place, buy, hard and come odds on, off, or back.")},
    {HOTKEY_PAGE, "page", "tab", PLACE_BETTING, NO_VERB, N_("Next page"), .help = N_("Turn to the hardways, one-roll and side bets.")},
    {HOTKEY_FIELD, "field", "f", PLACE_BETTING, NO_VERB, N_("Go to the field"), .help = N_("Move to the field."), .yields = true},
    {HOTKEY_NEXT_NUMBER, "next-number", "]", PLACE_BETTING, NO_VERB, N_("Next number"), .help = N_("Move to the next number's box."), .yields = true},
    {HOTKEY_PREVIOUS_NUMBER, "previous-number", "[", PLACE_BETTING, NO_VERB, N_("Previous number"), .help = N_("Move to the box before."), .yields = true},
    {HOTKEY_PREVIOUS_ROLL, "previous-roll", ",", PLACE_REPLAY, NO_VERB, N_("Previous roll"), .help = N_("At craps, go back a roll."), .yields = true, .after = HOTKEY_PAUSE},
    {HOTKEY_NEXT_ROLL, "next-roll", ".", PLACE_REPLAY, NO_VERB, N_("Next roll"), .help = N_("At craps, go on to the next roll."), .yields = true},
    {HOTKEY_PREVIOUS_SHOOTER, "previous-shooter", "[", PLACE_REPLAY, NO_VERB, N_("Previous shooter"), .help = N_("At craps, go back to the start of a shooter's hand."), .yields = true},
    {HOTKEY_NEXT_SHOOTER, "next-shooter", "]", PLACE_REPLAY, NO_VERB, N_("Next shooter"), .help = N_("At craps, go on to the next shooter."), .yields = true},
    {0},
};
/* clang-format on */
