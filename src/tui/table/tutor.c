/* A lesson's part in the table's screen. */
#include "closing.h"
#include "felt/base/typed_line.h"
#include "scene.h"
#include "table_screen.h"

static void end_lesson(const TableScreen *table)
{
    Lesson *const lesson = table->tutor.lesson;
    const int32_t next = tutor_next_lesson(table);
    Closing closing = {
        .title = phrase(_("Lesson: %s"), lesson_at(lesson->index).title.text),
        .headline = _("LESSON DONE"),
        .celebrates = true,
        .marks.count = min32(lesson_count(), MOST_MARKS),
        .heading = _("What you now know"),
        .remark = phrase(_("Lessons are staged. In real play, the house wins in the long run.")),
        .problem = progress_take_problem(&lesson->progress),
        .view = table->playback.view,
        .opener = table->tutor.opener,
        .name = lesson->progress.name};
    int32_t done = 0;
    for (int32_t i = 0; i < closing.marks.count; i++) {
        closing.marks.at[i] = lesson_is_done(&lesson->progress, i) ? MARK_GOOD : MARK_TO_COME;
        done += closing.marks.at[i] == MARK_GOOD;
    }
    closing.summary = phrase(_("You have done %1$d of the %2$d lessons."), done, lesson_count());
    for (int32_t i = 0; i < lesson->learnt.count; i++)
        closing.rows[closing.row_count++] =
            (ClosingRow){.bullet = phrase("▸"), .text = lesson->learnt.at[i]};
    if (next >= 0) {
        closing.go_on = _("Next lesson");
        closing.where_to = phrase(_("The next is: %s."), lesson_at(next).title.text);
    }
    open_closing(table->screen.app, &closing);
}

void tutor_go_on(TableScreen *table)
{
    lesson_advance(table->tutor.lesson);
    table->tutor.has_pointed = false;
    table_say(table, TONE_BAD, "");
    if (table->tutor.lesson->step.kind == STEP_FINISHED)
        end_lesson(table);
}

void tutor_judge(TableScreen *table, Action action)
{
    Lesson *const lesson = table->tutor.lesson;
    Phrase why;
    if (!lesson_accepts(lesson, action, true, &why)) {
        table->tutor.has_pointed = false;
        table_say(table, TONE_GOLD, why.text);
        return;
    }
    session_play(table->session, lesson->step.move);
    table_note_move(&table->timing, lesson->step.move);
    tutor_go_on(table);
}

/* HOTKEY_NONE for a move that is made on the board. */
static Hotkey hotkey_for(const TableScreen *table, Action move)
{
    const View *const view = table->playback.view;
    if (table->tutor.is_on_board)
        return HOTKEY_NONE;
    if (move.verb == VERB_MAKE || (move.verb == VERB_BET && view->point_out != NULL))
        return view->typing_key;
    if (move.verb == VERB_BET)
        return HOTKEY_AMOUNT;
    for (const Hotkey *hotkey = view->buttons; *hotkey != HOTKEY_NONE; hotkey++)
        if (binding_of(*hotkey)->verb == (int32_t)move.verb)
            return *hotkey;
    return view->typing_key;
}

void tutor_point(TableScreen *table)
{
    const LessonStep *const step = &table->tutor.lesson->step;
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    if (table->tutor.has_pointed)
        return;
    table->tutor.has_pointed = true;
    table->tutor.is_on_board =
        step->kind == STEP_SHOWS && view->point_out != NULL && view->point_out(&scene, step->move);
    table->on_board = table->tutor.is_on_board;
    table->tutor.hides_focus = step->kind == STEP_ASKS;
    if (step->kind != STEP_SHOWS || table->on_board)
        return;
    const Hotkey hotkey = hotkey_for(table, step->move);
    if (hotkey == HOTKEY_NONE)
        return;
    if (buttons_find(&table->offered, hotkey) < 0)
        table->offered.at[max32(table->offered.count - 2, 0)] = hotkey;
    table->offered.chosen = buttons_find(&table->offered, hotkey);
}

int32_t tutor_next_lesson(const TableScreen *table)
{
    const Lesson *const lesson = table->tutor.lesson;
    const int32_t next = lesson->index + 1;
    return next < lesson_count() && lesson_at(next).game == table->playback.view->game ? next : -1;
}

static void draw_instruction(const TableScreen *table, Canvas prompt)
{
    const LessonStep *const step = &table->tutor.lesson->step;
    const Hotkey hotkey = step->kind == STEP_SHOWS ? hotkey_for(table, step->move) : HOTKEY_NONE;
    const bool is_typed = hotkey != HOTKEY_NONE && hotkey == table->playback.view->typing_key;
    const Phrase key = keymap_first(prompt.display->keymap, hotkey);
    int32_t end = 0;
    if (step->kind == STEP_TELLS) {
        draw_enter_button(prompt, _("Go on"));
    } else if (table->tutor.is_on_board && table->on_board) {
        draw_hint(
            prompt, ROW_BUTTONS, 0, HINT_ENTER,
            phrase(_("or a click puts %s on the lit spot"), money_text(step->move.amount).text)
                .text);
    } else if (is_typed || hotkey == HOTKEY_AMOUNT) {
        const Phrase words = is_typed ? command_as_shown(step->command.text)
                                      : phrase("%" PRId64, step->move.amount / DOLLAR);
        const Canvas button =
            draw_button(prompt, ROW_BUTTONS, 0, _(binding_of(hotkey)->label), key.text, true);
        canvas_hotkey(button, hotkey);
        canvas_text(prompt, ROW_BUTTONS, button.columns + 1, TONE_GOLD,
                    phrase(_("then type %s, and Enter"), words.text).text);
    } else {
        end = buttons_draw(&table->offered, NULL, prompt,
                           !table->on_board && !table->tutor.hides_focus);
    }
    draw_hotkey_right(prompt, ROW_BUTTONS, end, prompt.columns, HOTKEY_LEAVE, _("leave"));
}

void tutor_draw(const TableScreen *table, const Scene *scene, const Frame *frame)
{
    const Lesson *const lesson = table->tutor.lesson;
    const LessonStep *const step = &lesson->step;
    const View *const view = table->playback.view;
    const Phrase place = phrase(step->kind == STEP_ASKS && table_is_waiting(table)
                                    ? _("your move · step %1$d of %2$d")
                                    : _("step %1$d of %2$d"),
                                step->number, lesson->step_count);
    canvas_clear(frame->title);
    frame_title(frame, phrase(_("Lesson: %s"), lesson_at(lesson->index).title.text).text,
                (const char *const[]){table->tutor.aside != NULL ? table->tutor.aside : place.text},
                1);
    if (!table_is_waiting(table)) {
        frame_say(frame, TONE_TEXT, scene_news(view, scene, frame->prompt.columns).text, " ");
        draw_hint(frame->prompt, ROW_BUTTONS, 0, HINT_SPACE, _("skips"));
        return;
    }
    if (step->kind == STEP_SHOWS && view->draw_lights != NULL && !table->is_under_screen)
        view->draw_lights(scene, step->move, frame->board);
    const bool has_note = !phrase_is_empty(&table->note);
    frame_say(frame, has_note ? table->note_ink : TONE_STRONG,
              has_note ? table->note.text : step->text.text, "");
    if (!table->amount.active)
        draw_instruction(table, frame->prompt);
}
