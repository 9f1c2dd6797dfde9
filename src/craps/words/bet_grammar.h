/* The one grammar of bets, for the table and for systems: a bet's name, and then its numbers. */
#ifndef FELT_CRAPS_WORDS_BET_GRAMMAR_H
#define FELT_CRAPS_WORDS_BET_GRAMMAR_H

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

/* The verbs of calls and the names of bets, parted by spaces. */
Phrase call_words(void);

/* Come and don't come, which are bets both with a number and without. */
bool bet_name_travels(BetName name);

/* Whether numbers follow a family's name depends on how the amount is written, so the caller says.
 * Without them, come is the come box and any other is the whole family. */
typedef enum Numbering { NO_NUMBERS, NUMBERS_ALONE, NUMBERS_THEN_AMOUNT } Numbering;

typedef struct NamedBet {
    Target target; /* With those of its numbers that are known. */
    int32_t variable_count;
    int32_t variable_words[MOST_TERMS]; /* The `word` of each of the others. */
} NamedBet;

/* Takes what belongs to the bet of this name from the start of `terms`. On failure the term that is
 * wrong comes first, and the target says what kind of bet it was. */
bool bet_take_numbers(Terms *terms, BetName name, Numbering numbering, NamedBet *bet);

/* The numbers that a bet of this kind can have, at any table. */
Totals target_allowed_numbers(Target target);

/* Adds a total, or a hop's faces as 23 or 32. False if it is neither. */
bool target_add_number(Target *target, int64_t number);

#endif
