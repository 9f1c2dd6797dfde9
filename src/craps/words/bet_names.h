/* What players call the bets. */
#ifndef FELT_CRAPS_WORDS_BET_NAMES_H
#define FELT_CRAPS_WORDS_BET_NAMES_H

#include "felt/craps/calls.h"
#include "terms.h"

/* A group; or a spot, which for a bet that needs a number is any of its family. */
typedef struct BetName {
    BetGroup group;
    Spot spot;
} BetName;

/* The longest name that starts at `index`. Returns how many terms it has, or 0. */
int32_t bet_name_at(const Terms *terms, int32_t index, BetName *name);

/* " Did you mean...?", but never the other side of the bet, or another number. */
Phrase bet_name_suggestion(const char *typed);

#endif
