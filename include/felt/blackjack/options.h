/* The options of the blackjack tables, besides their house rules. */
#ifndef FELT_BLACKJACK_OPTIONS_H
#define FELT_BLACKJACK_OPTIONS_H

#include "felt/game/game.h"

/* No true count is higher than the cards in a deck. */
typedef struct Counting {
    int64_t ramp[DECK_SIZE]; /* Base bets, from a true count of 1 or less. */
    int32_t ramp_length;
    bool indexes;
    int32_t top; /* How many of the indexes are kept; 0 for all. */
} Counting;

typedef enum Dealing { DEALING_SINGLY, DEALING_PAIRS, DEALING_ROUNDS, DEALING_COUNT } Dealing;

typedef struct BlackjackOptions {
    /* What `felt odds` is asked. The texts are the command line's own. */
    const char *hand;
    const char *against;
    const char *seen;
    bool stood;
    Counting counting;
    Dealing dealing; /* In the count drill, */
    int32_t pace;    /* at so many cards a minute. */
} BlackjackOptions;

BlackjackOptions blackjack_options(const OwnValues *own);

extern const OptionList DUEL_OPTIONS;
extern const OptionList CASINO_BLACKJACK_OPTIONS;
extern const GameFamily BLACKJACK_FAMILY;

#endif
