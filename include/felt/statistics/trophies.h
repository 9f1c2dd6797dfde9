/* The trophies of assets/trophies, and the figures that they ask for. */
#ifndef FELT_STATISTICS_TROPHIES_H
#define FELT_STATISTICS_TROPHIES_H

#include "felt/base/local_time.h"

/* What is measured of a player. assets/trophies/meson.build says what each is. The first four are
 * the personal records. */
typedef enum Feat {
    FEAT_RIGHT_RUN,
    FEAT_LONGEST_HAND,
    FEAT_WINNING_RUN,
    FEAT_MOST_POINTS,
    FEAT_BEST_WEEK,
    FEAT_FLAWLESS_WIN,
    FEAT_MATCHES_WON,
    FEAT_TOURNAMENT_TABLES,
    FEAT_PERFECT_BEATEN,
    FEAT_RIVALS_BEATEN,
    FEAT_FIVE_CARD_21S,
    FEAT_TRIPLE_SEVENS,
    FEAT_HARD_POINTS,
    FEAT_TOUR_STOPS,
    FEAT_TOUR_STARS,
    FEAT_COUNT
} Feat;

enum { TROPHY_TOKEN_SIZE = 32, TROPHY_TEXT_SIZE = 256 };

typedef struct Trophy {
    char token[TROPHY_TOKEN_SIZE];   /* Its file's name. */
    char picture[TROPHY_TOKEN_SIZE]; /* In assets/shelf. */
    char name[TROPHY_TEXT_SIZE];     /* These two are in the player's language. */
    char purpose[TROPHY_TEXT_SIZE];  /* A whole sentence, such as "Win a match." */
    Feat feat;
    int64_t goal;
    int64_t progress;  /* From 0 to the goal. */
    int64_t earned_at; /* Seconds since 1970; 0 while it is not earned. */
    bool is_given;     /* It has been announced, and is in the player's file. */
} Trophy;

/* `at` is released with free(). */
typedef struct Trophies {
    Trophy *at;
    size_t count;
} Trophies;

/* All of them, in the order of the shelf, and none earned. */
Trophies trophies_load(void);
int32_t trophies_earned(const Trophies *trophies);

/* The day it was earned, or "6 of 8", or "not yet" where one would do. */
Phrase trophy_standing(const Trophy *trophy);

#endif
