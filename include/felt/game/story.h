/* A finished match as a friend would tell it: the result, the rounds and a few sentences. */
#ifndef FELT_GAME_STORY_H
#define FELT_GAME_STORY_H

#include "felt/game/game.h"

enum { STORY_SENTENCES = 4 };

typedef enum Interest { INTEREST_SLIGHT, INTEREST_FAIR, INTEREST_HIGH } Interest;

typedef struct StorySentence {
    Interest interest;
    Phrase words;
} StorySentence;

typedef struct Story {
    int32_t seats;
    int32_t rounds;
    int32_t winner; /* NO_SEAT for a draw, or for one who played alone. */
    int64_t scores[MAX_SEATS];
    const void *recap;
    bool (*scored)(const void *recap, int32_t seat, int32_t round); /* From round 0. */
    Phrase result;
    StorySentence sentences[STORY_SENTENCES];
    int32_t count;
} Story;

/* One seat's match against the best of the others. Start with {.ahead_from = 1}. */
typedef struct LeadHistory {
    int64_t deficit; /* The worst. */
    int32_t worst_round;
    int32_t ahead_from;
} LeadHistory;

/* Takes how far behind the seat was as each round ended, from round 1. */
void lead_history_add(LeadHistory *history, int32_t round, int64_t behind);

/* "Ann won, 3 to 1", from the winner and the scores of two or more seats. */
Phrase story_result(const Story *story, const Voice *voice);

/* How the lead went, where each round scores 1: a comeback, a sweep, a decider and so on. */
void story_add_lead(Story *story, const Voice *voice);

/* A story that is full loses its least interesting sentence; of equals, the last. */
void story_add(Story *story, Interest interest, const char *sentence);
void story_drop_least(Story *story);

/* From the matches that each seat has won against these players, this one included. */
void story_add_rivalry(Story *story, const int64_t *matches_won, const Voice *voice);

/* The result and the sentences, a line each. */
void story_tell(const Story *story, Buffer *out);

#endif
