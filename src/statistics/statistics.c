#include "felt/statistics/statistics.h"

#include "felt/store/journal.h"
#include "page_builder.h"

#include <stdlib.h>
#include <string.h>

/* One match, or several of one sitting whose order is lost. Seats are as in RivalrySums. */
typedef struct MatchGroup {
    int64_t order;
    size_t serial; /* Keeps those of one moment in their order. */
    int64_t matches;
    int64_t won[MAX_SEATS];
    int64_t lost[MAX_SEATS];
} MatchGroup;

/* A rivalry's matches in the order played, from which its streaks follow. */
typedef struct Timeline {
    MatchGroup *at;
    size_t count;
    size_t capacity;
} Timeline;

/* No real sitting comes near the cap; it keeps an edited file from overflowing a streak. */
static int64_t plausible(int64_t count)
{
    return clamp64(count, 0, INT32_MAX);
}

static MatchGroup match_group_of(const SeatTally *tallies, int32_t seat_count,
                                 const int32_t *places)
{
    MatchGroup group = {.matches = plausible(tally_match_count(&tallies[0]))};
    for (int32_t seat = 0; seat < seat_count; seat++) {
        group.won[places[seat]] = plausible(tallies[seat].matches_won);
        group.lost[places[seat]] = plausible(tallies[seat].matches_lost);
    }
    return group;
}

/* Whether its matches all ended alike, so that their order makes no difference. */
static bool is_uniform(const MatchGroup *group)
{
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        if ((group->won[seat] > 0 && group->won[seat] < group->matches) ||
            (group->lost[seat] > 0 && group->lost[seat] < group->matches))
            return false;
    return true;
}

/* What the results count beyond the log. False if the log has a match that they do not count. */
static bool find_unlogged(const Result *result, const MatchLog *log, SeatTally rest[MAX_SEATS])
{
    bool agrees = true;
    for (int32_t seat = 0; seat < result->seats.count; seat++) {
        SeatTally logged = {0};
        for (int32_t i = 0; i < log->count; i++)
            tally_match(&logged, seat, log->leaders[i]);
        const SeatTally *const all = &result->tally.seats[seat];
        rest[seat] = (SeatTally){.matches_won = all->matches_won - logged.matches_won,
                                 .matches_lost = all->matches_lost - logged.matches_lost,
                                 .matches_drawn = all->matches_drawn - logged.matches_drawn};
        agrees = agrees && rest[seat].matches_won >= 0 && rest[seat].matches_lost >= 0 &&
                 rest[seat].matches_drawn >= 0;
    }
    return agrees;
}

/* Empty if the saved game is gone or damaged, or if another has taken its place. */
static MatchLog log_of_saved_game(const Result *result)
{
    ScriptCache scripts = {0};
    SavedGame saved = {.scripts = &scripts};
    Phrase unused;
    const bool is_same =
        saved_game_load(&saved, result->journal.text, (Listener){0}, &unused) &&
        saved.table->game == result->game &&
        strcmp(seats_list(&saved.table->setup.seats).text, seats_list(&result->seats).text) == 0;
    table_close(saved.table);
    script_cache_free(&scripts);
    MatchLog log = saved.tally.matches;
    const int64_t counted = plausible(tally_match_count(&result->tally.seats[0]));
    log.count = is_same ? (int32_t)min64(log.count, counted) : 0;
    return log;
}

static void append(Timeline *timeline, MatchGroup group, int64_t order)
{
    group.order = order;
    group.serial = timeline->count;
    timeline->at = grow(timeline->at, &timeline->capacity, timeline->count + 1, sizeof group);
    timeline->at[timeline->count++] = group;
}

/* Adds a sitting's matches. It may load the saved game, for an order that the results lack. */
static void timeline_add(Timeline *timeline, const Result *result, const int32_t places[MAX_SEATS])
{
    const int32_t seat_count = result->seats.count;
    const MatchGroup whole = match_group_of(result->tally.seats, seat_count, places);
    const bool is_dated = result->tally.matches.count > 0;
    const MatchLog log =
        is_dated || is_uniform(&whole) ? result->tally.matches : log_of_saved_game(result);
    SeatTally rest[MAX_SEATS] = {0};
    if (!find_unlogged(result, &log, rest)) {
        append(timeline, whole, result->order);
        return;
    }
    for (int32_t i = 0; i < log.count; i++) {
        SeatTally one[MAX_SEATS] = {0};
        for (int32_t seat = 0; seat < seat_count; seat++)
            tally_match(&one[seat], seat, log.leaders[i]);
        append(timeline, match_group_of(one, seat_count, places),
               is_dated ? result->match_orders[i] : result->order);
    }
    if (tally_match_count(&rest[0]) > 0)
        append(timeline, match_group_of(rest, seat_count, places), result->order);
}

