#include "felt/craps/bets.h"

#define SEVEN TOTAL(7)
#define NATURALS (TOTAL(7) | TOTAL(11))
#define CRAPS (TOTAL(2) | TOTAL(3) | TOTAL(12))
#define EVERY_TOTAL (TOTAL(13) - TOTAL(2))
#define LOW_TOTALS (TOTAL(7) - TOTAL(2))
#define HIGH_TOTALS (TOTAL(13) - TOTAL(8))
#define FIELD_SINGLES (TOTAL(3) | TOTAL(4) | TOTAL(9) | TOTAL(10) | TOTAL(11))

/* clang-format off */
#define RIGHT(n, win, per) .loses = SEVEN, .pays = {{TOTAL(n), {win, per}}}
#define WRONG(n, win, per) .loses = TOTAL(n), .pays = {{SEVEN, {win, per}}}
#define DO_LINE .kind = BET_LINE, .loses = CRAPS, .pays = {{NATURALS, {1, 1}}}
#define DONT_LINE .kind = BET_LINE, .loses = NATURALS, .pays = {{TOTAL(2) | TOTAL(3), {1, 1}}, {TOTAL(12), {0, 1}}}
#define FACES(a, b, win) .kind = BET_FACES, .faces = {a, b}, .pays = {{TOTAL((a) + (b)), {win, 1}}}
#define PROP(...) .flags = ONE_ROLL | DOLLAR_MINIMUM, .loses = EVERY_TOTAL, .pays = {__VA_ARGS__}
#define SIDE_BET(how, ...) .kind = (how), .flags = DOLLAR_MINIMUM | SETTLED_LAST, .loses = SEVEN, .pays = {__VA_ARGS__}
#define COLLECTS(totals, win) SIDE_BET(BET_COLLECT, {totals, {win, 1}}), .made = MADE_COMING_OUT, \
    .not_now = N_("This bet is made on a come-out.")
#define TRAVELS_TO(family) .travels = (family), .made = MADE_WITH_POINT, \
    .not_now = N_("This needs a point. On a come-out, bet pass or don't pass.")
#define TRAVELLED(odds, more) .partner = (odds), .flags = IN_A_BOX | TAKES_ODDS | (more), .made = MADE_NEVER, \
    .not_now = N_("Bets travel here by themselves, from come or don't come.")
#define BEHIND(flat, more) .partner = (flat), .flags = IS_ODDS | DOLLAR_MINIMUM | (more), .made = MADE_BEHIND_FLAT
#define BEHIND_TRAVELLED(flat, more) BEHIND(flat, IN_A_BOX | (more)), \
    .not_now = N_("These odds need a bet that has travelled to this number.")

#define ROW(name, ...) [SPOT_##name] = {.token = __VA_ARGS__},
#define MEMBER_ROW(name, n, ...) ROW(name##_##n, __VA_ARGS__, .family = FAMILY_##name, .number = (n))
#define NO_ENTRY(...)
#define MEMBER_ENTRY(name, n, ...) [FAMILY_##name][n] = SPOT_##name##_##n + 1,
/* clang-format on */

const Bet BETS[SPOT_COUNT] = {CRAPS_BETS(ROW, MEMBER_ROW)};

Spot spot_at(Family family, int32_t number)
{
    /* Each is one more than its spot, so that a gap is 0. */
    static const uint16_t members[FAMILY_COUNT][HIGHEST_BET_NUMBER + 1] = {
        CRAPS_BETS(NO_ENTRY, MEMBER_ENTRY)};
    return members[family][number] > 0 ? (Spot)(members[family][number] - 1) : NO_SPOT;
}
