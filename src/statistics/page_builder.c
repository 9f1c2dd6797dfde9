#include "page_builder.h"

#include "felt/store/awards.h"
#include "felt/store/run_file.h"

#include <stdlib.h>

enum { DECISIONS_OF_FULL_WEEK = 100, DAY_SECONDS = 24 * 3600 };

typedef struct PageBuilder {
    PlayerPage page;
    int64_t now; /* The end of the period in hand. */
    int64_t feats[FEAT_COUNT];
    int64_t right_run;
    uint64_t rivals_beaten;
    uint32_t tournament_tables; /* A bit for each table of the registry. */
    Money net;
} PageBuilder;

static void reach(PageBuilder *builder, Feat feat, int64_t value)
{
    if (value <= builder->feats[feat])
        return;
    builder->feats[feat] = value;
    if ((int32_t)feat < PERSONAL_RECORDS) {
        builder->page.records[feat].value = value;
        builder->page.records[feat].set_at = builder->now;
    }
    for (size_t i = 0; i < builder->page.trophies.count; i++) {
        Trophy *const trophy = &builder->page.trophies.at[i];
        if (trophy->feat != feat || trophy->earned_at > 0)
            continue;
        trophy->progress = min64(value, trophy->goal);
        trophy->earned_at = value >= trophy->goal ? builder->now : 0;
    }
}

/* No real period comes near the cap; it keeps an edited file from overflowing a sum. */
static int64_t growth(int64_t before, int64_t after)
{
    return clamp64(after - before, 0, INT32_MAX);
}

#define GROWTH(period, member) growth((period)->before.member, (period)->after.member)

static void add_to(PageBuilder *builder, Feat feat, int64_t more)
{
    reach(builder, feat, builder->feats[feat] + more);
}

/* A run goes on from one game to the next. Where the results do not say when a mistake came, it
 * ends the run at once. */
static void follow_right_run(PageBuilder *builder, const PlayPeriod *period)
{
    const int64_t decisions = GROWTH(period, decisions);
    const bool is_clean = GROWTH(period, mistakes) == 0;
    builder->right_run += is_clean ? decisions : GROWTH(period, first_right_run);
    reach(builder, FEAT_RIGHT_RUN, max64(builder->right_run, period->after.best_right_run));
    if (!is_clean)
        builder->right_run = min64(period->after.right_run, decisions);
}

static void follow_weeks(PageBuilder *builder, const PlayPeriod *period)
{
    PlayerPage *const page = &builder->page;
    const int64_t decisions = GROWTH(period, decisions);
    if (decisions == 0)
        return;
    /* The calendar is slow to ask, and six days from Monday's noon are surely in that week. */
    const int64_t last = page->week_count > 0 ? page->weeks[page->week_count - 1].start : INT32_MIN;
    const int64_t start =
        builder->now - last < 6 * (int64_t)DAY_SECONDS ? last : week_start(builder->now);
    if (start != last)
        page->weeks[page->week_count++] = (Week){.start = start};
    Week *const week = &page->weeks[page->week_count - 1];
    week->decisions += decisions;
    week->mistakes += min64(GROWTH(period, mistakes), decisions);
    page->decisions += decisions;
    if (week->decisions >= DECISIONS_OF_FULL_WEEK)
        reach(builder, FEAT_BEST_WEEK, 100 * (week->decisions - week->mistakes) / week->decisions);
}

static void follow_wins(PageBuilder *builder, const PlayPeriod *period)
{
    const int64_t won = GROWTH(period, matches_won);
    if (won == 0)
        return;
    builder->rivals_beaten |= period->rivals;
    for (int32_t table = 0; table < registry_count(); table++)
        if (period->is_tournament && registry_at(table) == period->game)
            builder->tournament_tables |= 1U << table;
    add_to(builder, FEAT_MATCHES_WON, won);
    add_to(builder, FEAT_PERFECT_BEATEN, period->has_perfect ? won : 0);
    reach(builder, FEAT_RIVALS_BEATEN, __builtin_popcountll(builder->rivals_beaten));
    reach(builder, FEAT_TOURNAMENT_TABLES, __builtin_popcount(builder->tournament_tables));
    reach(builder, FEAT_FLAWLESS_WIN, period->after.mistakes == 0 ? period->after.decisions : 0);
}

static void follow_net(PageBuilder *builder, const PlayPeriod *period)
{
    const Money gain = period->after.net - period->before.net;
    if (!game_has(period->game, TRAIT_CHIPS) || period->is_tournament ||
        (gain == 0 && period->after.wagered == period->before.wagered))
        return;
    builder->net = clamp64(builder->net + gain, -LARGEST_TALLY, LARGEST_TALLY);
    builder->page.net[builder->page.net_count++] = (NetPoint){builder->now, builder->net};
}

