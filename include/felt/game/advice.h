/* What the coach has to say about one decision. */
#ifndef FELT_GAME_ADVICE_H
#define FELT_GAME_ADVICE_H

#include "felt/game/action.h"

enum { MAX_ADVISED = 112, TOPIC_KEY_SIZE = 24 };

/* Differences below this are rounding. */
#define SAME_VALUE 1e-12

typedef struct Advised {
    Action action;
    double value; /* Expected gain: in points, or for each unit staked. */
} Advised;

typedef struct Advice {
    Advised at[MAX_ADVISED];
    int32_t count;
    int32_t best;
    bool chart_differs; /* The table has a chart, and its move is not the best for these cards. */
    int32_t charted;    /* That move, which is no mistake either. */
    bool exact;
    double dealer_bust; /* The chance of it, where there is a dealer. */
    double tolerance;   /* A choice this near to the best is no mistake. */
    Money stake;        /* What the values are shares of; 0 where they are points. */
    Phrase sentence;
    Phrase teaching;            /* For a hand of cards, as teaching_text gives it. */
    char topic[TOPIC_KEY_SIZE]; /* Its place in the chart, as progress is kept; or nothing. */
} Advice;

/* "On 13 against a 6, stand, because the dealer busts 42% of the time." */
Phrase teaching_text(const char *situation, Verb move, const char *because);

/* Adds a choice and keeps `best` up to date. Of equal choices the earlier stays the best. */
void advice_add(Advice *advice, Action action, double value);

/* Puts the best first. Equal choices keep their order. */
void advice_sort(Advice *advice);

#endif
