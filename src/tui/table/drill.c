#include "drill.h"

#include "felt/base/typed_line.h"
#include "scene.h"

/* Drawing. */

enum { ANSWER_COLUMNS = 12 };

void drill_draw_board(const DrillScreen *self, const Frame *frame)
{
    Scene scene = playback_scene(&self->playback);
    scene.watching = scene.board_focus = true;
    draw_felt(self->playback.view, &scene, frame);
}

/* Returns the column after it. */
static int32_t draw_answer(const DrillScreen *self, Canvas prompt)
{
    if (self->explains)
        return draw_enter_button(prompt, _("Go on"));
    if (self->shown.moves != 0)
        return buttons_draw(&self->buttons, NULL, prompt, true);
    const int32_t end = canvas_text(prompt, ROW_BUTTONS, 0, TONE_GOLD, _("Type the number:")) + 1;
    field_draw(&self->answer, canvas_part(prompt, (Rect){ROW_BUTTONS, end, 1, ANSWER_COLUMNS}));
    return draw_hint(prompt, ROW_BUTTONS, end + ANSWER_COLUMNS + 1, HINT_ENTER, _("answer"));
}

Panel drill_draw_around(const DrillScreen *self, const Frame *frame, Hotkey more, const char *label)
{
    const Drill *const drill = self->drill;
    const Canvas prompt = frame->prompt;
    const Phrase seed = phrase(_("seed %s"), phrase("%" PRIu64, drill->setup.seed).text);
    frame_title(frame, _(drill->kind->title), (const char *const[]){seed.text}, 1);
    frame_say(frame, self->note_ink, self->note.text,
              self->prelude != NULL ? self->prelude
              : self->explains      ? ""
                                    : self->shown.text.text);
    const int32_t end = self->prelude == NULL ? draw_answer(self, prompt) : 0;
    const int32_t right =
        draw_hotkey_right(prompt, ROW_BUTTONS, end, prompt.columns, HOTKEY_LEAVE, _("leave"));
    if (more != HOTKEY_NONE)
        draw_hotkey_right(prompt, ROW_BUTTONS, end, right, more, label);
    Panel panel = {.canvas = frame->panel};
    panel_heading(&panel, _("Score"));
    panel_row(&panel, TONE_DIM, C_("answers", "right"), TONE_STRONG,
              phrase("%" PRId64 " / %" PRId64, drill->right, drill->asked).text);
    panel_row(&panel, TONE_DIM, _("in a row"), TONE_TEXT, grouped(drill->streak).text);
    return panel;
}

static void draw(Screen *screen, const Frame *frame)
{
    drill_draw_board((DrillScreen *)screen, frame);
    drill_draw_around((DrillScreen *)screen, frame, HOTKEY_NONE, "");
}

/* Keys. */

static void show_question(DrillScreen *self)
{
    const DrillQuestion *const question = &self->drill->question;
    const View *const view = self->playback.view;
    self->shown = *question;
    self->shown_number++;
    self->explains = false;
    playback_rewind(&self->playback);
    for (int32_t i = 0; i < question->action_count; i++)
        playback_skip(&self->playback, question->actions[i]);
    const Scene scene = playback_scene(&self->playback);
    for (int32_t i = 0; i < question->action_count && view->point_out != NULL; i++)
        view->point_out(&scene, question->actions[i]);
    self->buttons = (Buttons){0};
    for (const Hotkey *hotkey = view->buttons; *hotkey != HOTKEY_NONE; hotkey++)
        if (verbs_have(question->moves, (Verb)binding_of(*hotkey)->verb))
            self->buttons.at[self->buttons.count++] = *hotkey;
    field_begin(&self->answer, "");
}

