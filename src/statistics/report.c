/* The report of the statistics. */
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "felt/statistics/statistics.h"
#include "felt/table/grade.h"
#include "page_report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_COLUMNS = 16, NET_COLUMNS = 14, BAR_COLUMNS = 42 };

static void add_player(Report *report, const char *key, const Seat *player)
{
    report_name(report, COLUMN(key, C_("column", "player"), -NAME_COLUMNS, .is_fixed = true),
                player->given, player->name);
    if (key != NULL && player->rival_id[0] != '\0')
        report_text(report, KEY("rival"), player->rival_id);
}

/* The share of right decisions; not a number if none was graded. */
static double accuracy_of(const SeatTally *tally)
{
    return tally->decisions > 0 ? 1 - (double)tally->mistakes / (double)tally->decisions
                                : (double)NAN;
}

static void add_tournament_mark(Report *report, bool is_tournament)
{
    if (is_tournament)
        report_flag(report, KEY("tournament"), true);
}

/* So that a spreadsheet gets the same columns whoever has played, and if nobody has. */
static void add_career_columns(Report *report)
{
    static const char *const first[] = {"name", "rival", "game", "tournament", "sittings"};
    for (int32_t i = 0; i < COUNT_OF(first); i++)
        report_column(report, first[i]);
    for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
        if (!field->is_for_page)
            report_column(report, field->name);
}

/* JSON has every figure of every career, in one list. People get tables of the chief ones. */
static void add_career_records(Report *report, const Statistics *all)
{
    report->main_table = "players";
    report_array(report, "players");
    add_career_columns(report);
    for (size_t i = 0; i < all->career_count; i++) {
        const Career *const career = &all->careers[i];
        report_record(report);
        add_player(report, "name", &career->player);
        report_text(report, KEY("game"), career->game->id);
        add_tournament_mark(report, career->is_tournament);
        report_count(report, KEY("sittings"), career->sittings);
        for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
            if (!field->is_for_page)
                report_count(report, KEY(field->name), tally_get(&career->tally, field));
    }
    report_end(report);
}

static void add_chips(Report *report, const char *name, const SeatTally *tally)
{
    report_money(
        report, COLUMN(NULL, C_("column", "net"), NET_COLUMNS, .is_signed = true, .is_fixed = true),
        tally->net);
    report_count(report, COLUMN(NULL, C_("column", "rebuys"), 6), tally->rebuys);
    if (tally->net == 0)
        report_say(report, _("%s is even."), name);
    else
        report_say(report, tally->net > 0 ? _("%1$s is up %2$s.") : _("%1$s is down %2$s."), name,
                   money_text(llabs(tally->net)).text);
    if (tally->rebuys > 0)
        report_say(report,
                   PLURAL("%1$s bought in again %2$s time.", "%1$s bought in again %2$s times.",
                          tally->rebuys),
                   name, grouped(tally->rebuys).text);
}

static void add_matches(Report *report, const char *name, const SeatTally *tally)
{
    const Phrase record = phrase("%" PRId64 "-%" PRId64 "-%" PRId64, tally->matches_won,
                                 tally->matches_lost, tally->matches_drawn);
    report_text(report, COLUMN(NULL, C_("column", "matches W-L-D"), 21), record.text);
    report_say(report,
               PLURAL("%1$s won %2$s match, lost %3$s and drew %4$s.",
                      "%1$s won %2$s matches, lost %3$s and drew %4$s.", tally->matches_won),
               name, grouped(tally->matches_won).text, grouped(tally->matches_lost).text,
               grouped(tally->matches_drawn).text);
}

static void add_career(Report *report, const Career *career)
{
    const SeatTally *const tally = &career->tally;
    report_row(report, PLURAL("%1$s won %2$s time, lost %3$s and tied %4$s.",
                              "%1$s won %2$s times, lost %3$s and tied %4$s.", tally->won));
    add_player(report, NULL, &career->player);
    report_count(report, COLUMN(NULL, C_("column", "won"), 6), tally->won);
    report_count(report, COLUMN(NULL, C_("column", "lost"), 6), tally->lost);
    report_count(report, COLUMN(NULL, C_("column", "tied"), 5), tally->tied);
    report_text(report, COLUMN(NULL, C_("column", "longest run"), 13),
                phrase("+%" PRId64 " / -%" PRId64, tally->best_streak, tally->worst_streak).text);
    if (game_has(career->game, TRAIT_CHIPS) && !career->is_tournament)
        add_chips(report, career->player.name, tally);
    else
        add_matches(report, career->player.name, tally);
    if (tally->won > 0 || tally->lost > 0)
        report_say(report, _("The longest runs were %1$s won and %2$s lost."),
                   grouped(tally->best_streak).text, grouped(tally->worst_streak).text);
}

