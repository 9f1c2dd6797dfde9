#include "felt/statistics/trophies.h"

#include "felt/base/record_folder.h"
#include "felt/base/words.h"

#include <stdio.h>

static const char *const FEAT_TOKENS[FEAT_COUNT] = {
    [FEAT_RIGHT_RUN] = "right-run",           [FEAT_LONGEST_HAND] = "longest-hand",
    [FEAT_WINNING_RUN] = "winning-run",       [FEAT_MOST_POINTS] = "most-points",
    [FEAT_BEST_WEEK] = "best-week",           [FEAT_FLAWLESS_WIN] = "flawless-win",
    [FEAT_MATCHES_WON] = "matches-won",       [FEAT_TOURNAMENT_TABLES] = "tournament-tables",
    [FEAT_PERFECT_BEATEN] = "perfect-beaten", [FEAT_RIVALS_BEATEN] = "rivals-beaten",
    [FEAT_FIVE_CARD_21S] = "five-card-21s",   [FEAT_TRIPLE_SEVENS] = "triple-sevens",
    [FEAT_HARD_POINTS] = "hard-points",       [FEAT_TOUR_STOPS] = "tour-stops",
    [FEAT_TOUR_STARS] = "tour-stars",
};

static bool read_words(void *text, Pair pair)
{
    return snprintf(text, TROPHY_TEXT_SIZE, "%s", pair.value) < TROPHY_TEXT_SIZE;
}

static bool read_token(void *token, Pair pair)
{
    return snprintf(token, TROPHY_TOKEN_SIZE, "%s", pair.value) < TROPHY_TOKEN_SIZE;
}

static bool read_feat(void *member, Pair pair)
{
    Feat *const feat = member;
    for (*feat = 0; *feat < FEAT_COUNT; ++*feat)
        if (word_is(pair.value, FEAT_TOKENS[*feat]))
            return true;
    return false;
}

static bool check_trophy(const void *record, Phrase *problem)
{
    const Trophy *const trophy = record;
    return (trophy->name[0] != '\0' && trophy->purpose[0] != '\0' && trophy->picture[0] != '\0' &&
            trophy->feat < FEAT_COUNT && trophy->goal > 0) ||
           fail_with(problem, "A trophy needs the lines name, for, picture, figure and goal.");
}

static const RecordField TROPHY_FIELDS[] = {
    {"name", read_words, offsetof(Trophy, name)},
    {"for", read_words, offsetof(Trophy, purpose)},
    {"picture", read_token, offsetof(Trophy, picture)},
    {"figure", read_feat, offsetof(Trophy, feat)},
    RECORD_FIELD("goal", Trophy, goal),
    {NULL, NULL, 0},
};

static void begin_trophy(void *record, const char *name)
{
    Trophy *const trophy = record;
    snprintf(trophy->token, sizeof trophy->token, "%.*s", TROPHY_TOKEN_SIZE - 1, name);
    trophy->feat = FEAT_COUNT; /* Until its line is read. */
}

static const RecordFolder TROPHY_FOLDER = {
    "trophies/", {.fields = TROPHY_FIELDS, .check = check_trophy}, sizeof(Trophy), begin_trophy};

Trophies trophies_load(void)
{
    const RecordItems *const items = record_folder_items(&TROPHY_FOLDER);
    const Trophy *const in_english = items->at;
    const Trophies trophies = {allocate(items->count * sizeof(Trophy)), items->count};
    for (size_t i = 0; i < trophies.count; i++) {
        trophies.at[i] = in_english[i];
        snprintf(trophies.at[i].name, TROPHY_TEXT_SIZE, "%s", _(in_english[i].name));
        snprintf(trophies.at[i].purpose, TROPHY_TEXT_SIZE, "%s", _(in_english[i].purpose));
    }
    return trophies;
}

int32_t trophies_earned(const Trophies *trophies)
{
    int32_t count = 0;
    for (size_t i = 0; i < trophies->count; i++)
        count += trophies->at[i].earned_at > 0;
    return count;
}

Phrase trophy_standing(const Trophy *trophy)
{
    if (trophy->earned_at > 0)
        return day_text(trophy->earned_at);
    if (trophy->goal == 1)
        return phrase("%s", C_("of a trophy", "not yet"));
    return phrase(C_("of a trophy", "%1$s of %2$s"), grouped(trophy->progress).text,
                  grouped(trophy->goal).text);
}
