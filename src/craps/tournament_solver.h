/* The chances of winning a tournament on its last roll, and the best bet to add.
 *
 * Each seat that is still to bet is taken to add the one bet that is best for it when its turn
 * comes, on top of the least pass bet if it owes a line bet. A tie is an equal share.
 *
 * A larger stake wins more and loses more, so the last seat need try only the least stake and those
 * that just draw level or go ahead on some roll. On bets that win in five ways or more, an earlier
 * seat also tries the most that keeps its lead, and the most allowed. Calls for several spots, put
 * bets, taking bets down and `work` are not searched, but any layout can be valued. */
#ifndef FELT_CRAPS_TOURNAMENT_SOLVER_H
#define FELT_CRAPS_TOURNAMENT_SOLVER_H

#include "felt/craps/casino.h"
#include "felt/craps/rolls.h"

typedef struct WeighedBet {
    Spot spot;
    Money amount;      /* That is added there; 0 for no bet. */
    double chance;     /* With a tie as a share. */
    double unanswered; /* The same, if nobody bets after it. */
    RollSet wins;
    RollSet ties;
} WeighedBet;

/* For a seat that owes a line bet, all but the line bets come with the least pass bet. */
typedef struct WeighedBets {
    WeighedBet as_bet;
    WeighedBet best;           /* It is `as_bet` unless some bet is better. */
    WeighedBet on[SPOT_COUNT]; /* The best amount for each spot that was weighed. */
} WeighedBets;

typedef enum Weighing {
    WEIGH_NO_BET,
    WEIGH_BEST_BET,
    WEIGH_WIDE_BETS, /* The best, and also every bet that wins on many rolls. */
} Weighing;

void last_roll_weigh(const CasinoCraps *craps, int32_t seat, Weighing weighing,
                     WeighedBets *weighed_bets);

/* The seats that are still to bet, other than this one. */
static inline SeatSet seats_to_bet_after(const CasinoCraps *craps, int32_t seat)
{
    const Tournament *const tournament = &craps->bank.tournament;
    return tournament_seats_in(tournament) & ~tournament->has_bet & ~(1U << seat);
}

#endif
