/* The report of what there is to learn, and of how far a player has got. */
#include "felt/base/console.h"
#include "felt/base/typed_line.h"
#include "felt/learn/lesson.h"
#include "felt/line/line.h"
#include "felt/report/report.h"

static void add_lessons(Report *report, const Progress *progress, bool are_listed)
{
    const int32_t next = lesson_next(progress, NULL, 0);
    report_array(report, "lessons");
    for (int32_t i = 0; i < lesson_count(); i++) {
        const LessonInfo lesson = lesson_at(i);
        const bool is_done = lesson_is_done(progress, i);
        const char *const form = is_done ? _("%s (done)") : i == next ? _("%s (next)") : "%s";
        report_row_if(report, are_listed,
                      C_("a lesson, its table and its title", "%1$s (%2$s): %3$s\n"));
        report_text(report, COLUMN("name", "", -14), lesson.name);
        report_text(report, KEY("title"), lesson.title.text);
        report_name(report, COLUMN("game", "", -18), lesson.game->id, _(lesson.game->title));
        report_text(report, COLUMN(NULL, "", -1), phrase(form, lesson.title.text).text);
        report_flag(report, KEY("done"), is_done);
    }
    report_end(report);
}

static void add_topics(Report *report, const Progress *progress, const char *key, TopicKind kind)
{
    report_object(report, key);
    for (size_t i = 0; i < progress->topics.count; i++) {
        const Topic *const topic = &progress->topics.at[i];
        if (topic->kind != kind)
            continue;
        report_object(report, topic->key);
        report_count(report, KEY("tries"), topic->tries);
        report_count(report, KEY("misses"), topic->misses);
        report_count(report, KEY("streak"), topic->streak);
        report_end(report);
    }
    report_end(report);
}

static void add_drills(Report *report, const Progress *progress)
{
    Buffer review = {0};
    progress_report(progress, &review);
    report_line(report, "%s", buffer_text(&review));
    buffer_free(&review);
    for (int32_t i = 0; i < drill_count(); i++)
        report_line(report, C_("a name and its meaning", "%1$s: %2$s\n"),
                    command_as_shown(phrase("drill %s", drill_at(i)->name).text).text,
                    _(drill_at(i)->blurb));
}

/* JSON is the same for lessons and for drills. */
static ExitStatus print_progress(const Options *options, bool of_lessons)
{
    Progress progress = progress_open(learner_name(&options->setup.seats), false);
    console_warn_lines(progress_take_problem(&progress).text);
    Report report = {0};
    report_text(&report, KEY("name"), progress.name.text);
    add_lessons(&report, &progress, of_lessons);
    add_topics(&report, &progress, "drills", TOPIC_DRILL);
    add_topics(&report, &progress, "hands", TOPIC_HAND);
    if (!of_lessons)
        add_drills(&report, &progress);
    progress_close(&progress);
    return report_print(&report, report_style(options->json, options->plain));
}

ExitStatus line_list_lessons(const Options *options)
{
    return print_progress(options, true);
}

ExitStatus line_report_progress(const Options *options)
{
    return print_progress(options, false);
}
