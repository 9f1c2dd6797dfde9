/* The course of a tournament, at any table with chips: who is in, who bets next, and who has won.
 */
#ifndef FELT_GAME_TOURNAMENT_H
#define FELT_GAME_TOURNAMENT_H

#include "felt/game/game.h"

enum { LONGEST_TOURNAMENT = 1000, MOST_EXTRAS = 5 };

/* A bit for each seat. */
typedef uint32_t SeatSet;

static inline bool seats_have(SeatSet seats, int32_t seat)
{
    return (seats >> seat & 1U) != 0;
}

/* A round is a roll at a dice table. All zero at a table that is not a tournament. */
struct Tournament {
    int32_t length;
    int32_t seat_count;
    int32_t played; /* With any extra rounds. */
    int32_t opener; /* Who had the button or the dice at the start. */
    int32_t button;
    SeatSet out;
    SeatSet has_bet; /* In this round, where seats bet in turn. */
    bool is_over;
    int32_t winner;  /* NO_SEAT for a draw, and until it is over. */
    SeatSet winners; /* The winner, or those who share a draw. */
};

Tournament tournament_start(int32_t length, int32_t seat_count, int32_t opener);

static inline bool tournament_is_in(const Tournament *tournament, int32_t seat)
{
    return !seats_have(tournament->out, seat);
}

SeatSet tournament_seats_in(const Tournament *tournament);

/* With the round in play. It is 1 during an extra round, and 0 once the tournament is over. */
int32_t tournament_left(const Tournament *tournament);

/* How near a tournament is to its end, which decides what the coach says and grades. */
typedef enum TournamentStage {
    TOURNAMENT_NONE,    /* It is no tournament, or is over. */
    TOURNAMENT_EARLY,   /* Before the last three rounds. */
    TOURNAMENT_CLOSING, /* The two before the last. */
    TOURNAMENT_LAST,    /* The last, and any extra. */
} TournamentStage;

/* Takes NULL too. */
TournamentStage tournament_stage(const Tournament *tournament);

/* The next seat round the table that is in; `seat` itself if there is no other. */
int32_t tournament_next_in(const Tournament *tournament, int32_t seat);

static inline bool tournament_all_have_bet(const Tournament *tournament)
{
    return (tournament_seats_in(tournament) & ~tournament->has_bet) == 0;
}

/* The seat's share of the win: 1 for the winner, and a part for each leader in a draw. */
double tournament_share(const Tournament *tournament, int32_t seat);

/* Puts out the `broke` seats, and then ends the tournament or goes on to the next round. */
void tournament_end_round(Tournament *tournament, const Money chips[MAX_SEATS], SeatSet broke,
                          Events *events);

/* What every tournament refuses. `turn` counts only while seats bet in turn. */
Refusal tournament_check(const Tournament *tournament, const Action *action, bool bets_in_turn,
                         int32_t turn);

/* Whether there were people, and all are out. The computers then play the rest at once. */
bool tournament_plays_itself(const Tournament *tournament, const Seats *seats);

/* NULL unless the game is a tournament. */
static inline const Tournament *game_tournament(const Game *game, const void *state)
{
    const Tournament *const tournament =
        game->rules.tournament != NULL ? game->rules.tournament(state) : NULL;
    return tournament != NULL && tournament->length > 0 ? tournament : NULL;
}

#endif
