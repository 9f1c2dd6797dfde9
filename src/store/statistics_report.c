/* The statistics as a table of text, and as JSON. */
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "felt/store/statistics.h"
#include "felt/table/grade.h"

#include <math.h>

enum { NAME_COLUMNS = 16, BAR_COLUMNS = 42 };

typedef struct Report {
    const Statistics *all;
    ReportStyle style;
    Buffer *out;
} Report;

static void add_heading(const Report *report, const char *text)
{
    buffer_add(report->out, "%s%s%s\n", report->out->length > 0 ? "\n" : "",
               report->style == REPORT_PAGED ? "# " : "", text);
}

/* A long name gets a line of its own. */
static Phrase name_cell(const char *name)
{
    return text_width(name) <= NAME_COLUMNS ? text_padded(name, NAME_COLUMNS)
                                            : phrase("%s\n  %*s", name, NAME_COLUMNS, "");
}

static void add_career(const Report *report, const Career *career)
{
    const SeatTally *const tally = &career->tally;
    buffer_add(report->out, "  %s %6" PRId64 " %6" PRId64 " %5" PRId64 " %13s",
               name_cell(career->player.name).text, tally->won, tally->lost, tally->tied,
               phrase("+%" PRId64 " / -%" PRId64, tally->best_streak, tally->worst_streak).text);
    if (game_has(career->game, TRAIT_CHIPS)) {
        buffer_add(report->out, " %14s %6" PRId64 "\n", money_within(tally->net, true, 14).text,
                   tally->rebuys);
        return;
    }
    buffer_add(report->out, " %21s\n",
               phrase("%" PRId64 "-%" PRId64 "-%" PRId64, tally->matches_won, tally->matches_lost,
                      tally->matches_drawn)
                   .text);
}

static void add_table(const Report *report, const Game *game)
{
    bool headed = false;
    for (size_t i = 0; i < report->all->career_count; i++) {
        if (report->all->careers[i].game != game)
            continue;
        if (!headed) {
            add_heading(report, game->title);
            buffer_add(report->out, "  %s    won   lost  tied   longest run %21s\n",
                       name_cell("player").text,
                       game_has(game, TRAIT_CHIPS) ? "net rebuys" : "matches W-L-D");
        }
        headed = true;
        add_career(report, &report->all->careers[i]);
    }
}

static void add_decisions(const Report *report)
{
    bool headed = false;
    for (size_t i = 0; i < report->all->career_count; i++) {
        const Career *const career = &report->all->careers[i];
        const SeatTally *const tally = &career->tally;
        if (tally->decisions <= 0)
            continue;
        if (!headed) {
            add_heading(report, "Decisions: skill, with the luck taken out");
            buffer_add(report->out, "  %s %-17s %6s %8s %20s\n", name_cell("player").text, "table",
                       "made", "right", "cost of mistakes");
        }
        headed = true;
        buffer_add(report->out, "  %s %-17s %6" PRId64 " %7.1f%% %20s\n",
                   name_cell(career->player.name).text, career->game->title, tally->decisions,
                   100 - 100 * (double)tally->mistakes / (double)tally->decisions,
                   cost_text(career->game, tally->mistake_cost).text);
    }
}

static void add_rivalries(const Report *report)
{
    if (report->all->rivalry_count > 0)
        add_heading(report, "Head to head");
    for (size_t i = 0; i < report->all->rivalry_count; i++) {
        const Rivalry *const rivalry = &report->all->rivalries[i];
        buffer_add(report->out,
                   "  %s v %s at %s: matches %" PRId64 " : %" PRId64 ", rounds %" PRId64
                   " : %" PRId64 "%s\n",
                   text_clipped(rivalry->players[0].name, NAME_COLUMNS).text,
                   text_clipped(rivalry->players[1].name, NAME_COLUMNS).text, rivalry->game->family,
                   rivalry->matches_won[0], rivalry->matches_won[1], rivalry->rounds_won[0],
                   rivalry->rounds_won[1],
                   rivalry->matches_drawn > 0
                       ? phrase(", %s", counted(rivalry->matches_drawn, "draw").text).text
                       : "");
    }
}

static double expected_rolls(const Statistics *all, int32_t total)
{
    return (double)tally_roll_count(all->rolls) * dice_ways(total) / DICE_OUTCOMES;
}

static void add_dice(const Report *report)
{
    const Statistics *const all = report->all;
    if (tally_roll_count(all->rolls) == 0)
        return;
    add_heading(report,
                phrase("The dice: %s", counted(tally_roll_count(all->rolls), "roll").text).text);
    double most = expected_rolls(all, 7);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        most = fmax(most, (double)all->rolls[total]);
    const bool bars = report->style != REPORT_PLAIN;
    buffer_add(report->out, "  total  rolled  expected%s\n",
               bars ? "  (| marks the expected length)" : "");
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const int64_t length = lround((double)all->rolls[total] / most * BAR_COLUMNS);
        const int64_t mark = lround(expected_rolls(all, total) / most * BAR_COLUMNS);
        buffer_add(report->out, "  %5d %7" PRId64 " %9.1f  ", total, all->rolls[total],
                   expected_rolls(all, total));
        for (int64_t column = 1; bars && column <= max64(length, mark); column++)
            buffer_add(report->out, "%s", column == mark ? "|" : column <= length ? "■" : " ");
        buffer_add(report->out, "\n");
    }
}

void statistics_report(const Statistics *statistics, ReportStyle style, Buffer *out)
{
    const Report report = {statistics, style, out};
    if (statistics->career_count == 0)
        buffer_add(out, "No games yet. Those played at a terminal are counted here.\n");
    for (int32_t i = 0; i < registry_count(); i++)
        add_table(&report, registry_at(i));
    add_decisions(&report);
    add_rivalries(&report);
    add_dice(&report);
}

static void write_rivalry(const Rivalry *rivalry, Json *json)
{
    json_object(json, NULL);
    json_string(json, "game", rivalry->game->id);
    json_array(json, "players");
    for (int32_t side = 0; side < 2; side++) {
        json_object(json, NULL);
        json_string(json, "name", rivalry->players[side].name);
        json_integer(json, "won", rivalry->rounds_won[side]);
        json_integer(json, "matches_won", rivalry->matches_won[side]);
        json_object_end(json);
    }
    json_array_end(json);
    json_integer(json, "matches_drawn", rivalry->matches_drawn);
    json_object_end(json);
}

void statistics_json(const Statistics *statistics, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_array(&json, "players");
    for (size_t i = 0; i < statistics->career_count; i++) {
        const Career *const career = &statistics->careers[i];
        json_object(&json, NULL);
        json_string(&json, "name", career->player.name);
        json_string(&json, "game", career->game->id);
        json_integer(&json, "sittings", career->sittings);
        for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
            json_integer(&json, field->name, tally_get(&career->tally, field));
        json_object_end(&json);
    }
    json_array_end(&json);
    json_array(&json, "head_to_head");
    for (size_t i = 0; i < statistics->rivalry_count; i++)
        write_rivalry(&statistics->rivalries[i], &json);
    json_array_end(&json);
    json_array(&json, "dice");
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        json_object(&json, NULL);
        json_integer(&json, "total", total);
        json_integer(&json, "rolled", statistics->rolls[total]);
        json_real(&json, "expected", expected_rolls(statistics, total));
        json_object_end(&json);
    }
    json_array_end(&json);
    json_line_end(&json);
}
