/* The one reader of numbers that people type: 1,000, 10k, 2.5M, 1e6, −2, minus two, 十八. */
#ifndef FELT_BASE_NUMBERS_H
#define FELT_BASE_NUMBERS_H

#include "felt/base/common.h"

typedef enum NumberReading { NUMBER_IS_READ, NUMBER_IS_TOO_LARGE, NUMBER_IS_NONE } NumberReading;

/* In hundredths, which are cents if it is money. A finer number is not read. */
NumberReading typed_hundredths(const char *text, int64_t *hundredths);

/* A whole number within these bounds. */
bool typed_integer(const char *text, int64_t low, int64_t high, int64_t *number);

/* A number in English words, read a word at a time. Start with {0}. */
typedef struct SpeltNumber {
    int64_t value;
    int64_t last; /* The value of its last word. */
    bool is_begun;
} SpeltNumber;

/* False, with no change, if the word does not go on with the number: "sixty six" and "two hundred
 * ten" are one number each, but "six twelve" is two. */
bool spelt_number_add(SpeltNumber *number, const char *word);

/* Takes a number in Chinese numerals from the start of `*text`, if there is one. */
bool take_chinese_number(const char **text, int64_t *number);

#endif
