/* The computer and the coach at casino blackjack. They are given only what a player could see. */
#ifndef FELT_BLACKJACK_CASINO_PLAYER_H
#define FELT_BLACKJACK_CASINO_PLAYER_H

#include "felt/blackjack/casino.h"

/* A decision, from the side of the seat that makes it. */
typedef struct TableView {
    HouseRules rules;
    Hand hand;
    int32_t up; /* The value of the dealer's up card. */
    VerbSet legal;
    int32_t hands_to_spare; /* How many more hands the seat may split into, and pay for. */
    Counts unseen;          /* The shoe and the hole card. */
    Counts reserve;         /* What would be shuffled if the shoe ran out. */
} TableView;

/* A seat must be deciding, or being offered insurance. */
TableView casino_blackjack_view(const CasinoBlackjack *game);

Verb casino_blackjack_choose(const TableView *view, Skill skill, void **memory);

#endif
