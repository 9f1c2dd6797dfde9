#include "tutor.h"

#include "felt/base/console.h"
#include "felt/base/typed_line.h"

void tutor_welcome(const Lesson *lesson, Reply *reply)
{
    reply_note(reply, "lesson",
               phrase(_("Lesson %1$d of %2$d: %3$s. Type help for the commands, or quit to leave."),
                      lesson->index + 1, lesson_count(), lesson_at(lesson->index).title.text)
                   .text);
}

void tutor_answer(Lesson *lesson, Action action, Reply *reply)
{
    Phrase why;
    if (!lesson_accepts(lesson, action, false, &why)) {
        reply_refuse(reply, why.text);
        return;
    }
    session_play(lesson->session, lesson->step.move);
    lesson_advance(lesson);
}

static void say_end(Lesson *lesson, Reply *reply)
{
    const int32_t next = lesson_next(&lesson->progress, NULL, lesson->index + 1);
    Phrase text = lesson->step.text;
    if (next >= 0)
        phrase_then(&text, phrase(_("The next is 'felt lesson %s'."), lesson_at(next).name).text);
    reply_note(reply, "lesson-done", text.text);
    reply->is_last = true;
}

void tutor_speak(Lesson *lesson, Reply *reply)
{
    LessonStep *const step = &lesson->step;
    while (step->kind != STEP_FINISHED && !step->is_told) {
        step->is_told = true;
        reply_note(reply, "lesson", step->text.text);
        if (step->kind == STEP_TELLS)
            lesson_advance(lesson);
    }
    console_warn_lines(progress_take_problem(&lesson->progress).text);
    if (step->kind == STEP_FINISHED)
        say_end(lesson, reply);
    if (step->kind != STEP_SHOWS)
        return;
    reply_note_begin(reply, "instruction",
                     phrase(_("Type: %s"), command_as_shown(step->command.text).text).text);
    if (reply->as_json)
        json_string(&reply->json, "command", step->command.text);
    reply_note_end(reply);
}
