/* What each rival has to say, from assets/remarks. */
#ifndef FELT_TABLE_REMARKS_H
#define FELT_TABLE_REMARKS_H

#include "felt/game/game.h"

/* Where several arise at once, the earlier is spoken of. "You" is a person at the table. */
typedef enum Occasion {
    OCCASION_HELLO,
    OCCASION_CHAMPION,
    OCCASION_DEFEATED,
    OCCASION_DRAW,
    OCCASION_OUT,
    OCCASION_LAST_ROUND,
    OCCASION_BLACKJACK,
    OCCASION_YOU_BLACKJACK,
    OCCASION_YOU_BIG_BET,
    OCCASION_BIG_BET,
    OCCASION_AHEAD,
    OCCASION_BEHIND,
    OCCASION_BUST,
    OCCASION_YOU_BUST,
    OCCASION_SEVEN_OUT,
    OCCASION_NATURAL,
    OCCASION_WON,
    OCCASION_LOST,
    OCCASION_YOU_WON,
    OCCASION_YOU_LOST,
    /* On the Tour's map: before a stop, and after its host has lost or won there. */
    OCCASION_MAP_HELLO,
    OCCASION_MAP_BEATEN,
    OCCASION_MAP_WON,
    OCCASION_COUNT
} Occasion;

/* Every remark wraps into a bubble of this size, in every language. */
enum { REMARK_COLUMNS = 19, REMARK_ROWS = 3, MAP_REMARK_COLUMNS = 45, MAP_REMARK_ROWS = 2 };

enum { REMARK_SIZE = 96, MOST_REMARKS = 64 };

/* What a remark needs of a table to be true there: any Trait, or one of these. */
enum { NEEDS_TOURNAMENT = 1 << 8, NEEDS_HIDDEN_CARD = 1 << 9 };

typedef struct Remark {
    Occasion occasion;
    uint32_t needs;
    char text[REMARK_SIZE]; /* To be shown through _(). */
} Remark;

typedef struct Remarks {
    Remark at[MOST_REMARKS];
    int32_t count;
} Remarks;

const char *occasion_token(Occasion occasion);

/* `rival` is the name of its file, such as "moss". One without a file has none. */
void remarks_load(const char *rival, Remarks *remarks);

/* The needs that this table meets. */
uint32_t remark_needs_met(const Game *game, const Setup *setup);

/* The rival's first for this occasion, translated; or nothing. */
Phrase remark_for(const char *rival, Occasion occasion);

#endif
