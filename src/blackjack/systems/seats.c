/* Seats whose bets a system makes. */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/system.h"

static void begin(BlackjackWithSystems *table, int32_t seat, const Script *script)
{
    const Bank *const bank = &table->game.bank;
    system_begin(&table->systems[seat], script, bank->minimum, bank->bankrolls[seat]);
}

void blackjack_systems_start(void *state, const Setup *setup)
{
    BlackjackWithSystems *const table = state;
    *table = (BlackjackWithSystems){0};
    casino_blackjack_start(&table->game, setup);
    for (int32_t seat = 0; seat < setup->seats.count; seat++) {
        table->systems[seat].is_computer = setup->seats.at[seat].skill != SKILL_PERSON;
        begin(table, seat, setup->seats.at[seat].script);
    }
}

/* Of a VERB_SYSTEM or a VERB_CONSULT, which may come whenever the seat's bet might. */
static Refusal check(const BlackjackWithSystems *table, Action action)
{
    const CasinoBlackjack *const game = &table->game;
    const Refusal refusal = casino_blackjack_check(
        game, action_with_chips(action.seat, VERB_BET, 0, game->bank.minimum));
    return refused(refusal) ? refusal : system_check(&table->systems[action.seat], action);
}

static NextBet next_bet_of(const CasinoBlackjack *game, int32_t seat)
{
    const BlackjackSeat *const own = &game->seats[seat];
    const Counts unseen = casino_blackjack_unseen(game);
    NextBet next = {game->bank.minimum, game->bank.maximum, game->bank.bankrolls[seat],
                    own->insurance_gain, .count = betting_count(&game->rules.counting, &unseen)};
    for (const BetHand *hand = own->hands; hand < own->hands + own->hand_count; hand++) {
        next.last_gain += hand->gain;
        next.last_bet = hand->doubled ? hand->bet / 2 : hand->bet;
    }
    return next;
}

/* In a tournament even a bet that stands must be made, to pass the turn. */
static void consult(BlackjackWithSystems *table, int32_t seat, Events *events)
{
    CasinoBlackjack *const game = &table->game;
    NextBet next = next_bet_of(game, seat);
    blackjack_system_run(&table->systems[seat], seat, &next, events);
    if (bank_is_tournament(&game->bank) && next.bet == 0 && system_bets(&table->systems[seat]))
        next.bet = casino_blackjack_next_bet(game, seat);
    if (next.bet > 0 &&
        (next.bet != game->seats[seat].standing_bet || bank_is_tournament(&game->bank)))
        casino_blackjack_apply(game, action_with_chips(seat, VERB_BET, 0, next.bet), events);
}

static void follow_action(BlackjackWithSystems *table, Action action)
{
    for (int32_t seat = 0; seat < table->game.bank.seat_count; seat++) {
        SystemSeat *const system = &table->systems[seat];
        system->is_due |= action.verb == VERB_DEAL && table->game.seats[seat].hand_count > 0;
        if (action.verb == VERB_REBUY && action.seat == seat)
            system->brought += table->game.bank.buy_in;
        if (action.verb == VERB_REMATCH)
            begin(table, seat, system->script);
    }
}

Refusal blackjack_systems_apply(void *state, Action action, Events *events)
{
    BlackjackWithSystems *const table = state;
    const bool is_own = action.verb == VERB_SYSTEM || action.verb == VERB_CONSULT;
    const Refusal refusal =
        is_own ? check(table, action) : casino_blackjack_apply(&table->game, action, events);
    if (refused(refusal))
        return refusal;
    if (action.verb == VERB_CONSULT) {
        consult(table, action.seat, events);
    } else if (action.verb == VERB_SYSTEM) {
        begin(table, action.seat, action.script);
        emit(events, (Event){.kind = EVENT_SYSTEM, .seat = action.seat, .script = action.script});
    } else {
        follow_action(table, action);
    }
    return refusal;
}

VerbSet blackjack_systems_legal(const void *state)
{
    const BlackjackWithSystems *const table = state;
    const VerbSet legal = casino_blackjack_legal(&table->game);
    if (!verbs_have(legal, VERB_BET))
        return legal;
    const SystemSeat *const system = &table->systems[table->game.bank.betting];
    return legal | (system->is_computer ? 0 : verb_bit(VERB_SYSTEM)) |
           (system_is_waiting(system) ? verb_bit(VERB_CONSULT) : 0);
}

bool blackjack_systems_move(const void *state, Action *action)
{
    const BlackjackWithSystems *const table = state;
    for (int32_t seat = 0; seat < table->game.bank.seat_count; seat++) {
        *action = action_by(seat, VERB_CONSULT);
        if (system_is_waiting(&table->systems[seat]) && !refused(check(table, *action)))
            return true;
    }
    return false;
}

const SystemSeat *blackjack_systems_seats(const void *state)
{
    return ((const BlackjackWithSystems *)state)->systems;
}

const Script *blackjack_systems_of_seat(const void *state, int32_t seat)
{
    const SystemSeat *const system = &blackjack_systems_seats(state)[seat];
    return system_bets(system) ? system->script : NULL;
}
