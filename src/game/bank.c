#include "felt/game/bank.h"

/* Fresh chips, and the first seat that can be chosen is betting. */
static void buy_in_all(Bank *bank)
{
    for (int32_t seat = bank->seat_count - 1; seat >= 0; seat--) {
        bank->bankrolls[seat] = bank->buy_in;
        if (bank->may_be_chosen[seat])
            bank->betting = seat;
    }
}

void bank_start(Bank *bank, const Setup *setup)
{
    const Seats *const seats = &setup->seats;
    *bank = (Bank){.seat_count = seats->count,
                   .minimum = setup->minimum,
                   .maximum = setup->maximum,
                   .buy_in = setup->bankroll};
    if (setup->tournament > 0)
        bank->tournament = tournament_start(setup->tournament, seats->count, 0);
    for (int32_t seat = 0; seat < seats->count; seat++)
        bank->may_be_chosen[seat] =
            seats->at[seat].skill == SKILL_PERSON || seats_count_people(seats) == 0;
    buy_in_all(bank);
}

void bank_rematch(Bank *bank, Events *events)
{
    bank->tournament = tournament_start(bank->tournament.length, bank->seat_count,
                                        ring_step(bank->tournament.opener, 1, bank->seat_count));
    buy_in_all(bank);
    emit(events, (Event){.kind = EVENT_REMATCH, .seat = NO_SEAT});
}

Refusal bank_check_amount(Money amount, Money least)
{
    if (amount <= 0)
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("An amount must be at least {}."), least);
    return accept_if(amount % DOLLAR == 0, N_("Stakes are whole dollars: no cents."));
}

Refusal bank_check_cover(const Bank *bank, int32_t seat, Money staked, Money amount)
{
    if (bank_is_broke(bank, seat, staked) && !bank_is_tournament(bank))
        return refuse_at(
            /* TRANSLATORS: {} is an amount. */
            N_("This seat is broke, with less than the minimum of {}: rebuy to play on."),
            bank->minimum);
    if (amount > bank->bankrolls[seat])
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("That is more than the seat has: its bankroll is {}."),
                         bank->bankrolls[seat]);
    return accepted();
}

Refusal bank_check(const Bank *bank, const Action *action, Money staked)
{
    if (action->verb == VERB_REBUY && bank_is_broke(bank, action->seat, staked))
        return accepted();
    if (action->verb == VERB_REBUY)
        return refuse_at(
            /* TRANSLATORS: {} is an amount. */
            N_("Only a broke seat may rebuy: one with less than {} and nothing staked."),
            bank->minimum);
    if (!bank_has_seat(bank, action->choice))
        return refuse(N_("There is no such seat."));
    return accept_if(bank->may_be_chosen[action->choice], N_("The computer bets for that seat."));
}

void bank_apply(Bank *bank, const Action *action, Events *events)
{
    if (action->verb == VERB_REBUY) {
        bank->bankrolls[action->seat] += bank->buy_in;
        emit(events, (Event){.kind = EVENT_REBUY, .seat = action->seat, .amount = bank->buy_in});
    } else {
        bank->betting = action->choice;
        emit(events, (Event){.kind = EVENT_SEAT, .seat = action->choice});
    }
}

Phrase bank_limits_text(const Bank *bank)
{
    return phrase(C_("limits", "%1$s to %2$s"), money_within(bank->minimum, false, 7).text,
                  money_within(bank->maximum, false, 7).text);
}
