#include "drill.h"

#include "felt/base/typed_line.h"
#include "scene.h"

#include <string.h>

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
        return draw_enter_button(prompt,
                                 self->set.answered == SET_SIZE ? _("See the grade") : _("Go on"));
    if (self->shown.moves != 0)
        return buttons_draw(&self->buttons, NULL, prompt, true);
    const int32_t end = canvas_text(prompt, ROW_BUTTONS, 0, TONE_GOLD, _("Type the number:")) + 1;
    field_draw(&self->answer, canvas_part(prompt, (Rect){ROW_BUTTONS, end, 1, ANSWER_COLUMNS}));
    return draw_hint(prompt, ROW_BUTTONS, end + ANSWER_COLUMNS + 1, HINT_ENTER, _("answer"));
}

static Phrase chosen_seed_text(const Drill *drill)
{
    return drill->setup.seed_is_drawn ? phrase_empty() : seed_text(&drill->setup);
}

Panel drill_draw_around(const DrillScreen *self, const Frame *frame, Hotkey more, const char *label)
{
    const Drill *const drill = self->drill;
    const Canvas prompt = frame->prompt;
    const Phrase seed = chosen_seed_text(drill);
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
    const DrillSet *const set = &self->set;
    panel_heading(&panel, phrase(_("Set %d"), set->number).text);
    draw_marks(panel.canvas, panel.row++, &set->marks);
    canvas_centred(
        panel.canvas, panel.row++, TONE_DIM,
        phrase(_("question %1$d of %2$d"), set->answered + !self->explains, SET_SIZE).text);
    return panel;
}

static void draw(Screen *screen, const Frame *frame)
{
    drill_draw_board((DrillScreen *)screen, frame);
    drill_draw_around((DrillScreen *)screen, frame, HOTKEY_NONE, "");
}

/* The set. */

static void begin_set(DrillSet *set)
{
    *set = (DrillSet){.number = set->number + 1, .marks.count = SET_SIZE};
}

static void note_answer(DrillSet *set, const DrillQuestion *question, const DrillVerdict *verdict)
{
    set->marks.at[set->answered++] = verdict->is_right ? MARK_GOOD : MARK_MISSED;
    if (!verdict->is_right)
        set->misses[set->miss_count++] =
            (ClosingRow){phrase("%2d)", set->answered), question->brief, verdict->best_label};
}

static void show_grade(DrillScreen *self)
{
    static const struct {
        int32_t most_misses;
        const char *name;
        bool celebrates;
    } grades[] = {{0, N_("PERFECT!"), true},
                  {1, N_("EXCELLENT"), true},
                  {3, N_("GOOD WORK"), true},
                  {5, N_("ON THE WAY"), false},
                  {SET_SIZE, N_("KEEP AT IT"), false}};
    DrillSet *const set = &self->set;
    const Drill *const drill = self->drill;
    int32_t grade = 0;
    while (set->miss_count > grades[grade].most_misses)
        grade++;
    const Phrase score = phrase(_("%1$s right of %2$s."), grouped(SET_SIZE - set->miss_count).text,
                                grouped(SET_SIZE).text);
    Closing closing = {
        .title = phrase("%s", _(drill->kind->title)),
        .fact = chosen_seed_text(drill),
        .headline = _(grades[grade].name),
        .celebrates = grades[grade].celebrates,
        .marks = set->marks,
        .summary =
            set->number == 1
                ? score
                : sentences(score.text, phrase(_("In all: %s"), drill_score_text(drill).text).text),
        .heading = _("What you missed, and the right answers"),
        .row_count = set->miss_count,
        .remark = drill->setup.seed_is_drawn
                      ? phrase(_("These questions came from %s."), seed_text(&drill->setup).text)
                      : phrase_empty(),
        .problem = self->screen.app->aside,
        .go_on = _("Another set"),
        .where_to = phrase(_("Ten more questions.")),
        .view = self->playback.view,
        .opener = self->opener,
        .name = drill->progress.name};
    memcpy(closing.rows, set->misses, sizeof set->misses);
    self->screen.app->aside = phrase_empty();
    set->is_graded = true;
    open_closing(self->screen.app, &closing);
}

/* Keys. */

static void show_question(DrillScreen *self)
{
    const DrillQuestion *const question = &self->drill->question;
    const View *const view = self->playback.view;
    self->set.marks.at[self->set.answered] = MARK_NOW;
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

static void go_on(DrillScreen *self)
{
    if (self->set.is_graded)
        begin_set(&self->set);
    (self->set.answered == SET_SIZE ? show_grade : show_question)(self);
}

static void take_verdict(DrillScreen *self, bool is_answer, const DrillVerdict *verdict)
{
    const Phrase problem = progress_take_problem(&self->drill->progress);
    self->note = verdict->text;
    self->note_ink = !is_answer ? TONE_BAD : verdict->is_right ? TONE_GOOD : TONE_GOLD;
    if (!phrase_is_empty(&problem))
        self->screen.app->aside = problem;
    if (!is_answer)
        return;
    note_answer(&self->set, &self->shown, verdict);
    self->explains = true;
    if (verdict->is_right)
        go_on(self);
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
    if (!field_press(&self->answer, press.key))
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
        go_on(self);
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
    begin_set(&self->set);
    show_question(self);
    return self;
}

void open_drill(App *app, const View *view, Drill *drill, TableOpener opener)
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
    ((DrillScreen *)app->top)->opener = opener;
}
