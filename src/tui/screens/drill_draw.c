#include "drill.h"
#include "tui/blackjack/views.h"
#include "tui/table/scenery.h"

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
        end = buttons_draw(&self->buttons, prompt, true);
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

void drill_draw(Screen *screen, const Frame *frame)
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