/* A draw neither makes nor breaks a streak. Losses part the wins into runs, in an unknown way: at
 * worst evenly, and at best not at all. */
static void extend_streaks(Rival *rival, int64_t won, int64_t lost)
{
    const Streak joined = {rival->present.least + won, rival->present.most + won};
    rival->best.least = max64(rival->best.least, (joined.least + lost) / (lost + 1));
    rival->best.most = max64(rival->best.most, joined.most);
    rival->present = lost == 0 ? joined : (Streak){0, won};
}

static void add_recent(Rivalry *rivalry, int32_t winner, int64_t times)
{
    for (int64_t i = 0; i < min64(times, RECENT_MATCHES); i++) {
        if (rivalry->recent_count == RECENT_MATCHES)
            memmove(rivalry->recent, rivalry->recent + 1,
                    (size_t)--rivalry->recent_count * sizeof rivalry->recent[0]);
        rivalry->recent[rivalry->recent_count++] = winner;
    }
}

static void add_to_streaks(const MatchGroup *group, const int32_t *places, Rivalry *rivalry)
{
    int32_t winner = MATCH_DRAWN;
    for (int32_t seat = 0; seat < rivalry->count; seat++) {
        const int32_t place = places[seat];
        extend_streaks(&rivalry->rivals[seat], group->won[place], group->lost[place]);
        if (group->won[place] > 0)
            winner = seat;
    }
    if (!is_uniform(group)) {
        winner = MATCH_OUT_OF_ORDER;
        rivalry->matches_out_of_order += group->matches;
    }
    add_recent(rivalry, winner, group->matches);
}

static int compare_match_groups(const void *a, const void *b)
{
    const MatchGroup *const one = a;
    const MatchGroup *const other = b;
    if (one->order != other->order)
        return one->order < other->order ? -1 : 1;
    return (one->serial > other->serial) - (one->serial < other->serial);
}

/* Fills in the streaks and the recent matches, and frees the timeline. `places` has each rival's
 * seat in the timeline. */
static void timeline_close(Timeline *timeline, const int32_t places[MAX_SEATS], Rivalry *rivalry)
{
    if (timeline->count > 0)
        qsort(timeline->at, timeline->count, sizeof(MatchGroup), compare_match_groups);
    for (size_t i = 0; i < timeline->count; i++)
        add_to_streaks(&timeline->at[i], places, rivalry);
    free(timeline->at);
}

/* The sums of one set of players at one table, whoever sat where. */
typedef struct RivalrySums {
    const Game *game;
    bool is_tournament;
    Seats seats; /* As first met: the tallies and the timeline go by these. */
    Seats latest_seats;
    int64_t latest_order;
    int64_t sittings;
    SeatTally tallies[MAX_SEATS];
    Timeline timeline;
} RivalrySums;

typedef struct StatisticsBuilder {
    Statistics all;
    RivalrySums *sums; /* One for each of the rivalries that `all` counts. */
    size_t capacity;
    PlayLogs logs;
} StatisticsBuilder;

static RivalrySums *sums_of(StatisticsBuilder *builder, const Result *result)
{
    size_t *const count = &builder->all.rivalry_count;
    int32_t places[MAX_SEATS];
    for (size_t i = 0; i < *count; i++)
        if (builder->sums[i].game == result->game &&
            builder->sums[i].is_tournament == result->is_tournament &&
            group_places(&builder->sums[i].seats, &result->seats, places))
            return &builder->sums[i];
    builder->sums = grow(builder->sums, &builder->capacity, *count + 1, sizeof(RivalrySums));
    builder->sums[*count] = (RivalrySums){
        .game = result->game, .is_tournament = result->is_tournament, .seats = result->seats};
    return &builder->sums[(*count)++];
}

static bool is_contest(const Result *result)
{
    const SeatTally *const first = &result->tally.seats[0];
    return result->seats.count > 1 &&
           (game_has(result->game, TRAIT_MATCH) || result->is_tournament) &&
           (first->won + first->lost + first->tied > 0 || tally_match_count(first) > 0);
}

static void add_sitting(RivalrySums *sums, const Result *result)
{
    int32_t places[MAX_SEATS] = {0};
    group_places(&sums->seats, &result->seats, places);
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        tally_merge(&sums->tallies[places[seat]], &result->tally.seats[seat]);
    timeline_add(&sums->timeline, result, places);
    sums->sittings++;
    if (result->order >= sums->latest_order) {
        sums->latest_order = result->order;
        sums->latest_seats = result->seats;
    }
}

