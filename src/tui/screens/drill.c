/* The screen of a drill. */
#include "felt/learn/drill.h"
#include "felt/base/typed_line.h"
#include "felt/blackjack/hotkeys.h"
#include "screens.h"
#include "tui/blackjack/views.h"
#include "tui/kit/field.h"
#include "tui/table/playback.h"
#include "tui/table/scene.h"

typedef enum DrillStage {
    DRILL_IS_READY, /* To show the cards that are to be counted. */
    DRILL_FLASHES,
    DRILL_ASKS,
    DRILL_EXPLAINS, /* A miss, whose question is still on the table. */
} DrillStage;

typedef struct DrillScreen {
    Screen screen;
    Drill *drill;
    DrillQuestion shown;
    DrillStage stage;
    Playback playback;
    int32_t flash;
    int64_t flash_due; /* When the next comes; 0 before this one has been timed. */
    bool is_between;   /* Two flashes, so that two like cards are seen to be two. */
    Buttons buttons;
    Field answer;
    Phrase note;
    Tone note_ink;
} DrillScreen;

/* Drawing. */

enum { ANSWER_COLUMNS = 12 };

static void draw_mastery(const Progress *progress, Panel *panel)
{
    const Mastery mastery = progress_mastery(progress);
    Buffer missed = {0};
    panel_heading(panel, _("The chart"));
    panel_row(panel, TONE_DIM, _("mastered"), TONE_TEXT,
              phrase("%d / %d", mastery.mastered, mastery.hands).text);
    draw_bar(panel->canvas, panel->row++, 0, panel->canvas.columns,
             (double)mastery.mastered / mastery.hands, TONE_GOOD);
    if (progress_most_missed(progress, (panel_rows_left(panel) - 2) / 2, &missed) > 0) {
        panel_heading(panel, _("Most missed"));
        panel_text(panel, TONE_TEXT, buffer_text(&missed));
    }
    buffer_free(&missed);
}

static void draw_panel(const DrillScreen *self, Panel *panel)
{
    const Drill *const drill = self->drill;
    const Options *const options = &self->screen.app->options;
    panel_heading(panel, _("Score"));
    panel_row(panel, TONE_DIM, C_("answers", "right"), TONE_STRONG,
              phrase("%" PRId64 " / %" PRId64, drill->right, drill->asked).text);
    panel_row(panel, TONE_DIM, _("in a row"), TONE_TEXT, grouped(drill->streak).text);
    if (drill->id == DRILL_STRATEGY)
        draw_mastery(&drill->progress, panel);
    if (drill->id != DRILL_COUNT)
        return;
    panel_heading(panel, _("Cards"));
    panel_row(panel, TONE_GOLD, "←→", TONE_TEXT,
              option_label_text(options_find("dealing", USE_DRILL, NULL), options).text);
    panel_row(panel, TONE_GOLD, "↑↓", TONE_TEXT, phrase(_("%d a minute"), options->pace).text);
    panel_heading(panel, _("Hi-Lo"));
    panel_row(panel, TONE_DIM, _("2 to 6"), TONE_GOOD, "+1");
    panel_row(panel, TONE_DIM, _("7 to 9"), TONE_TEXT, "0");
    panel_row(panel, TONE_DIM, _("tens and aces"), TONE_BAD, "-1");
    panel_heading(panel, _("True count"));
    panel_text(panel, TONE_DIM, _("The running count, divided by the decks left, rounded down."));
}

static void draw_count(const DrillScreen *self, const Frame *frame)
{
    const Canvas board = frame->board;
    frame_caption(frame, decks_text(self->shown.shoe_size / DECK_SIZE).text);
    if (self->shown.discards > 0) {
        draw_judged_tray(board, &self->shown);
    } else if (self->stage != DRILL_FLASHES) {
        Flash back = {.hand_count = 1, .hands = {{.count = 1, .cards = {CARD_HIDDEN}}}};
        draw_flash(board, &back);
    } else if (!self->is_between) {
        const Flash flash =
            question_flash(&self->shown, self->screen.app->options.dealing, self->flash);
        draw_flash(board, &flash);
    }
}

static const char *question_of(const DrillScreen *self)
{
    switch (self->stage) {
    case DRILL_IS_READY:
        return self->shown.is_new_shoe
                   ? _("Fresh cards: count from 0 as two rounds go by, and then give the total.")
                   : _("The same shoe: go on from your running count.");
    case DRILL_FLASHES: return _("Keep the count…");
    case DRILL_ASKS: return self->shown.text.text;
    default: return "";
    }
}

static void draw_keys(const DrillScreen *self, const Frame *frame)
{
    const Canvas prompt = frame->prompt;
    int32_t end = 0;
    if (self->stage == DRILL_IS_READY || self->stage == DRILL_EXPLAINS) {
        end = draw_enter_button(prompt, self->stage == DRILL_IS_READY ? _("Deal") : _("Go on"));
    } else if (self->shown.moves != 0) {
        end = buttons_draw(&self->buttons, NULL, prompt, true);
    } else if (self->stage == DRILL_ASKS) {
        end = canvas_text(prompt, ROW_BUTTONS, 0, TONE_GOLD, _("Type the number:")) + 1;
        field_draw(&self->answer, canvas_part(prompt, (Rect){ROW_BUTTONS, end, 1, ANSWER_COLUMNS}));
        end = draw_hint(prompt, ROW_BUTTONS, end + ANSWER_COLUMNS + 1, HINT_ENTER, _("answer"));
    }
    const int32_t right =
        draw_hotkey_right(prompt, ROW_BUTTONS, end, prompt.columns, HOTKEY_LEAVE, _("leave"));
    if (self->drill->id == DRILL_STRATEGY)
        draw_hotkey_right(prompt, ROW_BUTTONS, end, right, HOTKEY_CHART, _("chart"));
}

