/* The recap of a tournament, at any table: everyone's chips after each round, and what they tell.
 */
#ifndef FELT_GAME_TOURNAMENT_RECAP_H
#define FELT_GAME_TOURNAMENT_RECAP_H

#include "felt/game/recap.h"
#include "felt/game/standings.h"

typedef struct RoundEnd {
    Money chips[MAX_SEATS];
} RoundEnd;

typedef struct TournamentRecap {
    const Game *game;
    Tournament tournament;
    RoundEnd *after; /* Each round from 1; the first is the start. */
    size_t capacity;
    int32_t lasted[MAX_SEATS]; /* The rounds that each seat played. */
} TournamentRecap;

/* Over the rounds that the seat played. */
typedef struct TournamentFigures {
    Money most;
    Money fewest;
    Money best_gain; /* In one round; 0 if it never gained. */
    Money worst_loss;
    int32_t best_round;
    int32_t rounds_led; /* Alone, as they ended. */
} TournamentFigures;

/* As this round ended. */
Standings tournament_recap_standings(const TournamentRecap *recap, int32_t round);

TournamentFigures tournament_recap_figures(const TournamentRecap *recap, int32_t seat);

extern const RecapKind TOURNAMENT_RECAP;

/* NULL for a game that has none. */
static inline const RecapKind *game_recap(const Game *game, const Setup *setup)
{
    return setup->tournament > 0 ? &TOURNAMENT_RECAP : game->recap;
}

#endif
