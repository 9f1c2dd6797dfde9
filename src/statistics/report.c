/* The report of the statistics. */
#include "felt/base/columns.h"
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "felt/statistics/statistics.h"
#include "felt/table/grade.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_COLUMNS = 16 };

typedef struct Report {
    const Statistics *all;
    ReportStyle style;
    Buffer *out;
} Report;

void report_heading(const Report *report, const char *text);

/* A long name gets a line of its own. */
Phrase report_name_cell(const char *name);

/* A line for each pair, in alphabetical order. */
void report_head_to_head(const Report *report);
void head_to_head_json(const Statistics *all, Json *json);

Phrase dice_heading(const Statistics *all);
double expected_rolls(const Statistics *all, int32_t total);
Phrase rivalry_heading(const Rivalry *rivalry);

/* A table for each rivalry. */
void report_rivalries(const Report *report);
void rivalries_json(const Statistics *all, Json *json);

/* All of it in sentences. */
void report_speak(const Report *report);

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

static void say(Buffer *out, Phrase sentence)
{
    buffer_add(out, "%s\n", sentence.text);
}

static void speak_chips(const char *name, const SeatTally *tally, Buffer *out)
{
    say(out, tally->net == 0
                 ? phrase(_("%s is even."), name)
                 : phrase(tally->net > 0 ? _("%1$s is up %2$s.") : _("%1$s is down %2$s."), name,
                          money_text(llabs(tally->net)).text));
    if (tally->rebuys > 0)
        say(out, phrase(PLURAL("%1$s bought in again %2$s time.",
                               "%1$s bought in again %2$s times.", tally->rebuys),
                        name, grouped(tally->rebuys).text));
}

static void speak_career(const Career *career, Buffer *out)
{
    const char *const name = career->player.name;
    const SeatTally *const tally = &career->tally;
    if (game_has(career->game, TRAIT_CHIPS))
        speak_chips(name, tally, out);
    else
        say(out,
            phrase(PLURAL("%1$s won %2$s match, lost %3$s and drew %4$s.",
                          "%1$s won %2$s matches, lost %3$s and drew %4$s.", tally->matches_won),
                   name, grouped(tally->matches_won).text, grouped(tally->matches_lost).text,
                   grouped(tally->matches_drawn).text));
    say(out, phrase(PLURAL("%1$s won %2$s time, lost %3$s and tied %4$s.",
                           "%1$s won %2$s times, lost %3$s and tied %4$s.", tally->won),
                    name, grouped(tally->won).text, grouped(tally->lost).text,
                    grouped(tally->tied).text));
    if (tally->won > 0 || tally->lost > 0)
        say(out, phrase(_("The longest runs were %1$s won and %2$s lost."),
                        grouped(tally->best_streak).text, grouped(tally->worst_streak).text));
    if (tally->decisions > 0)
        say(out, phrase(PLURAL("%1$s was right in %2$s of %3$s decision.",
                               "%1$s was right in %2$s of %3$s decisions.", tally->decisions),
                        name, accuracy_text(tally).text, grouped(tally->decisions).text));
    if (tally->mistakes > 0)
        say(out, phrase(_("Mistakes cost %s."), cost_text(career->game, tally->mistake_cost).text));
}

static void speak_table(const Report *report, const Game *game)
{
    int32_t spoken = 0;
    for (size_t i = 0; i < report->all->career_count; i++) {
        if (report->all->careers[i].game != game)
            continue;
        if (spoken++ == 0)
            report_heading(report, as_sentence(_(game->title)).text);
        speak_career(&report->all->careers[i], report->out);
    }
}

static void speak_rival(const Rival *rival, Buffer *out)
{
    const SeatTally *const tally = &rival->tally;
    const Phrase rounds =
        phrase(PLURAL("%s round", "%s rounds", tally->won), grouped(tally->won).text);
    /* TRANSLATORS: %3$s is such as "7 rounds". */
    say(out, phrase(PLURAL("%1$s won %2$s match and %3$s.", "%1$s won %2$s matches and %3$s.",
                           tally->matches_won),
                    rival->player.name, grouped(tally->matches_won).text, rounds.text));
    if (rival->best.most > 0)
        say(out, phrase(_("The streak is now %1$s, and the best was %2$s."),
                        streak_text(rival->present).text, streak_text(rival->best).text));
    if (tally->decisions > 0)
        say(out, phrase(_("Accuracy is %s."), accuracy_text(tally).text));
}

/* Whoever has won the most matches comes first. This says all that "Head to head" would. */
static void speak_rivalry(const Report *report, const Rivalry *rivalry)
{
    int32_t leader = 0;
    for (int32_t seat = 1; seat < rivalry->count; seat++)
        if (rivalry->rivals[seat].tally.matches_won > rivalry->rivals[leader].tally.matches_won)
            leader = seat;
    report_heading(report, as_sentence(rivalry_heading(rivalry).text).text);
    for (int32_t i = 0; i < rivalry->count; i++)
        speak_rival(&rivalry->rivals[(leader + i) % rivalry->count], report->out);
    const Phrase caveat = rivalry_caveat(rivalry);
    if (!phrase_is_empty(&caveat))
        say(report->out, caveat);
}

