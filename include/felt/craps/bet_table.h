/* Every craps bet, as a row of Bet that starts with its token, label and heading. ONE declares
 * SPOT_name, and MEMBER declares SPOT_family_number. The order is that in which bets are listed
 * and settled, and means nothing else. rules/bets.c has the shorthands. */
#ifndef FELT_CRAPS_BET_TABLE_H
#define FELT_CRAPS_BET_TABLE_H

/* clang-format off */
#define CRAPS_BETS(ONE, MEMBER) \
    ONE(PASS, "pass", N_("pass"), N_("Pass"), DO_LINE, .flags = TAKES_ODDS, .partner = SPOT_ODDS, \
        .twin = FAMILY_COME, .made = MADE_COMING_OUT_OR_RAISED, \
        .not_now = N_("A pass bet is made on a come-out. With a point on, bet come.")) \
    ONE(DONT_PASS, "dont-pass", N_("don't pass"), N_("Don't pass"), DONT_LINE, .flags = TAKES_ODDS | IS_DONT, \
        .partner = SPOT_DONT_ODDS, .twin = FAMILY_DONT_COME, .made = MADE_COMING_OUT, \
        .not_now = N_("Don't pass is made on a come-out. With a point on, bet don't come.")) \
    ONE(COME, "come", N_("come"), N_("Come"), DO_LINE, TRAVELS_TO(FAMILY_COME)) \
    ONE(DONT_COME, "dont-come", N_("don't come"), N_("Don't come"), DONT_LINE, .flags = IS_DONT, TRAVELS_TO(FAMILY_DONT_COME)) \
    ONE(ODDS, "odds", N_("odds"), N_("Odds"), BEHIND(SPOT_PASS, 0), .twin = FAMILY_COME_ODDS, \
        .not_now = N_("Odds need a pass bet, and a point.")) \
    ONE(DONT_ODDS, "dont-odds", N_("don't pass odds"), N_("Don't pass odds"), BEHIND(SPOT_DONT_PASS, IS_DONT), \
        .twin = FAMILY_DONT_COME_ODDS, .not_now = N_("These odds need a don't pass bet, and a point.")) \
    ON_EACH_BOX(COME_BET, MEMBER) ON_USUAL_BOXES(DONT_COME_BET, MEMBER) \
    ON_EACH_BOX(COME_ODDS_BET, MEMBER) ON_USUAL_BOXES(DONT_COME_ODDS_BET, MEMBER) \
    ON_EACH_BOX(PLACE_BET, MEMBER) ON_EACH_BOX(BUY_BET, MEMBER) ON_USUAL_BOXES(LAY_BET, MEMBER) \
    BIG_BET(MEMBER, 6) BIG_BET(MEMBER, 8) \
    HARD_BET(MEMBER, 4, 7) HARD_BET(MEMBER, 6, 9) HARD_BET(MEMBER, 8, 9) HARD_BET(MEMBER, 10, 7) \
    ONE(FIELD, "field", N_("field"), N_("Field"), .flags = ONE_ROLL, .loses = EVERY_TOTAL, \
        .pays = {{FIELD_SINGLES, {1, 1}}, {TOTAL(2), {2, 1}}, {TOTAL(12), {2, 1}}}) \
    ONE(ANY_SEVEN, "any-seven", N_("any seven"), N_("Any seven"), PROP({SEVEN, {4, 1}})) \
    ONE(ANY_CRAPS, "any-craps", N_("any craps"), N_("Any craps"), PROP({CRAPS, {7, 1}})) \
    ONE(CE, "ce", N_("C & E"), N_("C & E"), PROP({CRAPS, {3, 1}}, {TOTAL(11), {7, 1}})) \
    ONE(TWO, "two", N_("two"), N_("Two"), PROP({TOTAL(2), {30, 1}})) \
    ONE(TWELVE, "twelve", N_("twelve"), N_("Twelve"), PROP({TOTAL(12), {30, 1}})) \
    ONE(HORN, "horn", N_("horn"), N_("Horn"), PROP({TOTAL(3) | TOTAL(11), {3, 1}}, {TOTAL(2) | TOTAL(12), {27, 4}})) \
    ONE(THREE, "three", N_("three"), N_("Three"), PROP({TOTAL(3), {15, 1}})) \
    ONE(ELEVEN, "eleven", N_("eleven"), N_("Eleven"), PROP({TOTAL(11), {15, 1}})) \
    ONE(WORLD, "world", N_("world"), N_("World"), \
        PROP({TOTAL(3) | TOTAL(11), {11, 5}}, {TOTAL(2) | TOTAL(12), {26, 5}}, {SEVEN, {0, 1}})) \
    ONE(FIRE, "fire", N_("fire"), N_("Fire"), SIDE_BET(BET_FIRE, {0, {24, 1}}, {0, {249, 1}}, {0, {999, 1}}), \
        .made = MADE_FOR_NEW_SHOOTER, .not_now = N_("A fire bet is made before a shooter's first roll.")) \
    ONE(SMALL, "small", N_("small"), N_("Small"), COLLECTS(LOW_TOTALS, 30)) \
    ONE(TALL, "tall", N_("tall"), N_("Tall"), COLLECTS(HIGH_TOTALS, 30)) \
    ONE(ALL, "all", N_("all"), N_("All"), COLLECTS(LOW_TOTALS | HIGH_TOTALS, 150)) \
    HOP_BET(MEMBER, 1, 1) HOP_BET(MEMBER, 1, 2) HOP_BET(MEMBER, 1, 3) HOP_BET(MEMBER, 1, 4) HOP_BET(MEMBER, 1, 5) \
    HOP_BET(MEMBER, 1, 6) HOP_BET(MEMBER, 2, 2) HOP_BET(MEMBER, 2, 3) HOP_BET(MEMBER, 2, 4) HOP_BET(MEMBER, 2, 5) \
    HOP_BET(MEMBER, 2, 6) HOP_BET(MEMBER, 3, 3) HOP_BET(MEMBER, 3, 4) HOP_BET(MEMBER, 3, 5) HOP_BET(MEMBER, 3, 6) \
    HOP_BET(MEMBER, 4, 4) HOP_BET(MEMBER, 4, 5) HOP_BET(MEMBER, 4, 6) HOP_BET(MEMBER, 5, 5) HOP_BET(MEMBER, 5, 6) \
    HOP_BET(MEMBER, 6, 6)

