/* Blackjack head to head: two seats, one deck, no dealer. */
#ifndef FELT_BLACKJACK_DUEL_H
#define FELT_BLACKJACK_DUEL_H

#include "felt/blackjack/hand.h"

enum { DUEL_SEATS = 2, DUEL_CARD_LIMIT = 5, DUEL_OPENING_CARDS = 4 };

/* The most that a round can take. A match to a number of points never deals from fewer. */
enum { DUEL_ROUND_CARDS = DUEL_SEATS * DUEL_CARD_LIMIT };

typedef enum DuelPhase {
    DUEL_BETWEEN_ROUNDS,
    DUEL_SHUFFLING,
    DUEL_DEALING,
    DUEL_DECIDING,
    DUEL_DRAWING,
    DUEL_REVEALING,
    DUEL_OVER,
} DuelPhase;

typedef struct Duel {
    int32_t round_limit;
    int32_t first_to; /* The points that win, or NO_POINT_LIMIT. With a target there is no round
                         limit. */
    bool hole;
    DuelPhase phase;
    int32_t round;
    int32_t first_leader;
    int32_t turn; /* Who decides, or gets the next card. */
    int32_t scores[DUEL_SEATS];
    int32_t last_winner; /* Of the last round that was judged. */
    bool stood[DUEL_SEATS];
    Hand hands[DUEL_SEATS];
    Shoe deck;
} Duel;

/* What, besides the totals, explains a round's result. EVENT_JUDGED has it as its `spot`. */
typedef enum DuelEnding {
    DUEL_BY_TOTALS,
    DUEL_BY_NATURAL,
    DUEL_NATURAL_TIED,  /* by a 21 of more cards */
    DUEL_BY_FIVE_CARDS, /* The loser had to stop. */
    DUEL_BY_EMPTY_DECK, /* Somebody was yet to finish. */
} DuelEnding;

void duel_start(Duel *duel, const Setup *setup);
Refusal duel_apply(Duel *duel, Action action, Events *events);
VerbSet duel_legal(const Duel *duel);
Need duel_need(const Duel *duel);

/* The seat that leads round `round`, from 1. */
int32_t duel_leader(const Duel *duel, int32_t round);

/* +1, 0 or -1 as the first total beats, ties with or loses to the second. */
int32_t duel_compare(int32_t total, int32_t other);

/* Whether the hand has no decision left, with or without hole cards. */
bool duel_hand_must_stop(const Hand *hand, bool hole);

/* Whether the hands on the table have been judged. */
bool duel_is_judged(const Duel *duel);

/* For a round that has been judged. */
DuelEnding duel_ending(const Duel *duel);

/* Each is a seat, or NO_SEAT for a tie. */
int32_t duel_round_winner(const Duel *duel);
int32_t duel_match_leader(const Duel *duel);

/* Whether winning the round in play, or else the next one, makes the match this seat's. It is false
 * once the match is decided, and in a match that lasts as long as the deck. */
bool duel_has_match_point(const Duel *duel, int32_t seat);

/* A seat's hand as `viewer` sees it. NO_SEAT sees what everyone sees. */
Hand duel_hand_seen(const Duel *duel, int32_t seat, int32_t viewer);

/* As GameRules.conceal. */
void duel_conceal(void *state, int32_t viewer);

/* Whether the seat on turn is sure to win the round by standing, as far as `viewer` can tell. */
bool duel_stand_wins(const Duel *duel, int32_t viewer);

/* For the screen: "20 beats 18", "both bust, but 22 is nearer to 21", and so on. */
Phrase duel_verdict(int32_t total, int32_t other);

/* The same for a judged round, with what else explains it: "a natural 21 beats 19". */
Phrase duel_round_reason(const Duel *duel);

bool duel_odds(const Setup *setup, Report *report, Phrase *error);

extern const Game DUEL_GAME;

#endif
