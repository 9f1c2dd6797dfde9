/* A blackjack tournament in words: its bets, its prompts and what the last round could come to. */
#ifndef FELT_BLACKJACK_TOURNAMENT_WORDS_H
#define FELT_BLACKJACK_TOURNAMENT_WORDS_H

#include "felt/blackjack/useful_bets.h"

/* "bet match", "bet lead", "bet half" or "bet all in", with or without "bet". False for anything
 * else, and outside a tournament. */
bool read_useful_bet(const CasinoBlackjack *game, const Words *words, Action *action);

/* For GameWords. */
const char *tournament_help(Verb verb);

/* Why it cannot do its job; nothing if it can. */
Phrase useful_bet_shortfall(const CasinoBlackjack *game, UsefulKind kind);

typedef struct LeadOutcome {
    const char *label; /* "both win" */
    Money lead;
    bool is_double; /* Of the one before it. */
} LeadOutcome;

typedef struct LeadOutcomes {
    LeadOutcome at[5];
    int32_t count;
    bool bets_to_come; /* Those of other seats, which count as nothing. */
} LeadOutcomes;

/* The outcomes that the seat could have, with `more` as a bet that it has yet to make. */
LeadOutcomes lead_outcomes_of(const CasinoBlackjack *game, int32_t seat, Money more);

/* Between rounds. */
Phrase between_rounds_prompt(const Game *table, const CasinoBlackjack *game, const Voice *voice);

/* A decision's prompt, with what the standings add to it. */
Phrase with_standings(const CasinoBlackjack *game, const Voice *voice, Phrase prompt);

/* The standings, the button, everyone's bets and the useful ones, a line each. */
void tell_tournament_bets(const Game *table, const CasinoBlackjack *game, const Voice *voice,
                          Buffer *out);

#endif
