/* A craps tournament in words: who owes a line bet, and who would win on each roll. */
#ifndef FELT_CRAPS_TOURNAMENT_WORDS_H
#define FELT_CRAPS_TOURNAMENT_WORDS_H

#include "felt/craps/casino.h"
#include "felt/craps/rolls.h"
#include "felt/game/standings.h"

/* The rolls that would leave the same seats in the lead. */
typedef struct RollOutcome {
    SeatSet leaders;
    RollSet rolls;
} RollOutcome;

/* Each seat's in order, and then the ties. Returns how many. */
int32_t roll_outcomes(const CasinoCraps *craps, RollOutcome outcomes[DICE_PAIRS]);

/* "7", "hard 8" and so on; on the screen "2-5" too. Returns how many. */
int32_t roll_names(RollSet rolls, Medium medium, Phrase names[DICE_PAIRS]);

static inline bool is_last_roll(const CasinoCraps *craps)
{
    return bank_is_tournament(&craps->bank) && tournament_is_at_last(&craps->bank.tournament);
}

SeatSet seats_owing_line_bets(const CasinoCraps *craps);

Phrase craps_tournament_prompt(const Game *game, const CasinoCraps *craps, const Voice *voice);

/* A line to each outcome of the last roll. */
void craps_tournament_tell_winners(const CasinoCraps *craps, const Voice *voice, Buffer *out);
void craps_tournament_explain_rules(const Setup *setup, Buffer *out);

#endif
