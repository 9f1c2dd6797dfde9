/* A player's progress, in words. */
#include "felt/blackjack/chart.h"
#include "felt/learn/drill.h"
#include "felt/learn/lesson.h"

enum { MOST_REPORTED = 10 };

static Topic topic_at(const Progress *progress, int32_t place)
{
    return progress_of(progress, TOPIC_HAND, chart_place_key(chart_place_at(place)).text);
}

Mastery progress_mastery(const Progress *progress)
{
    Mastery mastery = {.hands = CHART_PLACES};
    for (int32_t i = 0; i < CHART_PLACES; i++)
        mastery.mastered += topic_at(progress, i).streak >= MASTERING_STREAK;
    return mastery;
}

int32_t progress_most_missed(const Progress *progress, int32_t most, Buffer *out)
{
    int64_t misses[CHART_PLACES];
    for (int32_t i = 0; i < CHART_PLACES; i++) {
        const Topic topic = topic_at(progress, i);
        misses[i] = topic.streak < MASTERING_STREAK ? topic.misses : 0;
    }
    for (int32_t listed = 0;; listed++) {
        int32_t worst = 0;
        for (int32_t i = 0; i < CHART_PLACES; i++)
            worst = misses[i] > misses[worst] ? i : worst;
        if (listed == most || misses[worst] == 0)
            return listed;
        const ChartPlace at = chart_place_at(worst);
        buffer_line(
            out,
            PLURAL("%1$s against %2$s: %3$s miss", "%1$s against %2$s: %3$s misses", misses[worst]),
            chart_row_name(at.part, at.row).text, up_card_text(chart_value_at(at.column)),
            grouped(misses[worst]).text);
        misses[worst] = 0;
    }
}

void progress_report(const Progress *progress, Buffer *out)
{
    const Mastery mastery = progress_mastery(progress);
    int32_t done = 0;
    for (int32_t i = 0; i < lesson_count(); i++)
        done += lesson_is_done(progress, i);
    buffer_line(
        out, _("%1$s has done %2$d of %3$d lessons, and mastered %4$d of the chart's %5$d hands."),
        name_shown(progress->name.text).text, done, lesson_count(), mastery.mastered,
        mastery.hands);
    for (DrillId id = 0; id < DRILL_ID_COUNT; id++) {
        const Topic topic = progress_of(progress, TOPIC_DRILL, drill_named(id).name);
        if (topic.tries > 0)
            buffer_line(out, _("%1$s: %2$s right of %3$s."), _(drill_named(id).title),
                        grouped(topic.tries - topic.misses).text, grouped(topic.tries).text);
    }
    Buffer missed = {0};
    if (progress_most_missed(progress, MOST_REPORTED, &missed) > 0)
        buffer_add(out, "%s\n%s", _("The hands most missed:"), buffer_text(&missed));
    buffer_free(&missed);
}
