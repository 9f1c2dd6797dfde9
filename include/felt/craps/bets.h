/* The one table of craps bets. Settlement, the explanations and the house edges come from it. */
#ifndef FELT_CRAPS_BETS_H
#define FELT_CRAPS_BETS_H

#include "felt/craps/bet_table.h"
#include "felt/craps/point.h"

#define SPOT_NAME(name, ...) SPOT_##name,
#define MEMBER_NAME(family, number, ...) SPOT_##family##_##number,

/* A place on the layout. */
typedef enum Spot { CRAPS_BETS(SPOT_NAME, MEMBER_NAME) SPOT_COUNT, NO_SPOT = SPOT_COUNT } Spot;

/* Bets that differ only in their number. */
typedef enum Family {
    NO_FAMILY,
    FAMILY_COME, /* Once they have travelled. */
    FAMILY_DONT_COME,
    FAMILY_COME_ODDS,
    FAMILY_DONT_COME_ODDS,
    FAMILY_PLACE,
    FAMILY_BUY,
    FAMILY_LAY,
    FAMILY_BIG,
    FAMILY_HARD,
    FAMILY_HOP, /* The number's digits are the faces, the lower first. */
    FAMILY_COUNT
} Family;

typedef struct Ratio {
    int32_t win;
    int32_t per;
} Ratio;

/* A ratio of 0 to 1 returns the stake. */
typedef struct Payout {
    Totals on;
    Ratio ratio;
} Payout;

typedef enum BetKind {
    BET_TOTALS,  /* Decided by the totals in `pays` and `loses`. */
    BET_LINE,    /* The same on its first roll; a box number becomes its point. */
    BET_FACES,   /* As BET_TOTALS, but it wins only with its `faces`. */
    BET_COLLECT, /* Wins once every total in `pays` has come. */
    BET_FIRE,    /* Pays by the number of different points made. */
} BetKind;

typedef enum BetFlag {
    STAYS_UP = 1 << 0, /* After a win. */
    SLEEPS = 1 << 1,   /* Off on a come-out. */
    DOLLAR_MINIMUM = 1 << 2,
    IS_ODDS = 1 << 3,
    IS_DONT = 1 << 4,
    FEE_ON_STAKE = 1 << 5,
    FEE_ON_WIN = 1 << 6,
    ONE_ROLL = 1 << 7,
    TAKES_ODDS = 1 << 8,
    CONTRACT = 1 << 9, /* It cannot be taken down. */
    IN_A_BOX = 1 << 10,
    SETTLED_LAST = 1 << 11, /* After the come bets have travelled. */
} BetFlag;

/* When chips may be put on a spot. */
typedef enum BetTiming {
    MADE_ANY_TIME,
    MADE_COMING_OUT,
    MADE_COMING_OUT_OR_RAISED,
    MADE_WITH_POINT,
    MADE_FOR_NEW_SHOOTER,
    MADE_BEHIND_FLAT,
    MADE_NEVER,
} BetTiming;

enum { MAX_PAYOUTS = 3, FEE_PERCENT = 5, FIRST_PAYING_FIRE = 4, HIGHEST_BET_NUMBER = 66 };

typedef struct Bet {
    const char *token; /* In commands, files and JSON, before the number. */
    const char *label; /* These two are formats for the number, or for a hop's faces. */
    const char *heading;
    Family family;
    int32_t number; /* 0 outside a family. */
    BetKind kind;
    uint32_t flags;
    Totals loses; /* Unless it is in `pays` too. */
    Payout pays[MAX_PAYOUTS];
    Dice faces;
    Spot partner;   /* Its flat bet if it IS_ODDS, and its odds if it TAKES_ODDS. */
    Family twin;    /* With a point on, it plays as this family's bet on that number. */
    Family travels; /* Where it goes when a box number is rolled. */
    BetTiming made;
    const char *not_now; /* The refusal at other times. */
} Bet;

extern const Bet BETS[SPOT_COUNT];

/* NO_SPOT if the family has no such number, which is from 0 to HIGHEST_BET_NUMBER. */
Spot spot_at(Family family, int32_t number);

/* Whether a table with these rules has the spot at all. */
bool spot_is_offered(Spot spot, const CrapsRules *rules);

static inline bool spot_is_side_bet(Spot spot)
{
    return BETS[spot].kind == BET_FIRE || BETS[spot].kind == BET_COLLECT;
}

