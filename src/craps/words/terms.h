/* A call as it is typed, cut into its terms: "$1,000", "sixty-six", "hard", "8". */
#ifndef FELT_CRAPS_WORDS_TERMS_H
#define FELT_CRAPS_WORDS_TERMS_H

#include "felt/base/words.h"

typedef enum TermKind {
    TERM_WORD,
    TERM_NUMBER,
    TERM_MONEY, /* A number with a $, or with "dollars". */
    TERM_TIMES, /* "2x" */
    TERM_FULL,
    TERM_AND,
    TERM_VARIABLE, /* In a system: a number that is known only when the rule runs. */
} TermKind;

enum { MOST_TERMS = 24, TERM_SIZE = 40, NO_NUMBER = -1 };

typedef struct Term {
    TermKind kind;
    char text[TERM_SIZE]; /* A word's letters in lower case, or a number's digits and sign. */
    int64_t number;       /* NO_NUMBER unless it is whole. */
    bool is_spelt;
    int32_t word; /* The index of the word that it is part of. */
} Term;

typedef struct Terms {
    Term at[MOST_TERMS];
    int32_t count;
} Terms;

/* False if there is more than any call has. */
bool terms_read(const Words *words, Terms *terms);

/* Two of its steps: adding the terms of one word, and making one term of the number that is spelt
 * from `index` on, if there is one. */
bool terms_add(Terms *terms, const char *word, int32_t index);
void terms_join_spelt(Terms *terms, int32_t index);

void terms_drop(Terms *terms, int32_t index, int32_t count);

bool term_is(const Terms *terms, int32_t index, TermKind kind);

/* Whether the term there is one of these words, which are parted by spaces. */
bool terms_have(const Terms *terms, int32_t index, const char *list);

/* Drops every one of these words, and says whether there was any. */
bool terms_drop_words(Terms *terms, const char *list);

#endif
