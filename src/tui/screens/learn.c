/* Learn: the lessons and the drills, with what one player has done. */
#include "felt/learn/lesson.h"
#include "lobby.h"
#include "screens.h"
#include "tui/blackjack/views.h"

#include <string.h>

enum { MOST_LEARNERS = 32, LIST_COLUMNS = 44, WIDEST_PAGE = 160 };

typedef struct Learn {
    Screen screen;
    Seat learners[MOST_LEARNERS];
    int32_t learner_count;
    int32_t learner;
    Progress progress;
    int32_t chosen; /* The lessons come first, and then the drills. */
    Phrase note;
} Learn;

static const Options *options_for(const Learn *self, const Game *game)
{
    return &offers_find(lobby_offers(self->screen.app), game, &(Seats){0})->options;
}

static void read_progress(Screen *screen)
{
    Learn *const self = (Learn *)screen;
    progress_close(&self->progress);
    self->progress = progress_open(self->learners[self->learner].given, false);
    self->note = first_problem(progress_take_problem(&self->progress).text);
    if (self->chosen < lesson_count() && lesson_is_done(&self->progress, self->chosen)) {
        const int32_t next = lesson_next(&self->progress, NULL, self->chosen);
        self->chosen = next >= 0 ? next : lesson_count();
    }
}

static void draw_list(const Learn *self, Canvas list)
{
    const int32_t next = lesson_next(&self->progress, NULL, 0);
    for (int32_t i = 0, row = 0; i < lesson_count() + DRILL_ID_COUNT; i++) {
        const bool is_lesson = i < lesson_count();
        const bool is_done = is_lesson && lesson_is_done(&self->progress, i);
        if (is_lesson && (i == 0 || lesson_at(i).game != lesson_at(i - 1).game))
            canvas_text(list, row++, 1, TONE_GOLD, _(lesson_at(i).game->title));
        if (i == lesson_count() && list.rows > row + DRILL_ID_COUNT)
            canvas_text(list, row++, 1, TONE_GOLD, _("Drills"));
        const Canvas item = draw_item(list, row++, i == self->chosen, i);
        const int32_t end = canvas_right(item, 0, item.columns, is_done ? TONE_GOOD : TONE_GOLD,
                                         is_done     ? C_("lesson", "done")
                                         : i == next ? C_("lesson", "next")
                                                     : "");
        canvas_text(item, 0, 0, is_lesson ? TONE_TEXT : TONE_STRONG,
                    text_clipped(is_lesson ? lesson_at(i).title.text
                                           : _(drill_named((DrillId)(i - lesson_count())).title),
                                 end - 1)
                        .text);
    }
}

/* Beside a lesson, its table; beside a drill, how the drills have gone. */
static void draw_side(const Learn *self, Canvas side, Rect beside_list)
{
    Buffer report = {0};
    progress_report(&self->progress, &report);
    const char *const text = buffer_text(&report);
    if (self->chosen < lesson_count()) {
        draw_poster(side, view_of(lesson_at(self->chosen).game),
                    phrase("%.*s", (int32_t)strcspn(text, "\n"), text).text);
    } else {
        const Canvas slab = draw_slab(side, beside_list, TONE_PANEL, TONE_LINE);
        canvas_wrapped(canvas_part(slab, (Rect){0, 1, slab.rows, slab.columns - 2}), 0, TONE_TEXT,
                       text);
    }
    buffer_free(&report);
}

