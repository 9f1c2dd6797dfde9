/* The screens of the strategy, index and count drills. */
#include "felt/blackjack/counting.h"
#include "felt/blackjack/hotkeys.h"
#include "learning.h"
#include "tui/table/drill.h"

static void draw_mastery(const Progress *progress, Panel *panel)
{
    const Mastery mastery = progress_mastery(progress);
    panel_heading(panel, _("The chart"));
    panel_row(panel, TONE_DIM, _("mastered"), TONE_TEXT,
              phrase("%d / %d", mastery.mastered, mastery.hands).text);
    draw_bar(panel->canvas, panel->row++, 0, panel->canvas.columns,
             (double)mastery.mastered / mastery.hands, TONE_GOOD);
}

static void draw_strategy(Screen *screen, const Frame *frame)
{
    const DrillScreen *const self = (DrillScreen *)screen;
    drill_draw_board(self, frame);
    Panel panel = drill_draw_around(self, frame, HOTKEY_CHART, _("chart"));
    draw_mastery(&self->drill->progress, &panel);
}

static void press_in_strategy(Screen *screen, Press press)
{
    const Drill *const drill = ((DrillScreen *)screen)->drill;
    if (pressed(screen, press, HOTKEY_CHART))
        open_mastery_chart(screen->app, &drill->setup, &drill->progress);
    else
        drill_press(screen, press);
}

static void draw_indexes(Screen *screen, const Frame *frame)
{
    const DrillScreen *const self = (DrillScreen *)screen;
    drill_draw_board(self, frame);
    Panel panel = drill_draw_around(self, frame, HOTKEY_CHART, _("indexes"));
    panel_heading(&panel, _("Indexes"));
    panel_text(&panel, TONE_DIM, _("The count that is given includes the cards on the table."));
}

static void press_in_indexes(Screen *screen, Press press)
{
    if (pressed(screen, press, HOTKEY_CHART))
        open_index_chart(screen->app, &((DrillScreen *)screen)->drill->setup);
    else
        drill_press(screen, press);
}

enum { MINUTE_MS = 60000, BETWEEN_FLASHES_MS = 60 };

typedef enum CountStage { COUNT_IS_READY, COUNT_FLASHES, COUNT_ASKS } CountStage;

typedef struct CountScreen {
    DrillScreen base;
    CountQuestion shown;
    int64_t shown_number;
    CountStage stage;
    Phrase ready; /* What is said before the cards are dealt. */
    int32_t flash;
    int64_t flash_due; /* When the next comes; 0 before this one has been timed. */
    bool is_between;   /* Two flashes, so that two like cards are seen to be two. */
} CountScreen;

/* The arrows change these as the drill goes on. */
static BlackjackOptions options_of(const Screen *screen)
{
    return blackjack_options(&screen->app->options.own[registry_index(drill_owner(&COUNT_DRILL))]);
}

static void draw_count_panel(const CountScreen *self, Panel *panel)
{
    const Screen *const screen = &self->base.screen;
    if (self->shown.discards > 0) {
        panel_heading(panel, _("True count"));
        panel_text(panel, TONE_DIM,
                   _("The running count, divided by the decks left, rounded down."));
        return;
    }
    const Option *const dealing = options_find("dealing", USE_DRILL, NULL);
    panel_heading(panel, _("Cards"));
    panel_row(panel, TONE_GOLD, "←→", TONE_TEXT,
              option_label_text(dealing, &screen->app->options).text);
    panel_row(panel, TONE_GOLD, "↑↓", TONE_TEXT,
              phrase(_("%d a minute"), options_of(screen).pace).text);
    const CountingSystem system = casino_blackjack_rules(&self->base.drill->setup).counting;
    panel_heading(panel, counting_name(&system));
    for (int32_t tag = HALVES * LARGEST_TAG; tag >= -HALVES * LARGEST_TAG; tag--) {
        const Phrase cards = cards_tagged(&system, tag);
        if (tag != 0 && !phrase_is_empty(&cards))
            panel_row(panel, TONE_DIM, cards.text, tone_of_gain(tag), halves_text(tag).text);
    }
}