static void add_decisions(Report *report, const Career *career)
{
    const SeatTally *const tally = &career->tally;
    const Phrase cost = cost_text(career->game, tally->mistake_cost);
    report_row(report,
               PLURAL("At %2$s, %1$s was right in %4$s of %3$s decision.",
                      "At %2$s, %1$s was right in %4$s of %3$s decisions.", tally->decisions));
    add_player(report, NULL, &career->player);
    report_text(report, COLUMN(NULL, C_("column", "table"), -20),
                table_title(career->game, career->is_tournament).text);
    report_count(report, COLUMN(NULL, C_("column of decisions", "made"), 6), tally->decisions);
    report_share(report, COLUMN(NULL, C_("column of decisions", "right"), 8, "%.1f%%"),
                 accuracy_of(tally));
    report_text(report, COLUMN(NULL, C_("column", "cost of mistakes"), 17), cost.text);
    if (tally->mistake_cost > 0)
        report_say(report, _("Mistakes cost %s."), cost.text);
}

static void add_table(Report *report, const Statistics *all, const Game *game, bool is_tournament)
{
    report_heading(report, table_title(game, is_tournament).text);
    for (size_t i = 0; i < all->career_count; i++)
        if (all->careers[i].game == game && all->careers[i].is_tournament == is_tournament)
            add_career(report, &all->careers[i]);
}

static void add_careers(Report *report, const Statistics *all)
{
    for (int32_t game = 0; game < registry_count(); game++)
        add_table(report, all, registry_at(game), false);
    for (int32_t game = 0; game < registry_count(); game++)
        add_table(report, all, registry_at(game), true);
    report_heading(report, _("Decisions: skill, with the luck taken out"));
    for (size_t i = 0; i < all->career_count; i++)
        if (all->careers[i].tally.decisions > 0)
            add_decisions(report, &all->careers[i]);
}

/* A rivalry of two, with the names in alphabetical order. */
typedef struct HeadToHead {
    const Rivalry *rivalry;
    const Rival *sides[2];
} HeadToHead;

static int compare_pairs(const void *a, const void *b)
{
    const HeadToHead *const one = a;
    const HeadToHead *const other = b;
    for (int32_t side = 0; side < 2; side++) {
        const int32_t by_name =
            compare_players(&one->sides[side]->player, &other->sides[side]->player);
        if (by_name != 0)
            return by_name;
    }
    return strcmp(one->rivalry->game->id, other->rivalry->game->id);
}

static Phrase score_text(int64_t first, int64_t second)
{
    return phrase("%" PRId64 " : %" PRId64, first, second);
}

static Phrase pair_text(const HeadToHead *pair)
{
    const int64_t drawn = pair->rivalry->matches_drawn;
    const Rival *const *const sides = pair->sides;
    const Phrase one = text_clipped(sides[0]->player.name, NAME_COLUMNS);
    const Phrase other = text_clipped(sides[1]->player.name, NAME_COLUMNS);
    const char *const table = pair->rivalry->title.text;
    const Phrase matches = score_text(sides[0]->tally.matches_won, sides[1]->tally.matches_won);
    if (pair->rivalry->is_tournament)
        return phrase(_("%1$s v %2$s at %3$s: matches %4$s"), one.text, other.text, table,
                      matches.text);
    return phrase(drawn <= 0
                      ? _("%1$s v %2$s at %3$s: matches %4$s, rounds %5$s")
                      : PLURAL("%1$s v %2$s at %3$s: matches %4$s, rounds %5$s, %6$s draw",
                               "%1$s v %2$s at %3$s: matches %4$s, rounds %5$s, %6$s draws", drawn),
                  one.text, other.text, table, matches.text,
                  score_text(sides[0]->tally.won, sides[1]->tally.won).text, grouped(drawn).text);
}