static void draw(Screen *screen, const Frame *frame)
{
    const Learn *const self = (Learn *)screen;
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns, WIDEST_PAGE);
    const int32_t rows = min32(board.rows, lesson_count() + DRILL_ID_COUNT + 5);
    const int32_t top = (board.rows - rows) / 2;
    const Canvas page =
        canvas_part(board, (Rect){0, (board.columns - width) / 2, board.rows, width});
    draw_list(self, draw_slab(page, (Rect){top, 0, rows, LIST_COLUMNS}, TONE_PANEL, TONE_LINE));
    draw_side(self, canvas_part(page, (Rect){0, LIST_COLUMNS, page.rows, width - LIST_COLUMNS}),
              (Rect){top, 0, rows, width - LIST_COLUMNS});
    frame_title(frame, _("Learn"), (const char *const[]){name_shown(self->progress.name.text).text},
                1);
    frame_caption(frame, _("Lessons and drills stay out of your statistics"));
    frame_say(frame, phrase_is_empty(&self->note) ? TONE_TEXT : TONE_BAD,
              !phrase_is_empty(&self->note) ? self->note.text
              : self->chosen < lesson_count()
                  ? _("A few minutes at the real table, step by step. A wrong move costs nothing.")
                  : _(drill_named((DrillId)(self->chosen - lesson_count())).blurb),
              "");
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, _("begin")},
                               {HINT_LEFT_RIGHT, self->learner_count > 1 ? _("player") : NULL}};
    draw_hotkey(frame->prompt, ROW_BUTTONS,
                draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints)), HOTKEY_CHART,
                _("your chart"));
    draw_way_out(frame, false, _("back"));
}

/* A drill goes by the house rules that the lobby offers for its table. */
static void begin(Learn *self)
{
    App *const app = self->screen.app;
    if (self->chosen < lesson_count()) {
        open_lesson(app, view_of(lesson_at(self->chosen).game), self->chosen,
                    self->progress.name.text);
        return;
    }
    const DrillId id = (DrillId)(self->chosen - lesson_count());
    Options options = *options_for(self, drill_named(id).game);
    options.setup.seats = (Seats){.count = 1, .at = {self->learners[self->learner]}};
    options.save = app->options.save;
    Drill *const drill = drill_open(id, &options, &self->note);
    if (drill != NULL)
        open_drill(app, drill);
}

static void press(Screen *screen, Press press)
{
    Learn *const self = (Learn *)screen;
    self->note = phrase_empty();
    self->chosen = press.target != NO_TARGET
                       ? press.target
                       : key_in_list(press.key, self->chosen, lesson_count() + DRILL_ID_COUNT);
    if (key_confirms(press.key) || press.target != NO_TARGET) {
        begin(self);
    } else if (pressed_back(screen, press)) {
        screen_close(screen);
    } else if (pressed(screen, press, HOTKEY_CHART)) {
        Options options = *options_for(self, drill_named(DRILL_STRATEGY).game);
        options_take_rules(&options, drill_named(DRILL_STRATEGY).game);
        open_mastery_chart(screen->app, &options.setup, &self->progress);
    } else if (key_horizontal(press.key) != 0) {
        self->learner = ring_step(self->learner, key_horizontal(press.key), self->learner_count);
        self->chosen = 0;
        read_progress(screen);
    } else if (!key_may_repeat(press.key)) {
        self->note = unknown_key_text(screen, press.key);
    }
}

static void close_learn(Screen *screen)
{
    progress_close(&((Learn *)screen)->progress);
}

static void add_learner(Learn *self, const char *name)
{
    Seats seats;
    Phrase unused;
    for (int32_t i = 0; i < self->learner_count; i++)
        if (word_is(self->learners[i].given, name))
            return;
    if (self->learner_count < MOST_LEARNERS && seats_parse(name, &seats, &unused))
        self->learners[self->learner_count++] = seats.at[0];
}

void open_learn(App *app)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .uncover = read_progress, .close = close_learn};
    Learn *const self = app_open(app, &kind, sizeof *self);
    Seat known[MOST_LEARNERS];
    const int32_t count = known_players(known, MOST_LEARNERS);
    add_learner(self,
                learner_name(&options_for(self, drill_named(DRILL_STRATEGY).game)->setup.seats));
    for (int32_t i = 0; i < count; i++)
        add_learner(self, known[i].given);
    add_learner(self, learner_name(&(Seats){0}));
    read_progress(&self->screen);
}
