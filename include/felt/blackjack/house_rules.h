/* The house rules of the two blackjack tables. */
#ifndef FELT_BLACKJACK_HOUSE_RULES_H
#define FELT_BLACKJACK_HOUSE_RULES_H

#include "felt/game/setup.h"

enum {
    DOUBLE_ANY = 0,
    HIGHEST_LIMITED_DOUBLE = 11,
    PAYS_1_TO_1 = 10,
    PAYS_6_TO_5 = 12,
    PAYS_3_TO_2 = 15,
    MAX_SPLIT_HANDS = 4
};
enum { SIDE_BET_OFF, SIDE_BET_PAIRS, SIDE_BET_21_PLUS_3, SIDE_BET_COUNT };
enum { NO_POINT_LIMIT = 0, MOST_POINTS = 1000000 };

/* What a card of each value, from 1 for the ace to 10, adds to the running count. In halves. */
typedef struct CountingSystem {
    int16_t tags[11];
} CountingSystem;

#define RULE_TYPE_CUSTOM CountingSystem

/* clang-format off */
#define DUEL_RULES(RULE) \
    RULE(NUMBER, rounds, .name = "rounds", .low = 1, .high = MOST_ROUNDS, .unless = USE_ODDS | USE_SIM, \
         .choices = CHOICES({.name = "deck", NO_ROUND_LIMIT, N_("deck")}), .initial = "5", \
         .steps = "deck,1,3,5,7,9", .value_name = "N", .label = N_("Rounds"), \
         .help = N_("the length of a match; deck plays until the cards run out")) \
    RULE(NUMBER, first_to, .name = "first-to", .low = 1, .high = MOST_POINTS, \
         .choices = CHOICES({"off", NO_POINT_LIMIT, N_("off")}), .initial = "off", .frozen = "off", \
         .unless = USE_ODDS, .steps = "off,1,2,3,5,7,10", .value_name = "N", \
         .outranks = "rounds", .label = N_("First to"), \
         .help = N_("the points that win a match, however many rounds that takes")) \
    RULE(FLAG, hole, .name = "hole", .unless = USE_ODDS, .label = N_("Hidden card"), \
         .help = N_("each player's first card stays face down until the round is judged"))

#define CASINO_BLACKJACK_RULES(RULE) \
    RULE(NUMBER, decks, .name = "decks", .low = 1, .high = MAX_DECKS, .initial = "6", \
         .steps = "1,2,3,4,5,6,7,8", .value_name = "N", .label = N_("Decks"), \
         .help = N_("the decks in the shoe")) \
    RULE(CHOICE, hits_soft_17, .name = "soft17", .initial = "stand", \
         .shorthands = "h17=hit s17=stand", \
         .choices = CHOICES({"stand", false, N_("stand")}, {"hit", true, N_("hit")}), \
         .value_name = "MOVE", .label = N_("Dealer on soft 17"), \
         .help = N_("what the dealer does on soft 17")) \
    RULE(CHOICE, natural_tenths, .name = "payout", .initial = "3:2", \
         .choices = CHOICES({.name = "3:2", PAYS_3_TO_2}, {.name = "6:5", PAYS_6_TO_5}, \
                            {.name = "1:1", PAYS_1_TO_1}), \
         .value_name = "RATIO", .label = N_("Blackjack pays"), .help = N_("what a natural pays")) \
    RULE(CHOICE, least_double, .name = "double", .initial = "any", .frozen = "any", \
         .choices = CHOICES({"any", DOUBLE_ANY, N_("any two cards")}, {.name = "9-11", 9}, \
                            {.name = "10-11", 10}), \
         .value_name = "TOTALS", .label = N_("Double on"), \
         .help = N_("the hard totals that may double, after a split too")) \
    RULE(FLAG, double_after_split, .name = "no-das", .initial = "yes", \
         .label = N_("Double after split"), .help = N_("forbid doubling after a split")) \
    RULE(FLAG, surrender, .name = "no-surrender", .initial = "yes", .label = N_("Late surrender"), \
         .help = N_("forbid surrender")) \
    RULE(FLAG, early_surrender, .name = "early-surrender", .frozen = "no", .outranks = "no-surrender", \
         .label = N_("Early surrender"), \
         .help = N_("a surrender costs half the bet, even against a blackjack")) \
    RULE(FLAG, peeks, .name = "no-peek", .initial = "yes", .frozen = "yes", .label = N_("Dealer peeks"), \
         .help = N_("deal the dealer's second card last, as in Europe; a blackjack then takes every stake")) \
    RULE(NUMBER, split_hands, .name = "split-hands", .low = 2, .high = MAX_SPLIT_HANDS, \
         .initial = "4", .steps = "2,3,4", .value_name = "N", .label = N_("Split up to"), \
         .help = N_("the most hands that a seat may split into")) \
    RULE(FLAG, resplit_aces, .name = "resplit-aces", .frozen = "no", .label = N_("Resplit aces"), \
         .help = N_("a split ace that gets an ace may split again")) \
    RULE(FLAG, hit_split_aces, .name = "hit-split-aces", .frozen = "no", .label = N_("Hit split aces"), \
         .help = N_("split aces may hit and double, as any split hand may")) \
    RULE(NUMBER, penetration, .name = "penetration", .low = 0, .high = 90, .initial = "75", \
         .steps = "0,50,60,75,80,90", .value_name = "PERCENT", .label = N_("Shuffle after, %"), \
         .help = N_("shuffle between rounds once this share of the shoe is dealt; 0 is every round")) \
    RULE(CHOICE, side_bet, .name = "side-bet", .initial = "off", .frozen = "off", \
         .choices = CHOICES({"off", SIDE_BET_OFF, N_("off")}, {"pairs", SIDE_BET_PAIRS, N_("Pairs")}, \
                            {.name = "21+3", SIDE_BET_21_PLUS_3}), \
         .unless = USE_SIM | USE_DRILL, .value_name = "NAME", .label = N_("Side bet"), \
         .help = N_("offer a side bet on the first cards of each round")) \
    RULE(CUSTOM, counting, .name = "counting", .initial = "hi-lo", .frozen = "hi-lo", \
         .presets = NAMED_COUNTS, .read = counting_read, .write = counting_write, \
         .also = USE_LESSON, .value_name = "NAME|TAGS", .label = N_("Count"), \
         .help = N_("the way of counting cards: hi-lo, ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, " \
                    "or ten tags for A, 2 to 9 and T"))
/* clang-format on */

DECLARE_HOUSE_RULES(DuelRules, DUEL_RULES, duel_rules)
DECLARE_HOUSE_RULES(HouseRules, CASINO_BLACKJACK_RULES, casino_blackjack_rules)

/* Whether two cards of this total may double. */
static inline bool rules_allow_double(const HouseRules *rules, int32_t total, bool is_soft)
{
    return rules->least_double == DOUBLE_ANY ||
           (!is_soft && total >= rules->least_double && total <= HIGHEST_LIMITED_DOUBLE);
}

#endif
