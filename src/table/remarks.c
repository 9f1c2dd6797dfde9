#include "felt/table/remarks.h"

#include "felt/base/record.h"

#include <string.h>

/* None may be the beginning of another. */
static const char *const OCCASIONS[OCCASION_COUNT] = {
    [OCCASION_HELLO] = "hello",
    [OCCASION_CHAMPION] = "champion",
    [OCCASION_DEFEATED] = "defeated",
    [OCCASION_DRAW] = "draw",
    [OCCASION_OUT] = "out",
    [OCCASION_LAST_ROUND] = "last-round",
    [OCCASION_BLACKJACK] = "blackjack",
    [OCCASION_YOU_BLACKJACK] = "you-blackjack",
    [OCCASION_YOU_BIG_BET] = "you-big-bet",
    [OCCASION_BIG_BET] = "big-bet",
    [OCCASION_AHEAD] = "ahead",
    [OCCASION_BEHIND] = "behind",
    [OCCASION_BUST] = "bust",
    [OCCASION_YOU_BUST] = "you-bust",
    [OCCASION_SEVEN_OUT] = "seven-out",
    [OCCASION_NATURAL] = "natural",
    [OCCASION_WON] = "won",
    [OCCASION_LOST] = "lost",
    [OCCASION_YOU_WON] = "you-won",
    [OCCASION_YOU_LOST] = "you-lost",
    [OCCASION_MAP_HELLO] = "map-hello",
    [OCCASION_MAP_BEATEN] = "map-beaten",
    [OCCASION_MAP_WON] = "map-won",
};

static const struct {
    const char *suffix;
    uint32_t need;
} NEEDS[] = {{"-dice", TRAIT_DICE},
             {"-cards", TRAIT_CARDS},
             {"-chips", TRAIT_CHIPS},
             {"-tournament", NEEDS_TOURNAMENT},
             {"-hidden", NEEDS_HIDDEN_CARD}};

const char *occasion_token(Occasion occasion)
{
    return OCCASIONS[occasion];
}

static bool take_prefix(const char **text, const char *prefix)
{
    const bool has_it = starts_with(*text, prefix);
    *text += has_it ? strlen(prefix) : 0;
    return has_it;
}

/* Such as "won-dice-chips = The field again!" */
static bool read_remark(void *record, Pair pair)
{
    Remarks *const remarks = record;
    Remark remark = {0};
    const char *name = pair.name;
    while (remark.occasion < OCCASION_COUNT && !take_prefix(&name, OCCASIONS[remark.occasion]))
        remark.occasion++;
    for (int32_t i = 0; i < COUNT_OF(NEEDS); i++)
        remark.needs |= take_prefix(&name, NEEDS[i].suffix) ? NEEDS[i].need : 0;
    const size_t length = strlen(pair.value);
    if (remark.occasion == OCCASION_COUNT || *name != '\0' || length >= REMARK_SIZE ||
        remarks->count == MOST_REMARKS)
        return false;
    memcpy(remark.text, pair.value, length + 1);
    remarks->at[remarks->count++] = remark;
    return true;
}

void remarks_load(const char *rival, Remarks *remarks)
{
    static const RecordField fields[] = {{NULL, read_remark, 0}};
    remarks->count = 0;
    record_read_asset(phrase("remarks/%s.txt", rival).text, &(RecordFormat){.fields = fields},
                      remarks);
}

uint32_t remark_needs_met(const Game *game, const Setup *setup)
{
    return game->traits | (setup->tournament > 0 ? NEEDS_TOURNAMENT : 0U) |
           (game_may_have_secret(game, setup) ? NEEDS_HIDDEN_CARD : 0U);
}

Phrase remark_for(const char *rival, Occasion occasion)
{
    Remarks remarks;
    remarks_load(rival, &remarks);
    for (int32_t i = 0; i < remarks.count; i++)
        if (remarks.at[i].occasion == occasion)
            return phrase("%s", _(remarks.at[i].text));
    return phrase_empty();
}