static void take_verdict(DrillScreen *self, bool is_answer, const DrillVerdict *verdict)
{
    const Phrase problem = progress_take_problem(&self->drill->progress);
    self->note = verdict->text;
    self->note_ink = !is_answer ? TONE_BAD : verdict->is_right ? TONE_GOOD : TONE_GOLD;
    if (!phrase_is_empty(&problem))
        self->screen.app->aside = problem;
    if (is_answer && verdict->is_right)
        show_question(self);
    else if (is_answer)
        self->explains = true;
}

/* A key may stand for two moves, and then the one that can be made is meant. */
static Hotkey move_pressed(const DrillScreen *self, Press press)
{
    Hotkey found = key_confirms(press.key) ? buttons_chosen(&self->buttons) : HOTKEY_NONE;
    for (const Hotkey *hotkey = self->playback.view->buttons; *hotkey != HOTKEY_NONE; hotkey++) {
        const int32_t verb = binding_of(*hotkey)->verb;
        if (verb != NO_VERB && verb_has_seat((Verb)verb) &&
            pressed(&self->screen, press, *hotkey) &&
            (found == HOTKEY_NONE || verbs_have(self->shown.moves, (Verb)verb)))
            found = *hotkey;
    }
    return found;
}

static void press_for_move(DrillScreen *self, Press press)
{
    const Hotkey hotkey = move_pressed(self, press);
    DrillVerdict verdict;
    if (key_is_arrow(press.key))
        buttons_steer(&self->buttons, press.key);
    else if (hotkey == HOTKEY_NONE)
        self->screen.app->aside = unknown_key_text(&self->screen, press.key);
    else if (press_is_second_tap(press))
        self->screen.app->aside =
            phrase("%s", _("A double tap counts once. Press it again if you meant it."));
    else
        take_verdict(self, drill_answer_move(self->drill, (Verb)binding_of(hotkey)->verb, &verdict),
                     &verdict);
}

static void press_for_number(DrillScreen *self, Press press)
{
    if (field_press(&self->answer, press.key) != FIELD_ENTERED)
        return;
    Phrase typed = command_in_english(self->answer.text.text);
    const Words words = words_split(typed.text);
    DrillVerdict verdict;
    field_begin(&self->answer, "");
    take_verdict(self, drill_answer_words(self->drill, &words, &verdict), &verdict);
}

void drill_press(Screen *screen, Press press)
{
    DrillScreen *const self = (DrillScreen *)screen;
    if (pressed_back(screen, press) && !press.pasted) {
        screen_close(screen);
    } else if (self->prelude == NULL && !self->explains) {
        (self->shown.moves != 0 ? press_for_move : press_for_number)(self, press);
    } else if (self->explains && key_confirms(press.key) && !press_is_second_tap(press)) {
        self->note = phrase_empty();
        show_question(self);
    }
}

int64_t drill_wake(Screen *screen, int64_t now)
{
    const DrillScreen *const self = (DrillScreen *)screen;
    (void)now;
    screen->takes_text = self->prelude == NULL && !self->explains && self->shown.moves == 0;
    return NEVER;
}

void drill_screen_close(Screen *screen)
{
    DrillScreen *const self = (DrillScreen *)screen;
    playback_close(&self->playback);
    drill_close(self->drill);
}

void *drill_screen_open(App *app, const ScreenKind *kind, size_t size, const View *view,
                        Drill *drill)
{
    DrillScreen *const self = app_open(app, kind, size);
    self->drill = drill;
    self->note = progress_take_problem(&drill->progress);
    self->note_ink = TONE_BAD;
    playback_open(&self->playback, view, &drill->setup, SPEED_OFF);
    show_question(self);
    return self;
}

void open_drill(App *app, const View *view, Drill *drill)
{
    static const ScreenKind kind = {.has_panel = true,
                                    .draw = draw,
                                    .press = drill_press,
                                    .wake = drill_wake,
                                    .close = drill_screen_close};
    if (view->open_drill != NULL)
        view->open_drill(app, view, drill);
    else
        drill_screen_open(app, &kind, sizeof(DrillScreen), view, drill);
}
