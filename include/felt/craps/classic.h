/* Classic craps: the dice pass after every game, and wins are counted. */
#ifndef FELT_CRAPS_CLASSIC_H
#define FELT_CRAPS_CLASSIC_H

#include "felt/craps/point.h"

typedef struct Craps {
    int32_t seat_count;
    int32_t rounds;      /* As agreed. */
    int32_t round_limit; /* With the rounds of a play-off. */
    bool has_play_off;
    int32_t shooter;
    int32_t point;
    Dice dice;
    bool rolling;     /* Waiting for the dice to land. */
    bool playing_out; /* And to go on rolling until the game is decided. */
    int64_t games;
    int64_t wins[MAX_SEATS];
    int64_t losses[MAX_SEATS];
} Craps;

void craps_start(Craps *craps, const Setup *setup);
Refusal craps_apply(Craps *craps, Action action, Events *events);
VerbSet craps_legal(const Craps *craps);
Need craps_need(const Craps *craps);
bool craps_is_over(const Craps *craps);

/* The round being shot, from 1; the last one once the match is over. */
int64_t craps_round(const Craps *craps);

/* The seat with the most wins, or NO_SEAT for a tie. */
int32_t craps_leader(const Craps *craps);

extern const Game CRAPS_GAME;

#endif
