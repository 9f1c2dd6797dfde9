#include "tournament.h"

#include "betting.h"

int32_t casino_craps_turn(const CasinoCraps *craps)
{
    const Tournament *const tournament = &craps->bank.tournament;
    return tournament->is_over ||
                   (casino_craps_bets_in_turn(craps) && tournament_all_have_bet(tournament))
               ? NO_SEAT
               : craps->bank.betting;
}

bool casino_craps_owes_line_bet(const CasinoCraps *craps, int32_t seat)
{
    const Bank *const bank = &craps->bank;
    return bank_is_tournament(bank) && craps->point == POINT_OFF &&
           tournament_is_in(&bank->tournament, seat) && bank->bankrolls[seat] >= bank->minimum &&
           !seat_has_line_bet(&craps->seats[seat]);
}

Refusal craps_tournament_check(const CasinoCraps *craps, const Action *action)
{
    if (action->verb == VERB_REMATCH)
        return accept_if(bank_is_tournament(&craps->bank), N_("Only a tournament has a rematch."));
    if (action->verb == VERB_DONE && !casino_craps_bets_in_turn(craps))
        return refuse(
            N_("Seats bet in turn only on the last three rolls of a tournament: bet, and roll."));
    if (casino_craps_owes_line_bet(craps, craps->bank.betting))
        return refuse(craps->rules.crapless
                          ? N_("On a come-out, this seat must first bet pass.")
                          : N_("On a come-out, this seat must first bet pass or don't pass."));
    for (int32_t seat = 0; action->verb == VERB_ROLL && seat < craps->bank.seat_count; seat++)
        if (casino_craps_owes_line_bet(craps, seat))
            return refuse(
                craps->rules.crapless
                    ? N_("On a come-out, another seat must first bet pass: change seats.")
                    : N_("On a come-out, another seat must first bet pass or don't pass: change "
                         "seats."));
    return accepted();
}

int32_t craps_tournament_richest(const CasinoCraps *craps, SeatSet seats)
{
    int32_t richest = __builtin_ctz(seats);
    for (int32_t seat = richest + 1; seat < craps->bank.seat_count; seat++)
        if (seats_have(seats, seat) &&
            casino_craps_chips(craps, seat) > casino_craps_chips(craps, richest))
            richest = seat;
    return richest;
}

static bool may_be_chosen(const Bank *bank, int32_t seat)
{
    return tournament_is_in(&bank->tournament, seat) && bank->may_be_chosen[seat];
}

void craps_tournament_pass_turn(CasinoCraps *craps)
{
    Bank *const bank = &craps->bank;
    const SeatSet waiting = tournament_seats_in(&bank->tournament) & ~bank->tournament.has_bet;
    if (!casino_craps_bets_in_turn(craps)) {
        for (int32_t seat = 0; seat < bank->seat_count; seat++)
            if (!may_be_chosen(bank, bank->betting) && may_be_chosen(bank, seat))
                bank->betting = seat;
    } else if (waiting != 0) {
        bank->betting = craps_tournament_richest(craps, waiting);
    }
}

static void return_bets(CasinoCraps *craps, int32_t seat)
{
    for (Spot spot = 0; (spot = spots_next(&craps->seats[seat].up, spot)) != NO_SPOT; spot++)
        set_stake(craps, seat, spot, 0);
}

void craps_tournament_end_roll(CasinoCraps *craps, Events *events)
{
    Tournament *const tournament = &craps->bank.tournament;
    Money chips[MAX_SEATS] = {0};
    SeatSet broke = 0;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
        chips[seat] = casino_craps_chips(craps, seat);
        broke |= (SeatSet)bank_is_broke(&craps->bank, seat, craps->seats[seat].staked) << seat;
    }
    tournament_end_round(tournament, chips, broke, events);
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        if (tournament->is_over || !tournament_is_in(tournament, seat))
            return_bets(craps, seat);
    craps_tournament_pass_turn(craps);
}