static inline bool spot_is_line(Spot spot)
{
    return spot == SPOT_PASS || spot == SPOT_DONT_PASS;
}

/* The odds behind this bet, or NO_SPOT. */
static inline Spot spot_odds(Spot flat)
{
    return BETS[flat].flags & TAKES_ODDS ? BETS[flat].partner : NO_SPOT;
}

/* The spot itself, or its twin on the point. */
Spot spot_in_force(Spot spot, int32_t point);

/* All that a bet's fate depends on, besides the dice. */
typedef struct Conditions {
    const CrapsRules *rules;
    int32_t point;
    bool working;
    Totals marks;
} Conditions;

/* A come bet that stays goes on to the number rolled. */
typedef enum Fate { FATE_STAYS, FATE_WINS, FATE_LOSES, FATE_PUSHES, FATE_MARKED } Fate;

typedef struct Verdict {
    Fate fate;
    int32_t payout; /* A win is paid by this payout of the spot in force. */
    Spot in_force;
} Verdict;

Verdict bet_judge(Spot spot, Conditions conditions, Dice dice);

/* The totals that a side bet marks. */
Totals bet_markable(Spot spot, const CrapsRules *rules);

/* The ratio of one of a bet's payouts under the house rules. */
Ratio bet_ratio(Spot spot, int32_t payout, const CrapsRules *rules);

/* What a buy or lay bet of this stake pays the house; 0 for any other bet. */
Money bet_commission(Spot spot, Money stake, const CrapsRules *rules);

/* What this stake takes from the bankroll: itself, and any commission that is paid up front. */
static inline Money bet_outlay(Spot spot, Money stake, const CrapsRules *rules)
{
    return rules->commission_up_front ? stake + bet_commission(spot, stake, rules) : stake;
}

/* What the bankroll pays to change a stake; less than 0 if it gets chips back. */
static inline Money bet_change_cost(Spot spot, Money from, Money to, const CrapsRules *rules)
{
    return bet_outlay(spot, to, rules) - bet_outlay(spot, from, rules);
}

/* What the stake wins, after any commission; or, less than 0, the outlay that it loses. */
Money bet_gain(Verdict verdict, Money stake, const CrapsRules *rules);

/* The smallest stake whose every win is whole dollars. */
Money bet_even_stake(Spot spot, int32_t point, const CrapsRules *rules);

/* The share of the outlay that the house keeps on average, if the bet is made now and left,
 * working, until it is decided. Nothing is rounded. */
double bet_edge(Spot spot, int32_t point, const CrapsRules *rules);

/* The same for one stake, with the table's rounding. */
double bet_edge_at(Spot spot, Money stake, int32_t point, const CrapsRules *rules);

/* What each side bet is worth with each set of marks, for each unit of its outlay. It is released
 * with free(). */
typedef struct SideBetValues SideBetValues;
SideBetValues *side_bet_values(const CrapsRules *rules);

/* What a stake that is up will gain on average, if it is left working until it is decided. `values`
 * is needed for a side bet. */
double bet_expected_gain(Spot spot, Money stake, Conditions conditions,
                         const SideBetValues *values);

/* A new bet's edge, divided by the mean number of rolls that decide it. */
double bet_edge_a_roll(Spot spot, const CrapsRules *rules);

/* A new BET_LINE bet's mean loss, as a share of the mean staked on it and on full odds. */
double bet_edge_with_odds(Spot line, const CrapsRules *rules);

/* The odds allowed on this number, in flat bets: taken, or for the don't side to be won. */
static inline int32_t odds_multiple_on(int32_t number, const CrapsRules *rules)
{
    /* 3-4-5x allows as many times the flat bet as there are ways to roll the number. */
    return rules->odds_multiple == ODDS_345 ? dice_ways(number) : rules->odds_multiple;
}

/* "dont-come 6" in commands, files and JSON; "don't come 6" for people; and that to start a line.
 */
Phrase bet_token(Spot spot);

/* The spot with this token and these digits, which may be empty; or NO_SPOT. */
Spot spot_of_token(const char *token, const char *digits);
Phrase bet_label(Spot spot);
Phrase bet_heading(Spot spot);

/* "Place 6: wins if 6 comes before 7." */
Phrase bet_how_text(Spot spot, int32_t point, const CrapsRules *rules);

/* "7:6", or "1:1, push on 12" */
Phrase bet_pays_text(Spot spot, int32_t point, const CrapsRules *rules);

#endif
