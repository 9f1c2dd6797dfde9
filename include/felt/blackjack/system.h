/* Betting systems at casino blackjack: its dialect of their language, and the seats that they bet
 * for. */
#ifndef FELT_BLACKJACK_SYSTEM_H
#define FELT_BLACKJACK_SYSTEM_H

#include "felt/blackjack/casino.h"
#include "felt/systems/system.h"

/* All that a system reads between two rounds, and the bet that it leaves. */
typedef struct NextBet {
    Money minimum;
    Money maximum;
    Money bankroll; /* At least the minimum. */
    Money last_gain;
    Money last_bet;
    int32_t count;
    Money bet;
} NextBet;

/* Runs the seat's rules once. */
void blackjack_system_run(SystemSeat *system, int32_t seat, NextBet *next, Events *events);
bool system_reads_count(const Script *script);

/* The table's whole state. The rules see only its first member, and know a system's bets as they
 * know anybody's. */
typedef struct BlackjackWithSystems {
    CasinoBlackjack game;
    SystemSeat systems[BLACKJACK_SEATS];
} BlackjackWithSystems;

/* As the members of Game with these names. */
const void *blackjack_systems_compile(const char *text, ScriptFault *fault);
void blackjack_systems_start(void *state, const Setup *setup);
Refusal blackjack_systems_apply(void *state, Action action, Events *events);
VerbSet blackjack_systems_legal(const void *state);
const Script *blackjack_systems_of_seat(const void *state, int32_t seat);
const SystemSeat *blackjack_systems_seats(const void *state);

/* False unless a system is waiting to bet. */
bool blackjack_systems_move(const void *state, Action *action);

#endif
