/* What the coach has to say about one decision. */
#ifndef FELT_GAME_ADVICE_H
#define FELT_GAME_ADVICE_H

#include "felt/game/action.h"

enum { MAX_ADVISED = 112, TOPIC_KEY_SIZE = 24, MOST_TELLING = 8, COVERS_SIZE = 256 };

/* Differences below this are rounding. */
#define SAME_VALUE 1e-12

/* On a tournament's last round, a choice this far below the best chance of winning is a mistake. */
#define MISTAKEN_CHANCE 0.05

typedef struct Advised {
    Action action;
    double value;   /* Expected gain, in points or for each unit staked; or a chance of winning. */
    int32_t covers; /* For advice_covers. */
} Advised;

/* How a seat stands that has finished betting on the last round. */
typedef struct BetMade {
    int32_t seat;
    double chance;
    Phrase covers;
} BetMade;

typedef struct Advice {
    Advised at[MAX_ADVISED];
    int32_t count;
    int32_t best;
    bool chart_differs; /* The table has a chart, and its move is not the best for these cards. */
    int32_t charted;    /* That move, which is no mistake either. */
    bool by_indexes;    /* A counter has asked for the indexes to take the chart's place. */
    bool exact;
    double dealer_bust; /* The chance of it, where there is a dealer. */
    double tolerance;   /* A choice this near to the best is no mistake. */
    Money stake;        /* What the values are shares of; 0 where they are points. */
    Phrase sentence;
    Phrase teaching;            /* For a hand of cards, as teaching_text gives it. */
    char topic[TOPIC_KEY_SIZE]; /* Its place in the chart, as progress is kept; or nothing. */

    /* In a tournament. */
    bool are_chances; /* Of winning it, with a tie as a share. A bet's amount then matters. */
    Phrase assumed;   /* Of the seats that are still to bet or play; or nothing. */
    bool suggests;    /* There may then be no choices at all. */
    Action suggested; /* For the standings. It has no value, and is never graded. */
    char covers[MOST_TELLING][COVERS_SIZE];
    int32_t covers_count;
    BetMade made[MAX_SEATS]; /* Those of people. The session adds them. */
    int32_t made_count;
} Advice;

/* "On 13 against a 6, stand, because the dealer busts 42% of the time." */
Phrase teaching_text(const char *situation, Verb move, const char *because);

/* "54%". Only what is certain is 0% or 100%. */
Phrase chance_of_winning_text(double chance);

/* Adds a choice and keeps `best` up to date. Of equal choices the earlier stays the best. */
void advice_add(Advice *advice, Action action, double value);

/* The same, with a sentence such as "You win if both win, or both lose." A choice that is there
 * already is left out. There is room for MOST_TELLING. */
void advice_add_telling(Advice *advice, Action action, double chance, const char *covers);

/* That sentence, or nothing. */
const char *advice_covers(const Advice *advice, const Advised *choice);

/* NULL if the action is not one of the choices. */
const Advised *advice_find(const Advice *advice, Action action);

/* `why` names the bet or the move, and goes before any sentence that the advice has. */
void advice_suggest(Advice *advice, Action action, const char *why);

/* What the coach would do. */
static inline Action advice_choice(const Advice *advice)
{
    return advice->suggests ? advice->suggested : advice->at[advice->best].action;
}

/* Puts the best first. Equal choices keep their order. */
void advice_sort(Advice *advice);

#endif
