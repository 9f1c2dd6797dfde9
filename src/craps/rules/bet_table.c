#include "felt/craps/bets.h"

#define SEVEN TOTAL(7)
#define NATURALS (TOTAL(7) | TOTAL(11))
#define CRAPS (TOTAL(2) | TOTAL(3) | TOTAL(12))
#define EVERY_TOTAL (TOTAL(13) - TOTAL(2))
#define LOW_TOTALS (TOTAL(7) - TOTAL(2))
#define HIGH_TOTALS (TOTAL(13) - TOTAL(8))
#define FIELD_SINGLES (TOTAL(3) | TOTAL(4) | TOTAL(9) | TOTAL(10) | TOTAL(11))

/* clang-format off */
#define RIGHT(word, n, flags, win, per) {word, n, BET_TOTALS, flags, SEVEN, {{TOTAL(n), {win, per}}}, {0, 0}}
#define WRONG(word, n, flags, win, per) {word, n, BET_TOTALS, (flags) | IS_DONT, TOTAL(n), {{SEVEN, {win, per}}}, {0, 0}}

/* A bet on each box number, with what it pays on 4 and 10, on 5 and 9, and on 6 and 8. */
#define BOXES(SIDE, word, flags, win4, per4, win5, per5, win6, per6) \
    SIDE(word, 4, flags, win4, per4), SIDE(word, 5, flags, win5, per5), SIDE(word, 6, flags, win6, per6), \
    SIDE(word, 8, flags, win6, per6), SIDE(word, 9, flags, win5, per5), SIDE(word, 10, flags, win4, per4)

#define DO_LINE(word) {word, 0, BET_LINE, 0, CRAPS, {{NATURALS, {1, 1}}}, {0, 0}}
#define DONT_LINE(word) {word, 0, BET_LINE, IS_DONT, NATURALS, {{TOTAL(2) | TOTAL(3), {1, 1}}, {TOTAL(12), {0, 1}}}, {0, 0}}
#define HARD(n, win) {"hard", n, BET_FACES, STAYS_UP | SLEEPS | DOLLAR_MINIMUM, SEVEN | TOTAL(n), {{TOTAL(n), {win, 1}}}, {(n) / 2, (n) / 2}}
#define PROP(word, ...) {word, 0, BET_TOTALS, ONE_ROLL | DOLLAR_MINIMUM, EVERY_TOTAL, {__VA_ARGS__}, {0, 0}}
#define COLLECT(word, totals, win) {word, 0, BET_COLLECT, DOLLAR_MINIMUM, SEVEN, {{totals, {win, 1}}}, {0, 0}}
#define HOP(a, b) {"hop", (a) * 10 + (b), BET_FACES, ONE_ROLL | DOLLAR_MINIMUM, EVERY_TOTAL, {{TOTAL((a) + (b)), {(a) == (b) ? 30 : 15, 1}}}, {a, b}}

/* In the order of Spot. A total that is in both `pays` and `loses` pays. */
const Bet BETS[SPOT_COUNT] = {
    DO_LINE("pass"),
    DONT_LINE("dont-pass"),
    DO_LINE("come"),
    DONT_LINE("dont-come"),
    {.word = "odds", .flags = IS_ODDS | DOLLAR_MINIMUM},
    {.word = "dont-odds", .flags = IS_ODDS | DOLLAR_MINIMUM | IS_DONT},
    BOXES(RIGHT, "come",           0,                                 1, 1,  1, 1,  1, 1),
    BOXES(WRONG, "dont-come",      0,                                 1, 1,  1, 1,  1, 1),
    BOXES(RIGHT, "come-odds",      IS_ODDS | DOLLAR_MINIMUM | SLEEPS, 2, 1,  3, 2,  6, 5),
    BOXES(WRONG, "dont-come-odds", IS_ODDS | DOLLAR_MINIMUM,          1, 2,  2, 3,  5, 6),
    BOXES(RIGHT, "place",          STAYS_UP | SLEEPS,                 9, 5,  7, 5,  7, 6),
    BOXES(RIGHT, "buy",            STAYS_UP | SLEEPS | FEE_ON_STAKE,  2, 1,  3, 2,  6, 5),
    BOXES(WRONG, "lay",            STAYS_UP | FEE_ON_WIN,             1, 2,  2, 3,  5, 6),
    RIGHT("big", 6, STAYS_UP, 1, 1),
    RIGHT("big", 8, STAYS_UP, 1, 1),
    HARD(4, 7), HARD(6, 9), HARD(8, 9), HARD(10, 7),
    {"field", 0, BET_TOTALS, ONE_ROLL, EVERY_TOTAL,
     {{FIELD_SINGLES, {1, 1}}, {TOTAL(2), {2, 1}}, {TOTAL(12), {2, 1}}}, {0, 0}},
    PROP("any-seven", {SEVEN, {4, 1}}),
    PROP("any-craps", {CRAPS, {7, 1}}),
    PROP("ce", {CRAPS, {3, 1}}, {TOTAL(11), {7, 1}}),
    PROP("two", {TOTAL(2), {30, 1}}),
    PROP("twelve", {TOTAL(12), {30, 1}}),
    PROP("horn", {TOTAL(3) | TOTAL(11), {3, 1}}, {TOTAL(2) | TOTAL(12), {27, 4}}),
    PROP("three", {TOTAL(3), {15, 1}}),
    PROP("eleven", {TOTAL(11), {15, 1}}),
    PROP("world", {TOTAL(3) | TOTAL(11), {11, 5}}, {TOTAL(2) | TOTAL(12), {26, 5}}, {SEVEN, {0, 1}}),
    {"fire", 0, BET_FIRE, DOLLAR_MINIMUM, SEVEN, {{0, {24, 1}}, {0, {249, 1}}, {0, {999, 1}}}, {0, 0}},
    COLLECT("small", LOW_TOTALS, 30),
    COLLECT("tall", HIGH_TOTALS, 30),
    COLLECT("all", LOW_TOTALS | HIGH_TOTALS, 150),
    HOP(1, 1), HOP(1, 2), HOP(1, 3), HOP(1, 4), HOP(1, 5), HOP(1, 6),
    HOP(2, 2), HOP(2, 3), HOP(2, 4), HOP(2, 5), HOP(2, 6),
    HOP(3, 3), HOP(3, 4), HOP(3, 5), HOP(3, 6),
    HOP(4, 4), HOP(4, 5), HOP(4, 6),
    HOP(5, 5), HOP(5, 6),
    HOP(6, 6),
};
/* clang-format on */