/* Each box number, with its true odds and then what a place bet pays. */
#define ON_EACH_BOX(BET, MEMBER) \
    BET(MEMBER, 2, 6, 1, 11, 2) BET(MEMBER, 3, 3, 1, 11, 4) ON_USUAL_BOXES(BET, MEMBER) \
    BET(MEMBER, 11, 3, 1, 11, 4) BET(MEMBER, 12, 6, 1, 11, 2)
#define ON_USUAL_BOXES(BET, MEMBER) \
    BET(MEMBER, 4, 2, 1, 9, 5) BET(MEMBER, 5, 3, 2, 7, 5) BET(MEMBER, 6, 6, 5, 7, 6) \
    BET(MEMBER, 8, 6, 5, 7, 6) BET(MEMBER, 9, 3, 2, 7, 5) BET(MEMBER, 10, 2, 1, 9, 5)

#define COME_BET(MEMBER, n, ...) MEMBER(COME, n, "come", N_("come %d"), N_("Come %d"), \
    RIGHT(n, 1, 1), TRAVELLED(SPOT_COME_ODDS_##n, CONTRACT))
#define DONT_COME_BET(MEMBER, n, ...) MEMBER(DONT_COME, n, "dont-come", N_("don't come %d"), N_("Don't come %d"), \
    WRONG(n, 1, 1), TRAVELLED(SPOT_DONT_COME_ODDS_##n, IS_DONT))
#define COME_ODDS_BET(MEMBER, n, win, per, ...) MEMBER(COME_ODDS, n, "come-odds", N_("come odds %d"), \
    N_("Come odds %d"), RIGHT(n, win, per), BEHIND_TRAVELLED(SPOT_COME_##n, SLEEPS))
#define DONT_COME_ODDS_BET(MEMBER, n, win, per, ...) MEMBER(DONT_COME_ODDS, n, "dont-come-odds", \
    N_("don't come odds %d"), N_("Don't come odds %d"), WRONG(n, per, win), BEHIND_TRAVELLED(SPOT_DONT_COME_##n, IS_DONT))
#define PLACE_BET(MEMBER, n, true_win, true_per, win, per) MEMBER(PLACE, n, "place", N_("place %d"), N_("Place %d"), \
    RIGHT(n, win, per), .flags = IN_A_BOX | STAYS_UP | SLEEPS)
#define BUY_BET(MEMBER, n, win, per, ...) MEMBER(BUY, n, "buy", N_("buy %d"), N_("Buy %d"), \
    RIGHT(n, win, per), .flags = IN_A_BOX | STAYS_UP | SLEEPS | FEE_ON_STAKE)
#define LAY_BET(MEMBER, n, win, per, ...) MEMBER(LAY, n, "lay", N_("lay %d"), N_("Lay %d"), \
    WRONG(n, per, win), .flags = IN_A_BOX | STAYS_UP | IS_DONT | FEE_ON_WIN)
#define BIG_BET(MEMBER, n) MEMBER(BIG, n, "big", N_("big %d"), N_("Big %d"), RIGHT(n, 1, 1), .flags = STAYS_UP)
#define HARD_BET(MEMBER, n, win) MEMBER(HARD, n, "hard", N_("hard %d"), N_("Hard %d"), \
    FACES((n) / 2, (n) / 2, win), .loses = SEVEN | TOTAL(n), .flags = STAYS_UP | SLEEPS | DOLLAR_MINIMUM)
#define HOP_BET(MEMBER, a, b) MEMBER(HOP, a##b, "hop", N_("hop %1$d-%2$d"), N_("Hop %1$d-%2$d"), \
    FACES(a, b, (a) == (b) ? 30 : 15), .loses = EVERY_TOTAL, .flags = ONE_ROLL | DOLLAR_MINIMUM | SETTLED_LAST)
/* clang-format on */

#endif