static void speak_dice(const Report *report)
{
    const Statistics *const all = report->all;
    if (tally_roll_count(all->rolls) == 0)
        return;
    report_heading(report, as_sentence(dice_heading(all).text).text);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        say(report->out,
            phrase(PLURAL("%1$d came %2$s time; the odds say %3$.1f.",
                          "%1$d came %2$s times; the odds say %3$.1f.", all->rolls[total]),
                   total, grouped(all->rolls[total]).text, expected_rolls(all, total)));
}

void report_speak(const Report *report)
{
    for (int32_t i = 0; i < registry_count(); i++)
        speak_table(report, registry_at(i));
    for (size_t i = 0; i < report->all->rivalry_count; i++)
        speak_rivalry(report, &report->all->rivalries[i]);
    speak_dice(report);
}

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

/* The names are in alphabetical order. */
typedef struct Meeting {
    const Rivalry *rivalry;
    const Rival *sides[2];
} Meeting;

static int compare_meetings(const void *a, const void *b)
{
    const Meeting *const one = a;
    const Meeting *const other = b;
    for (int32_t side = 0; side < 2; side++) {
        const int32_t by_name =
            strcasecmp(one->sides[side]->player.given, other->sides[side]->player.given);
        if (by_name != 0)
            return by_name;
    }
    return strcmp(one->rivalry->game->id, other->rivalry->game->id);
}

/* They end with one that has no rivalry, and are released with free(). */
static Meeting *list_meetings(const Statistics *all)
{
    Meeting *const meetings = allocate((all->rivalry_count + 1) * sizeof(Meeting));
    size_t count = 0;
    for (size_t i = 0; i < all->rivalry_count; i++) {
        const Rival *const rivals = all->rivalries[i].rivals;
        const int32_t first = strcasecmp(rivals[0].player.given, rivals[1].player.given) > 0;
        if (all->rivalries[i].count == 2)
            meetings[count++] = (Meeting){&all->rivalries[i], {&rivals[first], &rivals[1 - first]}};
    }
    qsort(meetings, count, sizeof(Meeting), compare_meetings);
    return meetings;
}

static Phrase score_text(int64_t first, int64_t second)
{
    return phrase("%" PRId64 " : %" PRId64, first, second);
}

static Phrase meeting_text(const Meeting *meeting)
{
    const Rivalry *const rivalry = meeting->rivalry;
    const Rival *const *const sides = meeting->sides;
    const Phrase first = text_clipped(sides[0]->player.name, NAME_COLUMNS);
    const Phrase second = text_clipped(sides[1]->player.name, NAME_COLUMNS);
    const Phrase matches = score_text(sides[0]->tally.matches_won, sides[1]->tally.matches_won);
    const Phrase rounds = score_text(sides[0]->tally.won, sides[1]->tally.won);
    if (rivalry->matches_drawn <= 0)
        return phrase(_("%1$s v %2$s at %3$s: matches %4$s, rounds %5$s"), first.text, second.text,
                      _(rivalry->game->title), matches.text, rounds.text);
    return phrase(PLURAL("%1$s v %2$s at %3$s: matches %4$s, rounds %5$s, %6$s draw",
                         "%1$s v %2$s at %3$s: matches %4$s, rounds %5$s, %6$s draws",
                         rivalry->matches_drawn),
                  first.text, second.text, _(rivalry->game->title), matches.text, rounds.text,
                  grouped(rivalry->matches_drawn).text);
}

void report_head_to_head(const Report *report)
{
    Meeting *const meetings = list_meetings(report->all);
    if (meetings[0].rivalry != NULL)
        report_heading(report, _("Head to head"));
    for (const Meeting *meeting = meetings; meeting->rivalry != NULL; meeting++)
        buffer_add(report->out, "  %s\n", meeting_text(meeting).text);
    free(meetings);
}

static void write_meeting(const Meeting *meeting, Json *json)
{
    json_object(json, NULL);
    json_string(json, "game", meeting->rivalry->game->id);
    json_array(json, "players");
    for (int32_t side = 0; side < 2; side++) {
        json_object(json, NULL);
        json_string(json, "name", meeting->sides[side]->player.given);
        json_integer(json, "won", meeting->sides[side]->tally.won);
        json_integer(json, "matches_won", meeting->sides[side]->tally.matches_won);
        json_object_end(json);
    }
    json_array_end(json);
    json_integer(json, "matches_drawn", meeting->rivalry->matches_drawn);
    json_object_end(json);
}

void head_to_head_json(const Statistics *all, Json *json)
{
    Meeting *const meetings = list_meetings(all);
    json_array(json, "head_to_head");
    for (const Meeting *meeting = meetings; meeting->rivalry != NULL; meeting++)
        write_meeting(meeting, json);
    json_array_end(json);
    free(meetings);
}
