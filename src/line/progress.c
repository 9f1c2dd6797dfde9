/* What there is to learn, and how far a player has got. */
#include "felt/base/columns.h"
#include "felt/base/console.h"
#include "felt/base/typed_line.h"
#include "felt/learn/lesson.h"
#include "felt/line/line.h"
#include "felt/line/speech.h"

static Progress open_progress(const Options *options)
{
    Progress progress = progress_open(learner_name(&options->setup.seats), false);
    console_warn_lines(progress_take_problem(&progress).text);
    return progress;
}

static void write_progress(const Progress *progress, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_string(&json, "name", progress->name.text);
    json_array(&json, "lessons");
    for (int32_t i = 0; i < lesson_count(); i++) {
        json_object(&json, NULL);
        json_string(&json, "name", lesson_at(i).name);
        json_string(&json, "title", lesson_at(i).title.text);
        json_string(&json, "game", lesson_at(i).game->id);
        json_bool(&json, "done", lesson_is_done(progress, i));
        json_object_end(&json);
    }
    json_array_end(&json);
    for (TopicKind kind = TOPIC_DRILL; kind <= TOPIC_HAND; kind++) {
        json_object(&json, kind == TOPIC_DRILL ? "drills" : "hands");
        for (size_t i = 0; i < progress->topics.count; i++) {
            const Topic *const topic = &progress->topics.at[i];
            if (topic->kind != kind)
                continue;
            json_object(&json, topic->key);
            json_integer(&json, "tries", topic->tries);
            json_integer(&json, "misses", topic->misses);
            json_integer(&json, "streak", topic->streak);
            json_object_end(&json);
        }
        json_object_end(&json);
    }
    json_line_end(&json);
}

static void list_lessons(const Progress *progress, bool is_spoken, Buffer *out)
{
    Columns table = {.widths = {-14, -18, -1}};
    const int32_t next = lesson_next(progress, NULL, 0);
    for (int32_t i = 0; i < lesson_count(); i++) {
        const LessonName lesson = lesson_at(i);
        const char *const format = lesson_is_done(progress, i) ? _("%s (done)")
                                   : i == next                 ? _("%s (next)")
                                                               : "%s";
        buffer_add(is_spoken ? out : &table.rows,
                   is_spoken ? C_("a lesson, its table and its title", "%1$s (%2$s): %3$s\n")
                             : "%s\t%s\t%s\n",
                   lesson.name, _(lesson.game->title), phrase(format, lesson.title.text).text);
    }
    columns_finish(&table, out);
}

static void tell_progress(const Progress *progress, Buffer *out)
{
    progress_report(progress, out);
    for (DrillId id = 0; id < DRILL_ID_COUNT; id++)
        buffer_add(out, C_("a name and its meaning", "%1$s: %2$s\n"),
                   command_as_shown(phrase("drill %s", drill_named(id).name).text).text,
                   _(drill_named(id).blurb));
}

static ExitStatus report(const Options *options, bool of_lessons)
{
    Progress progress = open_progress(options);
    Buffer out = {0};
    if (options->json)
        write_progress(&progress, &out);
    else if (of_lessons)
        list_lessons(&progress, options->plain, &out);
    else
        tell_progress(&progress, &out);
    progress_close(&progress);
    if (options->plain && !options->json)
        make_speakable(&out);
    return console_finish(&out);
}

ExitStatus line_list_lessons(const Options *options)
{
    return report(options, true);
}

ExitStatus line_report_progress(const Options *options)
{
    return report(options, false);
}
