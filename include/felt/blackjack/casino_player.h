/* The computer and the coach at casino blackjack. They are given only what a player could see. */
#ifndef FELT_BLACKJACK_CASINO_PLAYER_H
#define FELT_BLACKJACK_CASINO_PLAYER_H

#include "felt/blackjack/casino_solver.h"

/* From a concealed state, in which a seat is deciding or being offered insurance. */
TableView casino_blackjack_view(const CasinoBlackjack *seen);

/* `*memory` starts as NULL, serves one set of house rules, and goes to casino_blackjack_forget. */
Verb casino_blackjack_choose(const TableView *view, Skill skill, void **memory);
/* Gives the choices, and no sentence. */
void casino_blackjack_advise(const TableView *view, int32_t seat, void **memory, Advice *advice);
/* Adds the chart's move to that advice, where it is not the best. The chart never insures. */
void casino_blackjack_compare_chart(const TableView *view, void **memory, Advice *advice);
void casino_blackjack_forget(void *memory);

/* The Hi-Lo count of the cards seen since the shuffle: 2 to 6 are +1, tens and aces -1. */
typedef struct HiLo {
    int32_t running;
    double per_deck; /* The true count. */
} HiLo;

/* From a concealed state. */
HiLo casino_blackjack_count(const CasinoBlackjack *seen);

#endif
