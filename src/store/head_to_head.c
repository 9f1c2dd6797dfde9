/* The statistics' short list of the rivalries of two. */
#include "felt/base/text.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
