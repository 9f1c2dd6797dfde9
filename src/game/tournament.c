#include "felt/game/tournament.h"

Tournament tournament_start(int32_t length, int32_t seat_count, int32_t opener)
{
    return (Tournament){.length = length,
                        .seat_count = seat_count,
                        .opener = opener,
                        .button = opener,
                        .winner = NO_SEAT};
}

static SeatSet all_seats(const Tournament *tournament)
{
    return (1U << tournament->seat_count) - 1;
}

SeatSet tournament_seats_in(const Tournament *tournament)
{
    return all_seats(tournament) & ~tournament->out;
}

int32_t tournament_left(const Tournament *tournament)
{
    return tournament->is_over ? 0 : max32(1, tournament->length - tournament->played);
}

TournamentStage tournament_stage(const Tournament *tournament)
{
    enum { LAST_ROUNDS = 3 };
    if (tournament == NULL || tournament->length == 0 || tournament->is_over)
        return TOURNAMENT_NONE;
    const int32_t left = tournament_left(tournament);
    return left == 1             ? TOURNAMENT_LAST
           : left <= LAST_ROUNDS ? TOURNAMENT_CLOSING
                                 : TOURNAMENT_EARLY;
}

int32_t tournament_next_in(const Tournament *tournament, int32_t seat)
{
    for (int32_t step = 1; step < tournament->seat_count; step++)
        if (tournament_is_in(tournament, ring_step(seat, step, tournament->seat_count)))
            return ring_step(seat, step, tournament->seat_count);
    return seat;
}

double tournament_share(const Tournament *tournament, int32_t seat)
{
    return seats_have(tournament->winners, seat) ? 1.0 / __builtin_popcount(tournament->winners)
                                                 : 0;
}

static SeatSet leaders_of(const Tournament *tournament, const Money chips[MAX_SEATS])
{
    SeatSet leaders = 0;
    Money most = -1;
    for (int32_t seat = 0; seat < tournament->seat_count; seat++)
        if (tournament_is_in(tournament, seat) && chips[seat] >= most) {
            leaders = (chips[seat] == most ? leaders : 0) | 1U << seat;
            most = chips[seat];
        }
    return leaders;
}

static void put_out(Tournament *tournament, SeatSet seats, const Money chips[MAX_SEATS],
                    Events *events)
{
    for (int32_t seat = 0; seat < tournament->seat_count; seat++)
        if (seats_have(seats & tournament_seats_in(tournament), seat))
            emit(events, (Event){.kind = EVENT_OUT, .seat = seat, .amount = chips[seat]});
    tournament->out |= seats & all_seats(tournament);
}

static bool are_several(SeatSet seats)
{
    return (seats & (seats - 1)) != 0;
}

void tournament_end_round(Tournament *tournament, const Money chips[MAX_SEATS], SeatSet broke,
                          Events *events)
{
    /* A seat that this round has broken may still have the most chips. */
    const SeatSet leaders = leaders_of(tournament, chips);
    const int32_t extra = ++tournament->played - tournament->length + 1;
    tournament->has_bet = 0;
    put_out(tournament, broke, chips, events);
    const SeatSet in = tournament_seats_in(tournament);
    if (extra > 0 && extra <= MOST_EXTRAS && are_several(leaders & in)) {
        put_out(tournament, ~leaders, chips, events);
        emit(events, (Event){.kind = EVENT_EXTRA, .seat = NO_SEAT, .number = extra});
    } else if (extra > 0 || !are_several(in)) {
        tournament->is_over = true;
        tournament->winners = leaders;
        tournament->winner = are_several(leaders) ? NO_SEAT : __builtin_ctz(leaders);
        emit(events, (Event){.kind = EVENT_MATCH_OVER,
                             .seat = tournament->winner,
                             .other = (int32_t)(all_seats(tournament) & ~leaders)});
        return;
    }
    tournament->button = tournament_next_in(tournament, tournament->button);
}

Refusal tournament_check(const Tournament *tournament, const Action *action, bool bets_in_turn,
                         int32_t turn)
{
    if (action->verb == VERB_REMATCH)
        return accept_if(tournament->is_over, N_("The tournament is not over yet."));
    if (tournament->is_over)
        return refuse(N_("The tournament is over: rematch, or leave."));
    if (action->verb == VERB_REBUY)
        return refuse(N_("Nobody may rebuy in a tournament."));
    if (action->verb == VERB_SEAT && bets_in_turn)
        return refuse(N_("The seats are betting in turn, so none can be chosen."));
    const int32_t seat = action->verb == VERB_SEAT ? action->choice : action->seat;
    if ((action->verb == VERB_SEAT || verb_has_seat(action->verb)) && seat >= 0 &&
        seat < tournament->seat_count && !tournament_is_in(tournament, seat))
        return refuse(N_("That seat is out of the tournament."));
    if (!bets_in_turn)
        return accepted();
    if (!verb_has_seat(action->verb))
        return accept_if(tournament_all_have_bet(tournament),
                         N_("The seats are betting in turn, and not all have finished."));
    if (tournament_all_have_bet(tournament))
        return refuse(N_("Every seat has bet, and no bet can be changed now."));
    return accept_if(action->seat == turn, N_("It is another seat's turn."));
}

bool tournament_plays_itself(const Tournament *tournament, const Seats *seats)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (seats->at[seat].skill == SKILL_PERSON && tournament_is_in(tournament, seat))
            return false;
    return !tournament->is_over && seats_count_people(seats) > 0;
}
