/* What a game is played for, when it is more than a game. Its journal's header keeps it. */
#ifndef FELT_STORE_CHALLENGE_H
#define FELT_STORE_CHALLENGE_H

#include "felt/base/common.h"

enum { CHALLENGE_WORD_SIZE = 48 };

/* Each word holds only letters, digits and hyphens. */
typedef struct Challenge {
    char kind[CHALLENGE_WORD_SIZE]; /* "tour" or "daily"; empty for an ordinary game. */
    char name[CHALLENGE_WORD_SIZE]; /* The stop's, or the date. */
    bool is_practice;               /* It has the coach, and is never saved. */
} Challenge;

#endif
