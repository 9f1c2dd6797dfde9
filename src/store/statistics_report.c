/* The statistics as a table of text, and as JSON. */
#include "felt/base/columns.h"
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "felt/table/grade.h"
#include "report.h"

#include <math.h>

enum { NET_COLUMNS = 14, BAR_COLUMNS = 42 };

void report_heading(const Report *report, const char *text)
{
    buffer_add(report->out, "%s%s%s\n", report->out->length > 0 ? "\n" : "",
               report->style == REPORT_PAGED ? "# " : "", text);
}

Phrase report_name_cell(const char *name)
{
    return phrase("%s%s", name, text_width(name) > NAME_COLUMNS ? "\n" : "");
}

static void add_career(const Career *career, Buffer *rows)
{
    const SeatTally *const tally = &career->tally;
    buffer_add(rows, "%s\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t+%" PRId64 " / -%" PRId64 "\t",
               report_name_cell(career->player.name).text, tally->won, tally->lost, tally->tied,
               tally->best_streak, tally->worst_streak);
    if (game_has(career->game, TRAIT_CHIPS))
        buffer_add(rows, "%s\t%" PRId64 "\n", money_within(tally->net, true, NET_COLUMNS).text,
                   tally->rebuys);
    else
        buffer_add(rows, "%" PRId64 "-%" PRId64 "-%" PRId64 "\n", tally->matches_won,
                   tally->matches_lost, tally->matches_drawn);
}

static void add_table(const Report *report, const Game *game)
{
    const bool has_chips = game_has(game, TRAIT_CHIPS);
    Columns table = {.widths = {-NAME_COLUMNS, 6, 6, 5, 13, has_chips ? NET_COLUMNS : 21, 6}};
    for (size_t i = 0; i < report->all->career_count; i++) {
        if (report->all->careers[i].game != game)
            continue;
        if (table.rows.length == 0) {
            report_heading(report, _(game->title));
            buffer_add(&table.rows, "%s\t%s\t%s\t%s\t%s\t%s\n", C_("column", "player"),
                       C_("column", "won"), C_("column", "lost"), C_("column", "tied"),
                       C_("column", "longest run"),
                       has_chips
                           ? phrase("%s\t%s", C_("column", "net"), C_("column", "rebuys")).text
                           : C_("column", "matches W-L-D"));
        }
        add_career(&report->all->careers[i], &table.rows);
    }
    columns_finish(&table, report->out);
}

static void add_decisions(const Report *report)
{
    Columns table = {.widths = {-NAME_COLUMNS, -17, 6, 8, 20}};
    for (size_t i = 0; i < report->all->career_count; i++) {
        const Career *const career = &report->all->careers[i];
        const SeatTally *const tally = &career->tally;
        if (tally->decisions <= 0)
            continue;
        if (table.rows.length == 0) {
            report_heading(report, _("Decisions: skill, with the luck taken out"));
            buffer_add(&table.rows, "%s\t%s\t%s\t%s\t%s\n", C_("column", "player"),
                       C_("column", "table"), C_("column of decisions", "made"),
                       C_("column of decisions", "right"), C_("column", "cost of mistakes"));
        }
        buffer_add(&table.rows, "%s\t%s\t%" PRId64 "\t%s\t%s\n",
                   report_name_cell(career->player.name).text, _(career->game->title),
                   tally->decisions, accuracy_text(tally).text,
                   cost_text(career->game, tally->mistake_cost).text);
    }
    columns_finish(&table, report->out);
}

double expected_rolls(const Statistics *all, int32_t total)
{
    return (double)tally_roll_count(all->rolls) * dice_ways(total) / DICE_OUTCOMES;
}

Phrase dice_heading(const Statistics *all)
{
    const int64_t rolls = tally_roll_count(all->rolls);
    return phrase(PLURAL("The dice: %s roll", "The dice: %s rolls", rolls), grouped(rolls).text);
}

static void add_dice(const Report *report)
{
    const Statistics *const all = report->all;
    if (tally_roll_count(all->rolls) == 0)
        return;
    report_heading(report, dice_heading(all).text);
    double most = expected_rolls(all, 7);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        most = fmax(most, (double)all->rolls[total]);
    Columns table = {.widths = {5, 7, 9, -1}};
    buffer_add(&table.rows, "%s\t%s\t%s\t %s\n", C_("column", "total"), C_("column", "rolled"),
               C_("column", "expected"), _("(| marks the expected length)"));
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const int64_t length = lround((double)all->rolls[total] / most * BAR_COLUMNS);
        const int64_t mark = lround(expected_rolls(all, total) / most * BAR_COLUMNS);
        buffer_add(&table.rows, "%d\t%" PRId64 "\t%.1f\t ", total, all->rolls[total],
                   expected_rolls(all, total));
        for (int64_t column = 1; column <= max64(length, mark); column++)
            buffer_add(&table.rows, "%s", column == mark ? "|" : column <= length ? "■" : " ");
        buffer_add(&table.rows, "\n");
    }
    columns_finish(&table, report->out);
}

void statistics_report(const Statistics *statistics, ReportStyle style, Buffer *out)
{
    const Report report = {statistics, style, out};
    if (statistics->career_count == 0)
        buffer_line(out, _("No games yet. Those played at a terminal are counted here."));
    if (style == REPORT_PLAIN) {
        report_speak(&report);
        return;
    }
    for (int32_t i = 0; i < registry_count(); i++)
        add_table(&report, registry_at(i));
    add_decisions(&report);
    report_head_to_head(&report);
    if (style != REPORT_PAGED)
        report_rivalries(&report);
    add_dice(&report);
}

void statistics_json(const Statistics *statistics, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_array(&json, "players");
    for (size_t i = 0; i < statistics->career_count; i++) {
        const Career *const career = &statistics->careers[i];
        json_object(&json, NULL);
        json_string(&json, "name", career->player.given);
        json_string(&json, "game", career->game->id);
        json_integer(&json, "sittings", career->sittings);
        for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
            json_integer(&json, field->name, tally_get(&career->tally, field));
        json_object_end(&json);
    }
    json_array_end(&json);
    head_to_head_json(statistics, &json);
    rivalries_json(statistics, &json);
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
