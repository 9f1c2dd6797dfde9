/* Place, buy and big bets on a number win and lose on the same rolls, and differ only in price. */
#ifndef FELT_CRAPS_CHEAPER_WAY_H
#define FELT_CRAPS_CHEAPER_WAY_H

#include "felt/craps/casino.h"

typedef struct PricedBet {
    Spot spot;
    Money stake;
    double edge; /* With the table's rounding. */
    double loss; /* On average, in cents. */
} PricedBet;

typedef struct CheaperWay {
    PricedBet held;
    PricedBet instead;
} CheaperWay;

/* Of the seat's bets `among` these, the one that a change would save most on. False for none. */
bool find_cheaper_way(const CasinoCraps *craps, int32_t seat, SpotSet among, CheaperWay *way);

#endif
