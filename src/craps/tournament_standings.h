/* Bets for a tournament's standings, before its last roll. */
#ifndef FELT_CRAPS_TOURNAMENT_STANDINGS_H
#define FELT_CRAPS_TOURNAMENT_STANDINGS_H

#include "felt/craps/casino.h"

/* Nobody should go out before this many last rolls. */
enum { ROLLS_TO_RISK_ALL = 5 };

/* The other seat that is in with the most chips. */
int32_t standings_seat_to_beat(const CasinoCraps *craps, int32_t seat);

/* What the seat is behind that one by; less than 0 if it leads. */
Money standings_gap(const CasinoCraps *craps, int32_t seat);

/* The rival's line bet, or its last if it has none yet, as far as the seat can afford it. */
Action standings_matching_bet(const CasinoCraps *craps, int32_t seat);

/* The field bet that would lead `rivals` by `margin` if it won, as far as the seat can afford it.
 * Its amount is 0 if there is none to make. */
Action standings_chasing_bet(const CasinoCraps *craps, int32_t seat, SeatSet rivals, Money margin);

typedef enum Tactic { TACTIC_MATCH, TACTIC_LEAST, TACTIC_CHASE, TACTIC_WAIT } Tactic;

typedef struct TacticalBet {
    Tactic tactic;
    Action bet; /* Its amount is 0 for TACTIC_WAIT. */
} TacticalBet;

/* What the coach would bet next. */
TacticalBet standings_suggestion(const CasinoCraps *craps, int32_t seat);

#endif