static Rivalry rivalry_of(RivalrySums *sums)
{
    Rivalry rivalry = {.game = sums->game,
                       .is_tournament = sums->is_tournament,
                       .title = table_title(sums->game, sums->is_tournament),
                       .count = sums->seats.count,
                       .sittings = sums->sittings,
                       .order = sums->latest_order,
                       .matches = tally_match_count(&sums->tallies[0]),
                       .matches_drawn = matches_without_winner(sums->tallies, sums->seats.count)};
    int32_t places[MAX_SEATS] = {0};
    group_places(&sums->seats, &sums->latest_seats, places);
    for (int32_t seat = 0; seat < rivalry.count; seat++)
        rivalry.rivals[seat] =
            (Rival){.player = sums->latest_seats.at[seat], .tally = sums->tallies[places[seat]]};
    for (int32_t seat = 1; seat < rivalry.count; seat++)
        if (rivalry.rivals[seat].tally.matches_won >
            rivalry.rivals[rivalry.leader].tally.matches_won)
            rivalry.leader = seat;
    timeline_close(&sums->timeline, places, &rivalry);
    return rivalry;
}

static int compare_latest_first(const void *a, const void *b)
{
    const Rivalry *const one = a;
    const Rivalry *const other = b;
    if (one->order != other->order)
        return one->order < other->order ? 1 : -1;
    return strcmp(one->game->id, other->game->id);
}

static Career *career_of(Statistics *all, const Result *result, const Seat *player)
{
    for (size_t i = 0; i < all->career_count; i++)
        if (all->careers[i].game == result->game &&
            all->careers[i].is_tournament == result->is_tournament &&
            seat_is_same_player(&all->careers[i].player, player))
            return &all->careers[i];
    all->careers = grow(all->careers, &all->career_capacity, all->career_count + 1, sizeof(Career));
    all->careers[all->career_count] =
        (Career){.game = result->game, .is_tournament = result->is_tournament, .player = *player};
    return &all->careers[all->career_count++];
}

static void add_result(void *context, const Result *result)
{
    StatisticsBuilder *const builder = context;
    Statistics *const all = &builder->all;
    for (int32_t seat = 0; seat < result->seats.count; seat++) {
        Career *const career = career_of(all, result, &result->seats.at[seat]);
        career->sittings++;
        tally_merge(&career->tally, &result->tally.seats[seat]);
    }
    play_logs_add(&builder->logs, result);
    if (is_contest(result))
        add_sitting(sums_of(builder, result), result);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        all->rolls[total] += result->tally.rolls[total];
}

static int compare_careers(const void *a, const void *b)
{
    return compare_players(&((const Career *)a)->player, &((const Career *)b)->player);
}

static int compare_pages(const void *a, const void *b)
{
    const PlayerPage *const one = a;
    const PlayerPage *const other = b;
    if (one->until != other->until)
        return one->until < other->until ? 1 : -1;
    return compare_players(&one->player, &other->player);
}

static void add_pages(Statistics *all, const PlayLogs *logs)
{
    all->page_count = logs->count;
    all->pages = allocate(logs->count * sizeof(PlayerPage));
    for (size_t i = 0; i < logs->count; i++)
        all->pages[i] = player_page_open(&logs->at[i], &all->problems);
    qsort(all->pages, all->page_count, sizeof(PlayerPage), compare_pages);
}

Statistics statistics_gather(void)
{
    StatisticsBuilder builder = {0};
    Statistics *const all = &builder.all;
    results_visit(add_result, &builder, &all->problems);
    if (all->career_count > 0)
        qsort(all->careers, all->career_count, sizeof(Career), compare_careers);
    all->rivalries = allocate(all->rivalry_count * sizeof(Rivalry));
    for (size_t i = 0; i < all->rivalry_count; i++)
        all->rivalries[i] = rivalry_of(&builder.sums[i]);
    qsort(all->rivalries, all->rivalry_count, sizeof(Rivalry), compare_latest_first);
    add_pages(all, &builder.logs);
    play_logs_free(&builder.logs);
    free(builder.sums);
    return *all;
}

void statistics_free(Statistics *statistics)
{
    for (size_t i = 0; i < statistics->page_count; i++)
        player_page_close(&statistics->pages[i]);
    free(statistics->pages);
    free(statistics->careers);
    free(statistics->rivalries);
    buffer_free(&statistics->problems);
}
