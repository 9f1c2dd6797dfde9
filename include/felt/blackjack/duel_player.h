/* The computer at the head-to-head table. It is given only what a player could see. */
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

/* The view of the seat on turn. It knows its own hole card only if it is the `viewer`. */
DuelView duel_view(const Duel *duel, int32_t viewer);

/* VERB_HIT or VERB_STAND. */
Verb duel_choose(const DuelView *view, Skill skill, uint64_t whim);

#endif
