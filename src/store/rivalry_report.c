/* Rivalries in words, and as JSON. */
#include "felt/base/columns.h"
#include "felt/base/text.h"
#include "report.h"

#include <math.h>

enum { REPORT_COLUMNS = 74 };

Phrase streak_text(Streak streak)
{
    if (streak.least == streak.most)
        return grouped(streak.least);
    return phrase(C_("range", "%1$s to %2$s"), grouped(streak.least).text,
                  grouped(streak.most).text);
}

/* From 0 to 1; not a number if no decision was graded. */
static double accuracy_of(const SeatTally *tally)
{
    return tally->decisions > 0 ? 1 - (double)tally->mistakes / (double)tally->decisions
                                : (double)NAN;
}

Phrase accuracy_text(const SeatTally *tally)
{
    if (tally->decisions <= 0)
        return phrase("-");
    return phrase("%.1f%%", 100 - 100 * (double)tally->mistakes / (double)tally->decisions);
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

Phrase rivalry_heading(const Rivalry *rivalry)
{
    const char *const title = _(rivalry->game->title);
    const Phrase count = grouped(rivalry->matches);
    if (rivalry->matches_drawn == 0)
        return phrase(PLURAL("Rivalry at %1$s: %2$s match", "Rivalry at %1$s: %2$s matches",
                             rivalry->matches),
                      title, count.text);
    return phrase(PLURAL("Rivalry at %1$s: %2$s match, %3$s drawn",
                         "Rivalry at %1$s: %2$s matches, %3$s drawn", rivalry->matches),
                  title, count.text, grouped(rivalry->matches_drawn).text);
}

static void add_rivalry(const Report *report, const Rivalry *rivalry)
{
    const bool has_decisions = game_has(rivalry->game, TRAIT_CARDS);
    Columns table = {.widths = {-NAME_COLUMNS, 8, 8, 12, 12, 10}};
    report_heading(report, rivalry_heading(rivalry).text);
    buffer_add(&table.rows, "%s\t%s\t%s\t%s\t%s%s\n", C_("column", "player"),
               C_("column", "matches"), C_("column", "rounds"), C_("column", "streak now"),
               C_("column", "best streak"),
               has_decisions ? phrase("\t%s", C_("column", "accuracy")).text : "");
    for (const Rival *rival = rivalry->rivals; rival < rivalry->rivals + rivalry->count; rival++)
        buffer_add(&table.rows, "%s\t%" PRId64 "\t%" PRId64 "\t%s\t%s%s\n",
                   report_name_cell(rival->player.name).text, rival->tally.matches_won,
                   rival->tally.won, streak_text(rival->present).text,
                   streak_text(rival->best).text,
                   has_decisions ? phrase("\t%s", accuracy_text(&rival->tally).text).text : "");
    columns_finish(&table, report->out);
    const Phrase caveat = rivalry_caveat(rivalry);
    for (const char *rest = caveat.text; *rest != '\0';)
        buffer_add(report->out, "  %s\n", text_wrap(&rest, REPORT_COLUMNS - 2).text);
}

void report_rivalries(const Report *report)
{
    for (size_t i = 0; i < report->all->rivalry_count; i++)
        add_rivalry(report, &report->all->rivalries[i]);
}

static void write_rival(const Rival *rival, Json *json)
{
    json_object(json, NULL);
    json_string(json, "name", rival->player.given);
    json_integer(json, "matches_won", rival->tally.matches_won);
    json_integer(json, "won", rival->tally.won);
    json_integer(json, "match_streak", rival->present.least);
    json_integer(json, "match_streak_at_most", rival->present.most);
    json_integer(json, "best_match_streak", rival->best.least);
    json_integer(json, "best_match_streak_at_most", rival->best.most);
    json_integer(json, "decisions", rival->tally.decisions);
    json_integer(json, "mistakes", rival->tally.mistakes);
    json_integer(json, "mistake_cost", rival->tally.mistake_cost);
    json_real(json, "accuracy", accuracy_of(&rival->tally));
    json_object_end(json);
}

static void write_rivalry(const Rivalry *rivalry, Json *json)
{
    json_object(json, NULL);
    json_string(json, "game", rivalry->game->id);
    json_integer(json, "sittings", rivalry->sittings);
    json_integer(json, "matches", rivalry->matches);
    json_integer(json, "matches_drawn", rivalry->matches_drawn);
    json_integer(json, "matches_out_of_order", rivalry->matches_out_of_order);
    json_array(json, "players");
    for (int32_t seat = 0; seat < rivalry->count; seat++)
        write_rival(&rivalry->rivals[seat], json);
    json_array_end(json);
    json_object_end(json);
}

void rivalries_json(const Statistics *all, Json *json)
{
    json_array(json, "rivalries");
    for (size_t i = 0; i < all->rivalry_count; i++)
        write_rivalry(&all->rivalries[i], json);
    json_array_end(json);
}