static void follow_period(PageBuilder *builder, const PlayPeriod *period)
{
    builder->now = max64(period->ended / MICROSECONDS, 1);
    builder->page.since = builder->page.since > 0 ? builder->page.since : builder->now;
    builder->page.until = builder->now;
    follow_right_run(builder, period);
    follow_weeks(builder, period);
    follow_wins(builder, period);
    follow_net(builder, period);
    /* At craps a run counts bets, and so would grow with their number. */
    if (game_has(period->game, TRAIT_CARDS))
        reach(builder, FEAT_WINNING_RUN, period->after.best_streak);
    reach(builder, FEAT_LONGEST_HAND, period->after.longest_hand);
    reach(builder, FEAT_MOST_POINTS, period->after.most_points);
    add_to(builder, FEAT_HARD_POINTS, GROWTH(period, hard_points));
    add_to(builder, FEAT_FIVE_CARD_21S, GROWTH(period, five_card_21s));
    add_to(builder, FEAT_TRIPLE_SEVENS, GROWTH(period, triple_sevens));
}

/* The run's file has no dates, so these take that of the last play until they are given. */
static void follow_tour(PageBuilder *builder, Buffer *problems)
{
    Runs runs;
    Phrase error;
    if (!runs_read(builder->page.player.given, &runs, &error)) {
        buffer_line(problems, "%s", error.text);
        return;
    }
    reach(builder, FEAT_TOUR_STOPS, runs.best.stops);
    reach(builder, FEAT_TOUR_STARS, stars_in_all(&runs.most_stars));
}

/* A trophy that has been given stays, with its date, whatever becomes of the results. */
static void follow_awards(PlayerPage *page, Buffer *problems)
{
    RecordItems awards;
    Phrase error;
    if (!awards_load(page->player.given, &awards, &error))
        buffer_line(problems, "%s", error.text);
    for (size_t i = 0; i < page->trophies.count; i++) {
        Trophy *const trophy = &page->trophies.at[i];
        const Award *const award = award_find(&awards, trophy->token);
        trophy->is_given = award != NULL;
        if (award != NULL) {
            trophy->progress = trophy->goal;
            trophy->earned_at = award->earned_at;
        }
    }
    free(awards.at);
}

static int compare_periods(const void *a, const void *b)
{
    const PlayPeriod *const one = *(const PlayPeriod *const *)a;
    const PlayPeriod *const other = *(const PlayPeriod *const *)b;
    if (one->ended != other->ended)
        return one->ended < other->ended ? -1 : 1;
    return (one > other) - (one < other);
}

static void label_record(PersonalRecord *record, const char *token, const char *label,
                         const char *one, const char *many)
{
    record->token = token;
    record->label = label;
    record->unit = record->value == 1 ? one : many;
}

static void label_records(PersonalRecord *records)
{
    label_record(&records[FEAT_RIGHT_RUN], "right-run", _("No mistakes"),
                 C_("after a count", "move"), C_("after a count", "moves"));
    label_record(&records[FEAT_LONGEST_HAND], "longest-hand", _("Longest hand"),
                 C_("after a count", "roll"), C_("after a count", "rolls"));
    label_record(&records[FEAT_WINNING_RUN], "winning-run", _("Wins in a row"),
                 C_("after a count", "hand"), C_("after a count", "hands"));
    label_record(&records[FEAT_MOST_POINTS], "most-points", _("Points in a hand"),
                 C_("after a count", "point"), C_("after a count", "points"));
}

PlayerPage player_page_empty(void)
{
    PlayerPage page = {.trophies = trophies_load()};
    label_records(page.records);
    return page;
}

PlayerPage player_page_open(const PlayLog *log, Buffer *problems)
{
    PageBuilder builder = {.page = {.player = log->player,
                                    .net = allocate_raw(log->count * sizeof(NetPoint)),
                                    .weeks = allocate_raw(log->count * sizeof(Week)),
                                    .trophies = trophies_load()}};
    const PlayPeriod **const periods = allocate(log->count * sizeof(const PlayPeriod *));
    for (size_t i = 0; i < log->count; i++)
        periods[i] = &log->periods[i];
    qsort(periods, log->count, sizeof(const PlayPeriod *), compare_periods);
    for (size_t i = 0; i < log->count; i++)
        follow_period(&builder, periods[i]);
    free(periods);
    follow_tour(&builder, problems);
    follow_awards(&builder.page, problems);
    label_records(builder.page.records);
    return builder.page;
}

void player_page_close(PlayerPage *page)
{
    free(page->net);
    free(page->weeks);
    free(page->trophies.at);
}