/* It is not heard, since the rivalries say it all. */
static void add_pair(Report *report, const HeadToHead *pair)
{
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, "", -1), pair_text(pair).text);
    report_text(report, KEY("game"), pair->rivalry->game->id);
    add_tournament_mark(report, pair->rivalry->is_tournament);
    report_array(report, "players");
    for (int32_t side = 0; side < 2; side++) {
        report_record(report);
        add_player(report, "name", &pair->sides[side]->player);
        report_count(report, KEY("won"), pair->sides[side]->tally.won);
        report_count(report, KEY("matches_won"), pair->sides[side]->tally.matches_won);
    }
    report_end(report);
    report_count(report, KEY("matches_drawn"), pair->rivalry->matches_drawn);
}

static void add_head_to_head(Report *report, const Statistics *all)
{
    HeadToHead *const pairs = allocate(all->rivalry_count * sizeof(HeadToHead));
    size_t count = 0;
    for (size_t i = 0; i < all->rivalry_count; i++) {
        const Rival *const rivals = all->rivalries[i].rivals;
        const int32_t first = compare_players(&rivals[0].player, &rivals[1].player) > 0;
        if (all->rivalries[i].count == 2)
            pairs[count++] = (HeadToHead){&all->rivalries[i], {&rivals[first], &rivals[1 - first]}};
    }
    qsort(pairs, count, sizeof(HeadToHead), compare_pairs);
    report_heading(report, _("Head to head"));
    report_array(report, "head_to_head");
    for (size_t i = 0; i < count; i++)
        add_pair(report, &pairs[i]);
    report_end(report);
    free(pairs);
}

Phrase rivalry_caveat(const Rivalry *rivalry)
{
    const int64_t count = rivalry->matches_out_of_order;
    if (count == 0)
        return phrase_empty();
    return phrase(PLURAL("The order of %s match is not stored, so a streak may be a range.",
                         "The order of %s matches is not stored, so a streak may be a range.",
                         count),
                  grouped(count).text);
}

static Phrase rivalry_heading(const Rivalry *rivalry)
{
    const int64_t count = rivalry->matches;
    return phrase(
        rivalry->matches_drawn == 0
            ? PLURAL("Rivalry at %1$s: %2$s match", "Rivalry at %1$s: %2$s matches", count)
            : PLURAL("Rivalry at %1$s: %2$s match, %3$s drawn",
                     "Rivalry at %1$s: %2$s matches, %3$s drawn", count),
        rivalry->title.text, grouped(count).text, grouped(rivalry->matches_drawn).text);
}

void report_rival(Report *report, const Rivalry *rivalry, int32_t seat)
{
    const Rival *const rival = &rivalry->rivals[seat];
    const SeatTally *const tally = &rival->tally;
    const char *const accuracy = game_has(rivalry->game, TRAIT_CARDS) || rivalry->is_tournament
                                     ? C_("column", "accuracy")
                                     : NULL;
    /* A tournament's tally counts hands and bets, which are won from the house. */
    const char *const rounds = rivalry->is_tournament ? NULL : C_("column", "rounds");
    report_row(report, NULL);
    add_player(report, "name", &rival->player);
    report_count(report, COLUMN("matches_won", C_("column", "matches"), 8), tally->matches_won);
    report_count(report, COLUMN("won", rounds, 8), tally->won);
    report_range(report, COLUMN("match_streak", C_("column", "streak now"), 12),
                 rival->present.least, rival->present.most);
    report_range(report, COLUMN("best_match_streak", C_("column", "best streak"), 12),
                 rival->best.least, rival->best.most);
    report_count(report, KEY("decisions"), tally->decisions);
    report_count(report, KEY("mistakes"), tally->mistakes);
    report_count(report, KEY("mistake_cost"), tally->mistake_cost);
    report_share(report, COLUMN("accuracy", accuracy, 10, "%.1f%%"), accuracy_of(tally));
}

