/* What to bet at each count. */
#ifndef FELT_BLACKJACK_RAMP_H
#define FELT_BLACKJACK_RAMP_H

#include "felt/base/money.h"

enum { MOST_RAMP_STEPS = 56, WHOLE_BET = 100 };

/* Each step holds from its count up, and the first also below. */
typedef struct Ramp {
    int32_t length; /* 0 for flat bets. */
    bool is_in_dollars;
    int16_t counts[MOST_RAMP_STEPS];
    int64_t amounts[MOST_RAMP_STEPS]; /* Cents, or hundredths of a base bet. 0 sits out. */
} Ramp;

/* The least and the most that a ramp may bet, in base bets. `most` is 0 for no spread. */
typedef struct Spread {
    int32_t least;
    int32_t most;
} Spread;

/* In whole dollars, rounded down. */
Money ramp_step_bet(const Ramp *ramp, int32_t step, Money base);

/* One who bets by a ramp, at a table that has a maximum. */
typedef struct Bettor {
    Ramp ramp;
    Money base;
    Money maximum;
} Bettor;

Money bettor_bet(const Bettor *bettor, int32_t count);

/* "+2", "+2 to +3", "+1 or less" or "+4 or more". An open end is INT32_MIN or INT32_MAX. */
Phrase counts_text(int32_t from, int32_t below);
Phrase ramp_step_text(const Ramp *ramp, int32_t step);

/* The --ramp and --spread options. */
bool ramp_read(const char *text, void *ramp, Phrase *error);
Phrase ramp_write(const void *ramp);
bool spread_read(const char *text, void *spread, Phrase *error);
Phrase spread_write(const void *spread);

#endif
