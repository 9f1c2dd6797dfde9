#include "felt/blackjack/hotkeys.h"

enum {
    HANDS = PLACE_MATCH | PLACE_BLACKJACK_HAND,
    CASINO = PLACE_BETTING | PLACE_BLACKJACK_HAND | PLACE_INSURANCE,
    /* Deal counts as a key of the hand too: one press too many must never double or hit. */
    DEALS = HANDS | CASINO,
};

/* clang-format off */
const Binding BLACKJACK_HOTKEYS[] = {
    {HOTKEY_DEAL, "deal", "e", DEALS, VERB_DEAL, N_("Deal"), .help = N_("Deal the next round.")},
    {HOTKEY_MAKE_BET, "make-bet", "", PLACE_BETTING, VERB_BET, N_("Bet"), .help = N_("Bet the amount that is ready, and pass the turn."), .yields = true, .in_tournaments = true},
    {HOTKEY_SIDE_BET, "place-side-bet", "w", PLACE_BETTING, VERB_SIDE, N_("Side bet"), .help = N_("Set the side bet, if the table has one; 0 removes it."), .yields = true, .takes_next_keys = true},
    {HOTKEY_HIT, "hit", "h y", HANDS, VERB_HIT, N_("Hit"), .help = N_("Take a card.")},
    {HOTKEY_STAND, "stand", "s n", HANDS, VERB_STAND, N_("Stand"), .help = N_("Take no more cards.")},
    {HOTKEY_HIT_1, "hit-1", "d", PLACE_MATCH, VERB_HIT, N_("Hit"), .help = N_("Hit for the first seat, when two people play."), .seat_number = 1, .yields = true},
    {HOTKEY_STAND_1, "stand-1", "f", PLACE_MATCH, VERB_STAND, N_("Stand"), .help = N_("Stand for the first seat, when two people play."), .seat_number = 1, .yields = true},
    {HOTKEY_HIT_2, "hit-2", "j", PLACE_MATCH, VERB_HIT, N_("Hit"), .help = N_("Hit for the second seat, when two people play."), .seat_number = 2, .yields = true},
    {HOTKEY_STAND_2, "stand-2", "k", PLACE_MATCH, VERB_STAND, N_("Stand"), .help = N_("Stand for the second seat, when two people play."), .seat_number = 2, .yields = true},
    {HOTKEY_DOUBLE, "double", "d", PLACE_BLACKJACK_HAND, VERB_DOUBLE, N_("Double"), .help = N_("Double the bet, for one more card.")},
    {HOTKEY_SPLIT, "split", "p", PLACE_BLACKJACK_HAND, VERB_SPLIT, N_("Split"), .help = N_("Play a pair as two hands.")},
    {HOTKEY_SURRENDER, "surrender", "u", PLACE_BLACKJACK_HAND, VERB_SURRENDER, N_("Surrender"), .help = N_("Give up the hand, and half the bet.")},
    {HOTKEY_INSURE, "insure", "i y", PLACE_INSURANCE, VERB_INSURE, N_("Insure"), .help = N_("Take insurance, or even money.")},
    {HOTKEY_DECLINE, "decline", "n", PLACE_INSURANCE, VERB_DECLINE, N_("Decline"), .help = N_("Take no insurance, or no early surrender.")},
    {HOTKEY_PEEK, "peek", "v", PLACE_MATCH, NO_VERB, N_("Peek"), .help = N_("View your hidden card, while the other looks away."), .after = HOTKEY_REBUY, .peeks = true},
    {HOTKEY_CHART, "chart", "g", CASINO, NO_VERB, N_("Strategy chart"), .help = N_("Show the best play for these rules, as a grid."), .assists = true, .after = HOTKEY_COACH, .leads_menu = true},
    {HOTKEY_CHECK_COUNT, "check-count", "k", CASINO, NO_VERB, N_("Check my count"), .help = N_("Show the count, until the next key."), .assists = true, .yields = true},
    {HOTKEY_SHOW_COUNT, "show-count", "v", CASINO, NO_VERB, N_("Show or hide count"), .help = N_("Have the coach show the count, or hide it."), .assists = true, .yields = true},
    {0},
};
/* clang-format on */