static void draw(Screen *screen, const Frame *frame)
{
    const DrillScreen *const self = (DrillScreen *)screen;
    const Drill *const drill = self->drill;
    Scene scene = playback_scene(&self->playback);
    scene.watching = scene.board_focus = true;
    if (drill->id == DRILL_COUNT)
        draw_count(self, frame);
    else
        draw_felt(self->playback.view, &scene, frame);
    frame_title(frame, _(drill_named(drill->id).title),
                (const char *const[]){
                    phrase(_("seed %s"), phrase("%" PRIu64, drill->setup.seed).text).text},
                1);
    draw_panel(self, &(Panel){.canvas = frame->panel});
    frame_say(frame, self->note_ink, self->note.text, question_of(self));
    draw_keys(self, frame);
}

/* Keys and time. */

enum { MINUTE_MS = 60000, BETWEEN_FLASHES_MS = 60 };

static void show_question(DrillScreen *self)
{
    const DrillQuestion *const question = &self->drill->question;
    const View *const view = self->playback.view;
    self->shown = *question;
    self->stage = question->round_count > 0 ? DRILL_IS_READY : DRILL_ASKS;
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
        self->stage = DRILL_EXPLAINS;
}

static void press_for_move(DrillScreen *self, Press press)
{
    Hotkey hotkey = key_confirms(press.key) ? buttons_chosen(&self->buttons) : HOTKEY_NONE;
    DrillVerdict verdict;
    const Bindings moves = bindings_in(self->playback.view->game, PLACE_BLACKJACK_HAND);
    for (int32_t i = 0; i < moves.count; i++)
        if (moves.at[i]->verb >= VERB_HIT && moves.at[i]->verb != NO_VERB &&
            pressed(&self->screen, press, moves.at[i]->hotkey))
            hotkey = moves.at[i]->hotkey;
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

/* False for a key that is not an arrow. */
static bool steer_count(DrillScreen *self, Key key)
{
    Options *const options = &self->screen.app->options;
    if (key_vertical(key) != 0)
        option_step(options_find("pace", USE_DRILL, NULL), -key_vertical(key), options);
    if (key_horizontal(key) != 0 && self->stage != DRILL_FLASHES)
        option_step(options_find("dealing", USE_DRILL, NULL), key_horizontal(key), options);
    return key_is_arrow(key);
}

static void press(Screen *screen, Press press)
{
    DrillScreen *const self = (DrillScreen *)screen;
    if (pressed_back(screen, press) && !press.pasted) {
        screen_close(screen);
    } else if (self->drill->id == DRILL_STRATEGY && pressed(screen, press, HOTKEY_CHART)) {
        open_mastery_chart(screen->app, &self->drill->setup, &self->drill->progress);
    } else if (self->drill->id == DRILL_COUNT && steer_count(self, press.key)) {
        return;
    } else if (self->stage == DRILL_ASKS) {
        (self->shown.moves != 0 ? press_for_move : press_for_number)(self, press);
    } else if (self->stage != DRILL_FLASHES && key_confirms(press.key) &&
               !press_is_second_tap(press)) {
        self->note = phrase_empty();
        self->flash = 0;
        self->flash_due = 0;
        if (self->stage == DRILL_EXPLAINS)
            show_question(self);
        else
            self->stage = DRILL_FLASHES;
    }
}

static int64_t wake(Screen *screen, int64_t now)
{
    DrillScreen *const self = (DrillScreen *)screen;
    const Options *const options = &screen->app->options;
    if (self->stage == DRILL_FLASHES && now >= self->flash_due) {
        self->flash += self->flash_due != 0;
        const Flash flash = question_flash(&self->shown, options->dealing, self->flash);
        int32_t cards = 0;
        for (int32_t i = 0; i < flash.hand_count; i++)
            cards += flash.hands[i].count;
        self->flash_due = now + (int64_t)cards * MINUTE_MS / options->pace;
        self->stage = cards > 0 ? DRILL_FLASHES : DRILL_ASKS;
    }
    screen->takes_text = self->stage == DRILL_ASKS && self->shown.moves == 0;
    self->is_between = now >= self->flash_due - BETWEEN_FLASHES_MS;
    return self->stage != DRILL_FLASHES
               ? NEVER
               : self->flash_due - (self->is_between ? 0 : BETWEEN_FLASHES_MS);
}

static void close_drill(Screen *screen)
{
    DrillScreen *const self = (DrillScreen *)screen;
    playback_close(&self->playback);
    drill_close(self->drill);
}

void open_drill(App *app, Drill *drill)
{
    static const ScreenKind kind = {
        .has_panel = true, .draw = draw, .press = press, .wake = wake, .close = close_drill};
    DrillScreen *const self = app_open(app, &kind, sizeof *self);
    self->drill = drill;
    self->note = progress_take_problem(&drill->progress);
    self->note_ink = TONE_BAD;
    playback_open(&self->playback, view_of(drill_named(drill->id).game), &drill->setup, SPEED_OFF);
    show_question(self);
}