static void say_rival(Report *report, const Rival *rival, bool is_tournament)
{
    const SeatTally *const tally = &rival->tally;
    const Phrase rounds =
        phrase(PLURAL("%s round", "%s rounds", tally->won), grouped(tally->won).text);
    if (is_tournament)
        report_say(
            report,
            PLURAL("%1$s won %2$s tournament.", "%1$s won %2$s tournaments.", tally->matches_won),
            rival->player.name, grouped(tally->matches_won).text);
    else
        report_say(report,
                   /* TRANSLATORS: %3$s is such as "7 rounds". */
                   PLURAL("%1$s won %2$s match and %3$s.", "%1$s won %2$s matches and %3$s.",
                          tally->matches_won),
                   rival->player.name, grouped(tally->matches_won).text, rounds.text);
    if (rival->best.most > 0)
        report_say(report, _("The streak is now %1$s, and the best was %2$s."),
                   range_text(rival->present.least, rival->present.most).text,
                   range_text(rival->best.least, rival->best.most).text);
    if (tally->decisions > 0)
        report_say(report, _("Accuracy is %s."), phrase("%.1f%%", 100 * accuracy_of(tally)).text);
}

/* The rows go by seat, but a listener hears the leader first. */
static void add_rivalry(Report *report, const Rivalry *rivalry)
{
    report_heading(report, rivalry_heading(rivalry).text);
    report_record(report);
    report_text(report, KEY("game"), rivalry->game->id);
    add_tournament_mark(report, rivalry->is_tournament);
    report_count(report, KEY("sittings"), rivalry->sittings);
    report_count(report, KEY("matches"), rivalry->matches);
    report_count(report, KEY("matches_drawn"), rivalry->matches_drawn);
    report_count(report, KEY("matches_out_of_order"), rivalry->matches_out_of_order);
    report_array(report, "players");
    for (int32_t seat = 0; seat < rivalry->count; seat++) {
        report_rival(report, rivalry, seat);
        say_rival(report, &rivalry->rivals[ring_step(rivalry->leader, seat, rivalry->count)],
                  rivalry->is_tournament);
    }
    report_end(report);
    report_paragraph(report, "%s", rivalry_caveat(rivalry).text);
}

static Phrase marked_bar(int64_t length, int64_t mark)
{
    Phrase bar = phrase_empty();
    for (int64_t column = 1; column <= max64(length, mark); column++)
        phrase_add(&bar, "%s", column == mark ? "|" : column <= length ? "■" : " ");
    return bar;
}

static void add_dice(Report *report, const int64_t rolls[HIGHEST_TOTAL + 1])
{
    const int64_t count = tally_roll_count(rolls);
    double most = fmax(1.0 / DICE_OUTCOMES, (double)count * dice_ways(7) / DICE_OUTCOMES);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        most = fmax(most, (double)rolls[total]);
    report_heading(
        report,
        phrase(PLURAL("The dice: %s roll", "The dice: %s rolls", count), grouped(count).text).text);
    report_array(report, "dice");
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const double expected = (double)count * dice_ways(total) / DICE_OUTCOMES;
        const Phrase bar = marked_bar(lround((double)rolls[total] / most * BAR_COLUMNS),
                                      lround(expected / most * BAR_COLUMNS));
        report_row_if(report, count > 0,
                      PLURAL("%1$s came %2$s time; the odds say %3$s.",
                             "%1$s came %2$s times; the odds say %3$s.", rolls[total]));
        report_count(report, COLUMN("total", C_("column", "total"), 5), total);
        report_count(report, COLUMN("rolled", C_("column", "rolled"), 7), rolls[total]);
        report_real(report, COLUMN("expected", C_("column", "expected"), 9, "%.1f"), expected);
        report_text(report, COLUMN(NULL, _("(| marks the expected length)"), -1), bar.text);
    }
    report_end(report);
}

void statistics_report(const Statistics *statistics, ReportStyle style, Buffer *out)
{
    Report report = {0};
    if (statistics->career_count == 0)
        report_line(&report, "%s", _("No games yet. Those played at a terminal are counted here."));
    if (style == REPORT_PRINTED || style == REPORT_PLAIN)
        report_pages(&report, statistics->pages, statistics->page_count);
    add_career_records(&report, statistics);
    add_careers(&report, statistics);
    add_head_to_head(&report, statistics);
    report_array(&report, "rivalries");
    for (size_t i = 0; i < statistics->rivalry_count && style != REPORT_PAGED; i++)
        add_rivalry(&report, &statistics->rivalries[i]);
    report_end(&report);
    add_dice(&report, statistics->rolls);
    if (style == REPORT_JSON) /* The released keys keep their places. */
        report_pages(&report, statistics->pages, statistics->page_count);
    report_write(&report, style, out);
}
