/* How a tournament stands: the seats in order, the gaps between them, and all that in words. */
#ifndef FELT_GAME_STANDINGS_H
#define FELT_GAME_STANDINGS_H

#include "felt/game/tournament.h"

typedef struct Standings {
    int32_t count;
    Money chips[MAX_SEATS];
    int32_t order[MAX_SEATS];  /* The seats, from the leader down. */
    int32_t places[MAX_SEATS]; /* Each seat's, from 1. Seats that are level share one. */
} Standings;

/* A seat that has `lasted` longer is ahead, whatever its chips. */
Standings standings_ranked(const Money chips[MAX_SEATS], const int32_t lasted[MAX_SEATS],
                           int32_t count);

/* The rest is only for a game that is a tournament. */
Standings standings_of(const Game *game, const void *state);

/* The seat to beat: the leader, or for the leader the next best. */
static inline int32_t standings_rival(const Standings *standings, int32_t seat)
{
    return standings->order[standings->order[0] == seat];
}

/* Over that seat; negative when behind. */
static inline Money standings_lead(const Standings *standings, int32_t seat)
{
    return standings->chips[seat] - standings->chips[standings_rival(standings, seat)];
}

/* "Ann and Bo": those in first place. */
Phrase standings_leaders(const Standings *standings, const Voice *voice);

/* The last round or an extra one, any of which may decide it. */
static inline bool tournament_is_at_last(const Tournament *tournament)
{
    return tournament != NULL && tournament_left(tournament) == 1;
}

/* "round 7", "roll 7" or "extra round 1". They count from 1. */
Phrase tournament_round_name(const Game *game, const Tournament *tournament, int32_t round);

/* Of the one in play: "round 3 of 12", "last round", "extra round 1" or "finished". */
Phrase tournament_round_text(const Game *game, const void *state);

/* "Ann is $215 behind Bo." or "Ann leads by $215." */
Phrase describe_gap(const Game *game, const void *state, int32_t seat, const Voice *voice);

/* "This is round 3 of 12. Bo leads with $1,200. Ann is $215 behind. Cy is out." */
Phrase describe_standings(const Game *game, const void *state, const Voice *voice);

#endif
