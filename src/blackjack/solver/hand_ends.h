/* The best play of one hand when each way that it can end has any worth at all, not only its money.
 * Every card comes with a fixed chance, so hands are independent once the dealer's end is known. */
#ifndef FELT_BLACKJACK_HAND_ENDS_H
#define FELT_BLACKJACK_HAND_ENDS_H

#include "dealer_odds.h"

enum { DEALER_BUSTS = DEALER_OUTCOMES, DEALER_ENDS };

typedef enum Payoff {
    PAYOFF_LOSES_TWO,
    PAYOFF_LOSES,
    PAYOFF_LOSES_HALF,
    PAYOFF_PUSHES,
    PAYOFF_WINS,
    PAYOFF_NATURAL,
    PAYOFF_WINS_TWO,
    PAYOFF_COUNT
} Payoff;

/* The chance of each payoff, given each of the dealer's ends. */
typedef struct Payoffs {
    double of[DEALER_ENDS][PAYOFF_COUNT];
} Payoffs;

enum {
    END_BUST,
    END_UNDER_17,
    END_17,
    END_DOUBLED = END_17 + DEALER_TOTALS, /* Added to any of those. */
    END_SURRENDERED = 2 * END_DOUBLED,
    END_NATURAL,
    END_SPLIT, /* Plus the value less 1: two hands that hit and stand for money. */
    END_COUNT = END_SPLIT + VALUE_TEN
};

/* A bust, the hard totals, and the soft ones. */
enum { HAND_STATES = 34, MOST_OPENINGS = 36 };

typedef struct OpeningHand {
    Points points;
    int32_t pair; /* The paired value, or 0. */
    double chance;
} OpeningHand;

/* The hands that a seat may start from, and the moves that its chips allow. */
typedef struct Openings {
    OpeningHand at[MOST_OPENINGS];
    int32_t count;
    VerbSet moves;
} Openings;

/* All that follows from the rules, the unseen cards and the up card. */
typedef struct Draws {
    HouseRules rules;
    int32_t up;
    double card[VALUE_TEN + 1];
    double dealer[DEALER_ENDS];
    uint8_t next[HAND_STATES][VALUE_TEN + 1];
    uint8_t ends[HAND_STATES];
    Payoff payoffs[END_SPLIT][DEALER_ENDS];
    Payoffs splits[VALUE_TEN];
} Draws;

void draws_start(Draws *draws, const HouseRules *rules, const Counts *unseen, int32_t up,
                 bool has_peeked);

/* For each unit bet. */
int32_t payoff_tenths(const HouseRules *rules, Payoff payoff);

/* Of a hand that takes no more cards. */
int32_t end_of_hand(const Draws *draws, const BetHand *own, bool was_split);

/* Adds `chance` of this end. */
void payoffs_add(Payoffs *payoffs, const Draws *draws, int32_t end, double chance);

Openings openings_of_deal(const Draws *draws);
Openings openings_of_hand(const Hand *hand);

/* The worth of each end, and from it that of each total when it is played best. */
typedef struct HandPlan {
    double worth[END_COUNT];
    double best[HAND_STATES];
} HandPlan;

/* Sets `worth` from that of each payoff, which is already weighed by the dealer's chances. */
void hand_plan_weigh(HandPlan *plan, const Draws *draws, const Payoffs *worth,
                     const Openings *openings);

/* Sets `best`. */
void hand_plan_solve(HandPlan *plan, const Draws *draws);

double hand_plan_move_worth(const HandPlan *plan, const Draws *draws, const OpeningHand *opening,
                            Verb move);

/* The best of `moves` that the rules allow this hand. Of equals, the one that risks least. */
Verb hand_plan_move(const HandPlan *plan, const Draws *draws, const OpeningHand *opening,
                    VerbSet moves);

/* The chance of each end, when the plan is followed. */
void hand_plan_follow(const HandPlan *plan, const Draws *draws, const Openings *openings,
                      double chances[END_COUNT]);

#endif
