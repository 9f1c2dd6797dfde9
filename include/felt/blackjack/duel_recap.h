/* A head-to-head match looked back on: its hands, what swung it, and luck against skill, as
 * docs/odds.md defines them. Costs are rounded first, so that the figures add up as shown. A
 * swing does not count if its gainer lost that round, or if the match was already decided; in a
 * draw it may favour either. With hole cards a player is taken to have peeked, and deals and
 * cards are valued as if all lay face up. */
#ifndef FELT_BLACKJACK_DUEL_RECAP_H
#define FELT_BLACKJACK_DUEL_RECAP_H

#include "felt/blackjack/duel.h"
#include "felt/game/recap.h"
#include "felt/table/grade.h"

/* Each seat stands once or hits up to its limit, and the last hit needs no stand. */
enum { DUEL_MOST_MOVES = DUEL_SEATS * DUEL_CARD_LIMIT - DUEL_OPENING_CARDS };

typedef struct DuelRound {
    Duel dealt; /* As the opening cards left it. */
    Verb moves[DUEL_MOST_MOVES];
    int32_t move_count;
    Hand hands[DUEL_SEATS];
    int32_t winner;
} DuelRound;

typedef enum SwingKind { SWING_NONE, SWING_DEAL, SWING_CARD, SWING_HIT, SWING_STAND } SwingKind;

typedef struct Swing {
    SwingKind kind;
    int32_t round; /* From 1. */
    int32_t seat;  /* Who drew or decided; for a deal, who gained. */
    int32_t gainer;
    Hand hand; /* The seat's: with the card that it drew, or as it decided. */
    int32_t against;
    int32_t showing; /* The same, without a card that lay face down. */
    int64_t worth;   /* See COST_SCALE. */
} Swing;

typedef struct DuelPlay {
    int32_t decisions;
    int32_t mistakes;
    int64_t cost;
} DuelPlay;

typedef struct DuelRecap {
    Duel last; /* The state after the latest action. */
    DuelRound *rounds;
    size_t capacity;
    int32_t count;
    int32_t weighed; /* The rounds that `play` and `swing` take in so far. */
    DuelPlay play[DUEL_SEATS];
    Swing swing;
    Swing slips[DUEL_SEATS]; /* Each seat's costliest decision. */
    void *solver;
} DuelRecap;

/* The first seat's lead and its two parts, which add up to it. */
typedef struct DuelMargin {
    int64_t lead;
    int64_t skill;
    int64_t luck;
    int64_t costs[DUEL_SEATS];
} DuelMargin;

enum { DUEL_HUNDREDTHS = 100 };

/* In parts of a point: COST_SCALE or, as people are shown it, DUEL_HUNDREDTHS. The costs are
 * rounded first, so that the figures add up as they are written. */
DuelMargin duel_margin(const DuelRecap *recap, int64_t parts);

Phrase duel_recap_swing(const DuelRecap *recap, const Voice *voice);
Phrase duel_recap_play(const DuelRecap *recap, int32_t seat, const Voice *voice);

/* "0.54 to Ann", or "even", for a part of the margin in hundredths. */
Phrase duel_recap_share(int64_t hundredths, const Voice *voice);

/* What the figures mean. */
Phrase duel_recap_method(const DuelRecap *recap);

extern const RecapKind DUEL_RECAP;

#endif
