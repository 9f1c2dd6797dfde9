/* Play money, in whole cents. */
#ifndef FELT_BASE_MONEY_H
#define FELT_BASE_MONEY_H

#include "felt/base/phrase.h"

typedef int64_t Money;

#define DOLLAR ((Money)100)

/* The largest amount that can be typed. The longest odds on it still fit 64 bits many times. */
#define MONEY_LIMIT (1000000000 * DOLLAR)

/* More than the rules let anyone stake: odds may be 200 times the largest bet. */
#define STAKE_LIMIT (1000 * MONEY_LIMIT)

static inline Money whole_dollars(Money amount)
{
    return amount - amount % DOLLAR;
}

/* $1,000 or $7.50 */
Phrase money_text(Money amount);

/* +$5, -$5 or $0 */
Phrase money_signed(Money amount);

/* Shortened to $12.3k or $1.2M where it must be, to fit `width` columns. */
Phrase money_within(Money amount, bool with_sign, int32_t width);

/* Reads any typed number, with or without its $. Whether it is a legal stake is for the rules. */
bool money_parse(const char *text, Money *amount, Phrase *error);

#endif
