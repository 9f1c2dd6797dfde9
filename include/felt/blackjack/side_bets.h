/* The side bets of casino blackjack: what each pays, what it costs, and its words. */
#ifndef FELT_BLACKJACK_SIDE_BETS_H
#define FELT_BLACKJACK_SIDE_BETS_H

#include "felt/blackjack/casino.h"

enum { SIDE_CARDS = 3, MAX_PAY_LINES = 3, NO_PAY_LINE = -1 };

typedef struct PayLine {
    uint32_t pattern; /* What the cards must have in common. */
    int32_t pays;     /* To 1. */
    const char *label;
} PayLine;

typedef struct CardSideBet {
    const char *token;
    const char *label;
    const char *subject; /* A sentence on which cards count. */
    int32_t cards;       /* The seat's two, and then the dealer's up card. */
    PayLine lines[MAX_PAY_LINES];
} CardSideBet;

/* By the house rule's value. The row of SIDE_BET_OFF is empty. */
extern const CardSideBet SIDE_BETS_OFFERED[SIDE_BET_COUNT];

static inline const CardSideBet *side_bet_of(const HouseRules *rules)
{
    return &SIDE_BETS_OFFERED[rules->side_bet];
}

/* The first line that the cards make, or NO_PAY_LINE. */
int32_t side_bet_line(const CardSideBet *bet, const Card cards[SIDE_CARDS]);

/* The house's exact share of each unit bet, from a shoe with cards enough for the bet. */
double side_bet_edge(const CardSideBet *bet, const Shoe *shoe);
double side_bet_full_edge(const HouseRules *rules);

/* "Pairs pays 25, 12 or 6 to 1 · house edge 6.11%" */
Phrase side_bet_placard(const HouseRules *rules);

/* These three add nothing at a table without a side bet. The outlook is for the next round. */
void side_bet_explain(const HouseRules *rules, Buffer *out);
void side_bet_report(const HouseRules *rules, Report *report);
void side_bet_add_outlook(const CasinoBlackjack *seen, Phrase *outlook);

/* A side bet's being set, staked, won or lost. */
Phrase side_bet_describe(const Event *event, const Voice *voice);

#endif
