/* Casino blackjack: one to four seats against the dealer. */
#ifndef FELT_BLACKJACK_CASINO_H
#define FELT_BLACKJACK_CASINO_H

#include "felt/blackjack/hand.h"
#include "felt/game/bank.h"

enum { BLACKJACK_SEATS = 4, DEALER_STANDS = 17 };

/* An event's `spot`. */
enum { STAKE_HAND, STAKE_INSURANCE, STAKE_SIDE };

typedef enum RoundPhase {
    ROUND_BETTING,
    ROUND_SHUFFLING,
    ROUND_DEALING,
    ROUND_OFFERING_SURRENDER,
    ROUND_INSURING,
    ROUND_DECIDING,
    ROUND_DRAWING,
    ROUND_REVEALING,
    ROUND_DEALER_DRAWING,
} RoundPhase;

typedef enum HandResult {
    RESULT_OPEN,
    RESULT_BUST,
    RESULT_SURRENDERED,
    RESULT_LOST,
    RESULT_PUSHED,
    RESULT_WON,
    RESULT_NATURAL
} HandResult;

typedef struct BetHand {
    Hand hand;
    bool finished;
    bool doubled;
    bool surrendered; /* With no peek, that may stay open until the dealer's second card. */
    HandResult result;
    Money bet;
    Money gain;
} BetHand;

typedef struct BlackjackSeat {
    Money standing_bet;
    Money staked; /* On all its bets that are still open. */
    Money insurance;
    Money insurance_gain;
    Money standing_side;
    Money side;         /* As staked in this round. */
    Money side_gain;    /* 0 until it is settled. */
    int32_t hand_count; /* 0 for a seat that sits the round out. */
    BetHand hands[MAX_SPLIT_HANDS];
} BlackjackSeat;

typedef struct CasinoBlackjack {
    Bank bank;
    HouseRules rules;
    RoundPhase phase;
    int64_t round;
    int32_t turn; /* Who decides, or gets the next card; may be DEALER_SEAT. */
    int32_t hand;
    bool hole_shown;
    bool shuffle_due;
    bool spare_deck; /* In use in this round. */
    Hand dealer;
    Shoe shoe;
    BlackjackSeat seats[BLACKJACK_SEATS];
} CasinoBlackjack;

void casino_blackjack_start(CasinoBlackjack *game, const Setup *setup);
Refusal casino_blackjack_check(const CasinoBlackjack *game, Action action);
Refusal casino_blackjack_apply(CasinoBlackjack *game, Action action, Events *events);
VerbSet casino_blackjack_legal(const CasinoBlackjack *game);
Need casino_blackjack_need(const CasinoBlackjack *game);

/* What is legal with this hand, if it is unsplit and the seat has chips enough. */
VerbSet casino_blackjack_moves(const HouseRules *rules, const Hand *hand);

/* The seat that decides, or that is betting between rounds; else NO_SEAT. */
int32_t casino_blackjack_turn(const CasinoBlackjack *game);

/* What the seat would stake if the cards were dealt now: 0 if it is broke. */
Money casino_blackjack_next_bet(const CasinoBlackjack *game, int32_t seat);

/* The dealer's hand as the players see it. */
Hand casino_blackjack_dealer_seen(const CasinoBlackjack *game);

/* The cards that are neither in the shoe nor on the table. */
Shoe casino_blackjack_discards(const CasinoBlackjack *game);

/* The value of the dealer's up card. */
static inline int32_t casino_blackjack_up(const CasinoBlackjack *game)
{
    return card_value(game->dealer.cards[0]);
}

/* The hand on turn, while a seat is being asked. */
static inline const BetHand *casino_blackjack_hand(const CasinoBlackjack *game)
{
    return &game->seats[game->turn].hands[game->hand];
}

/* Two cards that make 21 after a split are no natural. */
static inline bool seat_has_natural(const BlackjackSeat *seat)
{
    return seat->hand_count == 1 && hand_is_natural(&seat->hands[0].hand);
}

static inline bool dealer_draws(Points points, bool hits_soft_17)
{
    return points_total(points) < DEALER_STANDS + (hits_soft_17 && points_are_soft(points));
}

static inline bool dealer_peeks_under(const HouseRules *rules, int32_t up)
{
    return rules->peeks && (up == VALUE_ACE || up == VALUE_TEN);
}

/* Then a seat is asked before the peek, and not again. */
static inline bool surrender_comes_first(const HouseRules *rules, int32_t up)
{
    return rules->early_surrender && dealer_peeks_under(rules, up);
}

static inline bool casino_blackjack_asks(const CasinoBlackjack *game)
{
    return game->phase >= ROUND_OFFERING_SURRENDER && game->phase <= ROUND_DECIDING;
}

/* What a natural wins for each unit bet. */
static inline double natural_pays(const HouseRules *rules)
{
    return rules->natural_tenths / 10.0;
}

const char *hand_result_label(HandResult result);

typedef enum Initial { INITIAL_SMALL, INITIAL_CAPITAL } Initial;

/* The house rules in words: "blackjack pays 3 to 2 · dealer stands on all 17s", and "double after
 * split · surrender · split to 4". */
Phrase house_rules_headline(const HouseRules *rules, Initial initial);
Phrase house_rules_options(const HouseRules *rules, Initial initial);

/* The second, as briefly as it must be to fit. */
Phrase house_rules_within(const HouseRules *rules, int32_t columns);

/* A line for each rule in force. */
void house_rules_explain(const Setup *setup, Buffer *out);

/* "3:2" */
const char *payout_ratio(const HouseRules *rules);

bool casino_blackjack_odds(const Setup *setup, Report *report, Phrase *error);

extern const Simulation CASINO_BLACKJACK_SIMULATION;
extern const Game CASINO_BLACKJACK_GAME;

#endif
