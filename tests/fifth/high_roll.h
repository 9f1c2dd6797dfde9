/* A whole table in the fewest lines, to copy when adding one. The players roll in turn: over 7 wins
 * the minimum bet, and anything else loses it. The most chips after a few rounds win the match. */
#ifndef FELT_TESTS_FIFTH_HIGH_ROLL_H
#define FELT_TESTS_FIFTH_HIGH_ROLL_H

#include "felt/game/game.h"

/* clang-format off */
#define HIGH_ROLL_RULES(RULE) \
    RULE(NUMBER, turns, .name = "turns", .low = 1, .high = 99, .initial = "3", .frozen = "1", \
         .steps = "1,3,5", .value_name = "N", .label = N_("Turns"), \
         .help = N_("how often each player rolls"))
/* clang-format on */

DECLARE_HOUSE_RULES(HighRollRules, HIGH_ROLL_RULES, high_roll_rules)

typedef struct HighRoll {
    int32_t seat_count;
    int32_t rolls;
    int32_t last_roll;
    bool is_rolling;
    Dice dice;
    Money bet;
    Money bankroll;
    Money gains[MAX_SEATS];
} HighRoll;

enum { HOTKEY_TOSS = FIRST_HOTKEY_OF('h', 'i', 'g') };

extern const Game HIGH_ROLL_GAME;

#endif
