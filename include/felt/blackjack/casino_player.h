/* The computer and the coach at casino blackjack. They are given only what a player could see. */
#ifndef FELT_BLACKJACK_CASINO_PLAYER_H
#define FELT_BLACKJACK_CASINO_PLAYER_H

#include "felt/blackjack/ranking.h"

/* From a concealed state, in which a seat is being asked. */
TableView casino_blackjack_view(const CasinoBlackjack *seen);

/* Of an unsplit hand off a full shoe, for a seat with chips enough. */
TableView casino_blackjack_fresh_view(const HouseRules *rules, const Hand *hand, int32_t up);

/* `*cache` starts as NULL, serves one set of house rules, and is released by
 * casino_blackjack_free_cache. */
Verb casino_blackjack_choose(const TableView *view, Skill skill, void **cache);
/* The same for a seat, with a rival's habit. */
Verb casino_blackjack_habit_move(const TableView *view, const Seat *seat, Verb by_skill);
/* Puts that habit into a chart. */
void chart_take_habit(Chart *chart, const Habit *habit);
/* A rival's next bet. `by_skill` says whether its habit leaves that to its skill. */
Money casino_blackjack_habit_bet(const CasinoBlackjack *seen, const Seats *seats, int32_t seat,
                                 bool *by_skill);
/* The chart, of which this up card's column is filled. */
const Chart *casino_blackjack_chart(const HouseRules *rules, int32_t up, void **cache);
/* The cache then serves only that set-up's ramp and top. */
const Ranking *casino_blackjack_ranking(const Setup *setup, void **cache);
/* Gives the choices, and no sentence. */
void casino_blackjack_advise(const TableView *view, int32_t seat, void **cache, Advice *advice);
/* A sentence on why this move is the right one. */
Phrase casino_blackjack_teaching(const TableView *view, Verb move, double dealer_bust);
void casino_blackjack_free_cache(void *cache);

/* GameRules and GameCoach say what these are for. */
bool casino_blackjack_computer(const CasinoBlackjack *seen, const SolverContext *context,
                               Action *action);
bool casino_blackjack_coach(const void *seen, const SolverContext *context, Advice *advice);
Phrase casino_blackjack_count_text(const void *seen);
bool casino_blackjack_check_bet(const void *seen, const Setup *setup, int32_t seat, Phrase *fault);
Phrase casino_blackjack_count_outlook(const void *seen, const SolverContext *context);

/* From a concealed state: the cards that the next round or card may be, which is a whole shoe when
 * a shuffle is due. */
Counts casino_blackjack_unseen(const CasinoBlackjack *seen);

/* With best play, and a shuffle after the round. */
ShoeValue casino_blackjack_shoe_value(const HouseRules *rules, const Counts *shoe, void **cache);

/* The chart's move, and the move by the indexes at the view's count. `index` is the one that
 * makes them differ, if they do. */
typedef struct CountedMove {
    Verb charted;
    Verb counted;
    int32_t count;
    int32_t index;
} CountedMove;

CountedMove casino_blackjack_counted_move(const TableView *view, void **cache);

#endif
