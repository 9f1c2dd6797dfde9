/* The computer and the coach in a blackjack tournament. A chance is that of winning the
 * tournament, with a tie as a share.
 *
 * On the last round the dealer's result is worked out from the unseen cards. Each card that a
 * player draws has the chance that it has now, so the hands are independent once that result is
 * known. The seat on turn is followed through every hit, double and split. A later seat plays to
 * win and takes no insurance; it splits only once, and then plays for money. With three or four
 * seats it answers one earlier hand, and knows only the chances of the others.
 *
 * Bets are weighed off a full shoe. Those tried are the minimum, half, all in, the rival's
 * bet, the most that stays ahead when lost, and the least that gets ahead when won, doubled or
 * paid as a blackjack. The second of two seats makes the best reply among those. With more
 * seats, a later one bets as cpu:normal does.
 *
 * Before that, the leader bets the minimum, and in the two rounds before the last the nearest
 * rival's bet less half the lead. Any other seat bets the minimum too, since big bettors often
 * fall back unaided, and in those two rounds enough to lead. It starts sooner, with up to a
 * quarter of its chips, against a small bettor in the last twelve rounds or a gap that is large
 * for the table's maximum. */
#ifndef FELT_BLACKJACK_TOURNAMENT_PLAYER_H
#define FELT_BLACKJACK_TOURNAMENT_PLAYER_H

#include "felt/blackjack/casino_player.h"

/* All that a bet is chosen from. */
typedef struct SeatStacks {
    Tournament tournament;
    Money minimum;
    Money maximum;
    Money chips[BLACKJACK_SEATS];
    Money bets[BLACKJACK_SEATS]; /* For a seat that is still to bet, its last. */
} SeatStacks;

/* While the seats bet. */
SeatStacks stacks_of(const CasinoBlackjack *seen);

/* The nearest bet that the seat may make, in whole dollars downwards. */
Money stacks_limit(const SeatStacks *stacks, int32_t seat, Money amount);

/* The other seat with the most chips. */
int32_t stacks_rival(const SeatStacks *stacks, int32_t seat);

/* Whether only two seats are left. */
bool stacks_are_two(const SeatStacks *stacks);

/* The most chips that any other seat has after it loses, pushes or wins, and who has the last. */
typedef struct Targets {
    Money low;
    Money level;
    Money high;
    int32_t rival;
} Targets;

Targets stacks_targets(const SeatStacks *stacks, int32_t seat);

typedef enum BetAim {
    AIM_KEEP_LEAD, /* With the minimum. */
    AIM_MATCH,
    AIM_WAIT,
    AIM_TAKE_LEAD,
    AIM_CLOSE_GAP, /* The lead would take more than the seat can bet, or should yet. */
} BetAim;

typedef struct AimedBet {
    Money amount;
    BetAim aim;
    int32_t rival;
} AimedBet;

/* The coach's bet before the last round. */
AimedBet bet_for_standings(const SeatStacks *stacks, int32_t seat);

/* cpu:normal's and cpu:easy's. */
Money bet_to_keep_pace(const SeatStacks *stacks, int32_t seat);
Money bet_at_random(const SeatStacks *stacks, int32_t seat, uint64_t random_bits);

/* A bet of the last round, with those that the seats still to bet are expected to make. */
typedef struct LastBet {
    SeatStacks stacks;
    double chance;
} LastBet;

enum { MOST_LAST_BETS = 14 };

/* In all of these, `cache` is that of casino_blackjack_choose. */
LastBet last_bet_weigh(const HouseRules *rules, const SeatStacks *stacks, int32_t seat,
                       Money amount, void **cache);

/* Weighs the bets at which some result changes hands, and returns how many. The best is first. */
int32_t last_bets_weigh(const HouseRules *rules, const SeatStacks *stacks, int32_t seat,
                        void **cache, LastBet bets[MOST_LAST_BETS]);

/* Adds each legal move with its chance. Of equals, the chart's move is the best. */
void last_moves_weigh(const CasinoBlackjack *seen, void **cache, Advice *advice);

/* GameCoach says what these are for. */
bool blackjack_tournament_coach(const CasinoBlackjack *seen, const SolverContext *context,
                                Advice *advice);
double blackjack_tournament_chance(const void *seen, const SolverContext *context, int32_t seat,
                                   Phrase *covers);

#endif
