/* The house rules of the two craps tables. */
#ifndef FELT_CRAPS_HOUSE_RULES_H
#define FELT_CRAPS_HOUSE_RULES_H

#include "felt/game/setup.h"

enum { ODDS_345 = 345 };

/* clang-format off */
#define CLASSIC_CRAPS_RULES(RULE) \
    RULE(NUMBER, rounds, .name = "rounds", .low = 1, .high = MOST_ROUNDS, \
         .choices = CHOICES({"endless", NO_ROUND_LIMIT, N_("endless")}), .initial = "endless", \
         .steps = "endless,1,3,5,10,20", .value_name = "N", .label = N_("Rounds"), \
         .help = N_("how many games each player shoots")) \
    RULE(FLAG, play_off, .name = "play-off", .frozen = "no", .label = N_("Play-off"), \
         .help = N_("if the last round ends level, shoot another until somebody wins"))

#define CASINO_CRAPS_RULES(RULE) \
    RULE(CHOICE, odds_multiple, .name = "odds", .initial = "345", \
         .choices = CHOICES({.name = "1", 1}, {.name = "2", 2}, {.name = "3", 3}, {.name = "345", ODDS_345}, \
                            {.name = "5", 5}, {.name = "10", 10}, {.name = "20", 20}, {.name = "100", 100}), \
         .value_name = "TIMES", .label = N_("Odds multiple"), \
         .help = N_("the odds allowed behind a bet; 345 is 3x on 4 and 10, 4x on 5 and 9, 5x on 6 and 8")) \
    RULE(CHOICE, field_twelve, .name = "field", .initial = "2", \
         .choices = CHOICES({.name = "2", 2}, {.name = "3", 3}), .value_name = "N", \
         .label = N_("Field 12 pays"), .help = N_("a 12 pays this to 1 in the field")) \
    RULE(FLAG, crapless, .name = "crapless", .frozen = "no", .label = N_("Crapless"), \
         .help = N_("2, 3, 11 and 12 are points too; there is no don't, lay or fire bet")) \
    RULE(CHOICE, commission_up_front, .name = "commission", .initial = "win", .frozen = "win", \
         .choices = CHOICES({"win", false, N_("on a win")}, {"up-front", true, N_("up front")}), \
         .value_name = "WHEN", .label = N_("Commission"), \
         .help = N_("when buy and lay bets pay their commission")) \
    RULE(FLAG, whole_dollars, .name = "whole-dollars", .frozen = "no", .label = N_("Whole dollars"), \
         .help = N_("round winnings and commissions down to the dollar; a commission is $1 at least"))
/* clang-format on */

DECLARE_HOUSE_RULES(ClassicRules, CLASSIC_CRAPS_RULES, craps_rules)
DECLARE_HOUSE_RULES(CrapsRules, CASINO_CRAPS_RULES, casino_craps_rules)

#endif
