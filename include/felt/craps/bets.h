/* The one table of craps bets. Settlement, the help and the house edges are all made from it. */
#ifndef FELT_CRAPS_BETS_H
#define FELT_CRAPS_BETS_H

#include "felt/craps/point.h"

enum { HOP_COUNT = 21, SIDE_BET_COUNT = 4 };

/* A place on the layout. Those marked "+ box" are six places, one for each box number. */
typedef enum Spot {
    SPOT_PASS,
    SPOT_DONT_PASS,
    SPOT_COME,
    SPOT_DONT_COME,
    SPOT_ODDS,
    SPOT_DONT_ODDS,
    SPOT_COME_POINT,                                    /* + box */
    SPOT_DONT_COME_POINT = SPOT_COME_POINT + BOX_COUNT, /* + box */
    SPOT_COME_ODDS = SPOT_DONT_COME_POINT + BOX_COUNT,  /* + box */
    SPOT_DONT_COME_ODDS = SPOT_COME_ODDS + BOX_COUNT,   /* + box */
    SPOT_PLACE = SPOT_DONT_COME_ODDS + BOX_COUNT,       /* + box */
    SPOT_BUY = SPOT_PLACE + BOX_COUNT,                  /* + box */
    SPOT_LAY = SPOT_BUY + BOX_COUNT,                    /* + box */
    SPOT_BIG_6 = SPOT_LAY + BOX_COUNT,
    SPOT_BIG_8,
    SPOT_HARD_4,
    SPOT_HARD_6,
    SPOT_HARD_8,
    SPOT_HARD_10,
    SPOT_FIELD,
    SPOT_ANY_SEVEN,
    SPOT_ANY_CRAPS,
    SPOT_CE,
    SPOT_TWO,
    SPOT_TWELVE,
    SPOT_HORN,
    SPOT_THREE,
    SPOT_ELEVEN,
    SPOT_WORLD,
    SPOT_FIRE,
    SPOT_SMALL,
    SPOT_TALL,
    SPOT_ALL,
    SPOT_HOP,
    SPOT_COUNT = SPOT_HOP + HOP_COUNT,
    NO_SPOT = SPOT_COUNT
} Spot;

_Static_assert(SPOT_FIRE == 64, "sets of spots keep the side bets in their second word");

static inline Spot spot_at(Spot first, int32_t number)
{
    return (Spot)((int32_t)first + box_of(number));
}

/* One bit for each total of the dice. */
typedef uint32_t Totals;
#define TOTAL(total) (UINT32_C(1) << (total))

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
    BET_LINE,    /* The same on its first roll; any other total becomes its point. */
    BET_FACES,   /* As BET_TOTALS, but it wins only with the faces in `number`. */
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
} BetFlag;

enum { MAX_PAYOUTS = 3, FEE_PERCENT = 5, FIRST_PAYING_FIRE = 4 };

typedef struct Bet {
    const char *word;
    int32_t number; /* After the word; 0 for none. */
    BetKind kind;
    uint32_t flags;
    Totals loses;
    Payout pays[MAX_PAYOUTS];
    Dice faces;
} Bet;

extern const Bet BETS[SPOT_COUNT];

static inline bool spot_is_side_bet(Spot spot)
{
    return spot >= SPOT_FIRE && spot <= SPOT_ALL;
}

/* The flat bet that these odds stand behind, and the other way round. NO_SPOT for none. */
Spot spot_flat(Spot odds);
Spot spot_odds(Spot flat);

/* With a point on, the line bets and their odds play as the come bets on that number do. */
Spot spot_in_force(Spot spot, int32_t point);

/* All that a bet's fate depends on, besides the dice. */
typedef struct Conditions {
    int32_t point;
    int32_t field_twelve;
    bool working; /* For the bets that sleep. */
    Totals marks;
} Conditions;

/* A come bet that stays goes on to the number rolled. */
typedef enum Fate { FATE_STAYS, FATE_WINS, FATE_LOSES, FATE_PUSHES, FATE_MARKED } Fate;

typedef struct Verdict {
    Fate fate;
    Ratio ratio;
} Verdict;

Verdict bet_judge(Spot spot, Conditions conditions, Dice dice);

/* The totals that can decide or mark this bet. None for those that follow the point. */
Totals bet_watched_totals(Spot spot);

/* The ratio of one of a bet's payouts under the house rules. */
Ratio bet_ratio(Spot spot, int32_t payout, int32_t field_twelve);

/* The net win, after any commission. */
Money bet_winnings(Spot spot, Money stake, Ratio ratio);

/* The smallest stake whose every win is whole dollars. */
Money bet_even_stake(Spot spot, int32_t point);

/* The share of the stake that the house keeps on average, if the bet is made now and left, working,
 * until it is decided. */
double bet_edge(Spot spot, int32_t point, int32_t field_twelve);

/* "place 6", as commands have it. */
Phrase bet_name(Spot spot);

/* Reads a bet's name from the start of `words`. Returns how many it used, or 0. A number after
 * "come" is its box only if `numbered_come`, and it has no dollar sign. */
int32_t bet_parse(const Words *words, bool numbered_come, Spot *spot, Phrase *error);

/* "wins if 6 comes before 7" */
Phrase bet_how_text(Spot spot, int32_t point);

/* "7:6", or "1:1, but 2:1 on 2 or 12" */
Phrase bet_pays_text(Spot spot, int32_t point, int32_t field_twelve);

#endif
