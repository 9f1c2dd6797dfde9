/* Bankrolls, limits and whose turn it is to bet, which both casino tables share. */
#ifndef FELT_GAME_BANK_H
#define FELT_GAME_BANK_H

#include "felt/game/tournament.h"

typedef struct Bank {
    int32_t seat_count;
    int32_t betting;
    bool may_be_chosen[MAX_SEATS];
    Money minimum;
    Money maximum;
    Money buy_in;
    Money bankrolls[MAX_SEATS]; /* Off the table. */
    Tournament tournament;
} Bank;

void bank_start(Bank *bank, const Setup *setup);

/* Fresh chips for another tournament, which the next seat opens. */
void bank_rematch(Bank *bank, Events *events);

static inline bool bank_is_tournament(const Bank *bank)
{
    return bank->tournament.length > 0;
}

static inline bool bank_has_seat(const Bank *bank, int32_t seat)
{
    return seat >= 0 && seat < bank->seat_count;
}

static inline bool bank_is_broke(const Bank *bank, int32_t seat, Money staked)
{
    return staked == 0 && bank->bankrolls[seat] < bank->minimum;
}

/* Whether `amount` is a whole, positive number of dollars. If it is not positive, the refusal
 * names `least`: the smallest amount that the caller would go on to accept. */
Refusal bank_check_amount(Money amount, Money least);

/* Whether the seat can put `amount` more down, with `staked` already on the table. */
Refusal bank_check_cover(const Bank *bank, int32_t seat, Money staked, Money amount);

/* These take VERB_SEAT and VERB_REBUY. */
Refusal bank_check(const Bank *bank, const Action *action, Money staked);
void bank_apply(Bank *bank, const Action *action, Events *events);

/* "$5 to $5,000" */
Phrase bank_limits_text(const Bank *bank);

#endif
