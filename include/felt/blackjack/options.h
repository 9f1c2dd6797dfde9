/* The options of the blackjack tables, besides their house rules. */
#ifndef FELT_BLACKJACK_OPTIONS_H
#define FELT_BLACKJACK_OPTIONS_H

#include "felt/blackjack/ramp.h"
#include "felt/game/game.h"

/* What a counter does with the count. */
typedef struct Counting {
    Ramp ramp;
    Spread spread;
    bool indexes;
    int32_t top; /* How many of the indexes are kept; 0 for all. */
    double risk; /* Of ruin, for which a bankroll is wanted; or 0. */
} Counting;

typedef enum Dealing { DEALING_SINGLY, DEALING_PAIRS, DEALING_ROUNDS, DEALING_COUNT } Dealing;

typedef struct BlackjackOptions {
    /* What `felt odds` is asked. The texts are the command line's own. */
    const char *hand;
    const char *against;
    const char *seen;
    bool stood;
    bool removal;
    Counting counting;
    Dealing dealing; /* In the count drill, */
    int32_t pace;    /* at so many cards a minute. */
} BlackjackOptions;

BlackjackOptions blackjack_options(const OwnValues *own);

/* By the set-up's ramp. At a table the base bet is the minimum. */
static inline Bettor bettor_of(const Setup *setup, Money base)
{
    return (Bettor){blackjack_options(&setup->own).counting.ramp, base, setup->maximum};
}

extern const OptionList DUEL_OPTIONS;
extern const OptionList CASINO_BLACKJACK_OPTIONS;
extern const GameFamily BLACKJACK_FAMILY;

#endif
