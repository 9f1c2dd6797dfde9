/* The solver, the computer and the coach at the head-to-head table. They are given only what a
 * player could see. */
#ifndef FELT_BLACKJACK_DUEL_PLAYER_H
#define FELT_BLACKJACK_DUEL_PLAYER_H

#include "felt/blackjack/duel.h"

/* A decision, from the side of the seat that makes it. Face-down cards are CARD_HIDDEN, and are
 * counted among the unseen. */
typedef struct DuelView {
    Hand mine;
    Hand theirs;
    bool they_stood;
    bool hole;
    Counts unseen;
} DuelView;

/* The view of the seat on turn, from a concealed state. */
DuelView duel_view(const Duel *seen);

/* P(win) - P(lose) for the round. */
typedef struct DuelValues {
    double stand;
    double hit;
} DuelValues;

/* With all cards face up these are exact, for best play by both. With hole cards they are
 * estimates, which take the opponent to stand at about 16. `*memory` is released with free(). */
DuelValues duel_solve(const DuelView *view, void **memory);

/* VERB_HIT or VERB_STAND, for the computer on turn: by a rival's habit, and else by its skill. */
Verb duel_computer_move(const Duel *seen, const SolverContext *context);

/* Gives these two choices, and no sentence. */
enum { DUEL_ADVISED_STAND, DUEL_ADVISED_HIT };
void duel_advise(const DuelView *view, int32_t seat, void **memory, Advice *advice);

/* The same with its sentences, as GameCoach.advise. */
bool duel_coach(const void *seen, const SolverContext *context, Advice *advice);

#endif