static void draw_count(Screen *screen, const Frame *frame)
{
    const CountScreen *const self = (CountScreen *)screen;
    frame_caption(frame, decks_text(self->shown.shoe_size / DECK_SIZE).text);
    if (self->shown.discards > 0) {
        draw_judged_tray(frame->board, &self->shown);
    } else if (self->stage != COUNT_FLASHES) {
        Flash back = {.hand_count = 1, .hands = {{.count = 1, .cards = {CARD_HIDDEN}}}};
        draw_flash(frame->board, &back);
    } else if (!self->is_between) {
        const Flash flash = question_flash(&self->shown, options_of(screen).dealing, self->flash);
        draw_flash(frame->board, &flash);
    }
    Panel panel = drill_draw_around(&self->base, frame, HOTKEY_NONE, "");
    draw_count_panel(self, &panel);
    if (self->stage == COUNT_IS_READY)
        draw_enter_button(frame->prompt, _("Deal"));
}

static void enter_stage(CountScreen *self, CountStage stage)
{
    /* Nobody keeps a count in mind while they read a grade. */
    self->ready =
        self->shown.is_new_shoe
            ? phrase(_("Fresh cards: count from %g as two rounds go by, and then give the total."),
                     (double)self->shown.running_before / HALVES)
        : self->base.set.answered == 0
            ? phrase(_("The same shoe: go on from a running count of %s."),
                     halves_text(self->shown.running_before).text)
            : phrase(_("The same shoe: go on from your running count."));
    self->stage = stage;
    self->flash = 0;
    self->flash_due = 0;
    self->base.prelude = stage == COUNT_IS_READY  ? self->ready.text
                         : stage == COUNT_FLASHES ? _("Keep the count…")
                                                  : NULL;
}

static void follow_question(CountScreen *self)
{
    if (self->shown_number == self->base.shown_number)
        return;
    self->shown_number = self->base.shown_number;
    self->shown = *count_question(self->base.drill);
    enter_stage(self, self->shown.round_count > 0 ? COUNT_IS_READY : COUNT_ASKS);
}

static void press_in_count(Screen *screen, Press press)
{
    CountScreen *const self = (CountScreen *)screen;
    Options *const options = &screen->app->options;
    if (key_vertical(press.key) != 0) {
        option_step(options_find("pace", USE_DRILL, NULL), -key_vertical(press.key), options);
    } else if (key_horizontal(press.key) != 0) {
        if (self->stage != COUNT_FLASHES)
            option_step(options_find("dealing", USE_DRILL, NULL), key_horizontal(press.key),
                        options);
    } else if (self->stage == COUNT_IS_READY && key_confirms(press.key) &&
               !press_is_second_tap(press)) {
        self->base.note = phrase_empty();
        enter_stage(self, COUNT_FLASHES);
    } else {
        drill_press(screen, press);
        follow_question(self);
    }
}

static int64_t wake_count(Screen *screen, int64_t now)
{
    CountScreen *const self = (CountScreen *)screen;
    if (self->stage == COUNT_FLASHES && now >= self->flash_due) {
        self->flash += self->flash_due != 0;
        const Flash flash = question_flash(&self->shown, options_of(screen).dealing, self->flash);
        int32_t cards = 0;
        for (int32_t i = 0; i < flash.hand_count; i++)
            cards += flash.hands[i].count;
        self->flash_due = now + (int64_t)cards * MINUTE_MS / options_of(screen).pace;
        if (cards == 0)
            enter_stage(self, COUNT_ASKS);
    }
    self->is_between = now >= self->flash_due - BETWEEN_FLASHES_MS;
    const int64_t otherwise = drill_wake(screen, now);
    return self->stage != COUNT_FLASHES
               ? otherwise
               : self->flash_due - (self->is_between ? 0 : BETWEEN_FLASHES_MS);
}

void open_blackjack_drill(App *app, const View *view, Drill *drill)
{
    static const ScreenKind strategy = {.has_panel = true,
                                        .draw = draw_strategy,
                                        .press = press_in_strategy,
                                        .wake = drill_wake,
                                        .close = drill_screen_close};
    static const ScreenKind indexes = {.has_panel = true,
                                       .draw = draw_indexes,
                                       .press = press_in_indexes,
                                       .wake = drill_wake,
                                       .close = drill_screen_close};
    static const ScreenKind count = {.has_panel = true,
                                     .draw = draw_count,
                                     .press = press_in_count,
                                     .wake = wake_count,
                                     .close = drill_screen_close};
    if (drill->kind == &COUNT_DRILL)
        follow_question(drill_screen_open(app, &count, sizeof(CountScreen), view, drill));
    else
        drill_screen_open(app, drill->kind == &INDEX_DRILL ? &indexes : &strategy,
                          sizeof(DrillScreen), view, drill);
}
