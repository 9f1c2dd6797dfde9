/* Learn: the lessons and the drills, with what one player has done. */
#include "learn.h"

#include "felt/learn/lesson.h"

#include <string.h>

enum { MOST_LEARNERS = 32, LIST_COLUMNS = 44, WIDEST_PAGE = 160 };

typedef struct Learn {
    Screen screen;
    TableOffers *offers;
    Seat learners[MOST_LEARNERS];
    int32_t learner_count;
    int32_t learner;
    Progress progress;
    List list; /* The lessons come first, then the drills, and then the tables' own pages. */
    Phrase note;
} Learn;

static const DrillKind *drill_in_row(int32_t index)
{
    return drill_at(index - lesson_count());
}

/* The view whose page is in this row; NULL for another sort of row, or past the last. */
static const View *page_in_row(int32_t index)
{
    index -= lesson_count() + drill_count();
    for (int32_t table = 0; table < registry_count(); table++)
        if (view_of(registry_at(table))->page != NULL && index-- == 0)
            return view_of(registry_at(table));
    return NULL;
}

/* The table of the first drill, whose view may show a player's progress. */
static const View *first_view(void)
{
    return view_of(drill_owner(drill_at(0)));
}

static const Options *options_for(const Learn *self, const Game *game)
{
    return &offers_find(self->offers, (TableKey){game, MODE_USUAL})->options;
}

static void read_progress(Screen *screen)
{
    Learn *const self = (Learn *)screen;
    progress_close(&self->progress);
    self->progress = progress_open(self->learners[self->learner].given, false);
    self->note = first_problem(progress_take_problem(&self->progress).text);
    if (self->list.chosen < lesson_count() && lesson_is_done(&self->progress, self->list.chosen)) {
        const int32_t next = lesson_next(&self->progress, NULL, self->list.chosen);
        self->list.chosen = next >= 0 ? next : lesson_count();
    }
}

static const char *heading_of(const void *owner, int32_t index)
{
    (void)owner;
    if (index >= lesson_count())
        return index == lesson_count() ? _("Drills and tools") : NULL;
    const Game *const game = lesson_at(index).game;
    return index == 0 || game != lesson_at(index - 1).game ? _(game->title) : NULL;
}

static void draw_row(const void *owner, int32_t index, Canvas line)
{
    const Progress *const progress = owner;
    const bool is_lesson = index < lesson_count();
    const bool is_done = is_lesson && lesson_is_done(progress, index);
    const char *const mark = is_done                                   ? C_("lesson", "done")
                             : index == lesson_next(progress, NULL, 0) ? C_("lesson", "next")
                                                                       : "";
    const Phrase title =
        is_lesson ? lesson_at(index).title
                  : phrase("%s", _(page_in_row(index) != NULL ? page_in_row(index)->page->title
                                                              : drill_in_row(index)->title));
    panel_row(&(Panel){line, 0}, is_lesson ? TONE_TEXT : TONE_STRONG, title.text,
              is_done ? TONE_GOOD : TONE_GOLD, mark);
}

/* Beside a lesson, its table; beside a drill, how the drills have gone. */
static void draw_side(const Learn *self, Canvas side, Rect beside_list)
{
    Buffer report = {0};
    progress_report(&self->progress, &report);
    const char *const text = buffer_text(&report);
    if (self->list.chosen < lesson_count()) {
        draw_poster(side, view_of(lesson_at(self->list.chosen).game),
                    phrase("%.*s", (int32_t)strcspn(text, "\n"), text).text);
    } else {
        const Canvas slab = draw_sheet(side, beside_list);
        canvas_wrapped(canvas_part(slab, (Rect){0, 1, slab.rows, slab.columns - 2}), 0, TONE_TEXT,
                       text);
    }
    buffer_free(&report);
}

static void draw(Screen *screen, const Frame *frame)
{
    Learn *const self = (Learn *)screen;
    const Canvas body = page_body(frame, WIDEST_PAGE);
    const int32_t rows = min32(body.rows, self->list.count + 5);
    const int32_t top = (body.rows - rows) / 2;
    const int32_t beside = body.columns - LIST_COLUMNS;
    list_draw(&self->list, draw_sheet(body, (Rect){top, 0, rows, LIST_COLUMNS}),
              &(ListRows){.draw = draw_row, .heading = heading_of}, &self->progress);
    draw_side(self, canvas_part(body, (Rect){0, LIST_COLUMNS, body.rows, beside}),
              (Rect){top, 0, rows, beside});
    const char *const text =
        self->list.chosen < lesson_count()
            ? _("A few minutes at the real table, step by step. A wrong move costs nothing.")
        : page_in_row(self->list.chosen) != NULL ? _(page_in_row(self->list.chosen)->page->blurb)
                                                 : _(drill_in_row(self->list.chosen)->blurb);
    const int32_t next = page_draw(
        &(PageFrame){.title = _("Learn"),
                     .facts = {name_shown(self->progress.name.text).text},
                     .caption = _("Lessons and drills stay out of your statistics"),
                     .text = text,
                     .error = self->note.text,
                     .hints = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, _("begin")},
                               {HINT_LEFT_RIGHT, self->learner_count > 1 ? _("player") : NULL}}},
        frame);
    if (first_view()->open_progress != NULL)
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, first_view()->chart_key, _("your chart"));
}

/* The rules are those that the drills go by. The lobby is not told, so it keeps its own players. */
static bool open_learners_table(void *context, App *app, const Game *game, const char *name,
                                Phrase *error)
{
    TableOffers *const offers = context;
    Options options =
        offers != NULL ? offers_find(offers, (TableKey){game, MODE_USUAL})->options : app->options;
    *options_systems(&options, game) = (Systems){0};
    return seats_parse(name, &options.setup.seats, error) &&
           open_new_table(app, NULL, game, &options, NULL, error);
}

TableOpener learners_table(TableOffers *offers)
{
    return (TableOpener){.open = open_learners_table, .context = offers};
}

static bool start_table(App *app, const Game *game, const Options *options, Phrase *error)
{
    return open_new_table(app, NULL, game, options, NULL, error);
}

/* A drill goes by the house rules that the lobby offers for its table. */
static void begin(Learn *self)
{
    App *const app = self->screen.app;
    if (self->list.chosen < lesson_count()) {
        const Game *const game = lesson_at(self->list.chosen).game;
        options_copy(&app->options, options_for(self, game), game, USE_LESSON);
        open_lesson(app, view_of(game), self->list.chosen, self->progress.name.text,
                    learners_table(self->offers));
        return;
    }
    const View *const paged = page_in_row(self->list.chosen);
    const DrillKind *const kind = drill_in_row(self->list.chosen);
    Options options = *options_for(self, paged != NULL ? paged->game : drill_owner(kind));
    options.setup.seats = (Seats){.count = 1, .at = {self->learners[self->learner]}};
    options.save = app->options.save;
    if (paged != NULL) {
        paged->page->open(app, paged, &options, start_table);
        return;
    }
    Drill *const drill = drill_open(kind, &options, &self->note);
    if (drill != NULL)
        open_drill(app, view_of(drill_owner(kind)), drill, learners_table(self->offers));
}

static void press(Screen *screen, Press press)
{
    Learn *const self = (Learn *)screen;
    self->note = phrase_empty();
    if (list_press(&self->list, press) == LIST_PICKED) {
        begin(self);
    } else if (pressed_back(screen, press)) {
        screen_close(screen);
    } else if (first_view()->open_progress != NULL &&
               pressed(screen, press, first_view()->chart_key)) {
        Options options = *options_for(self, first_view()->game);
        options_take_rules(&options, first_view()->game);
        first_view()->open_progress(screen->app, &options.setup, &self->progress);
    } else if (key_horizontal(press.key) != 0) {
        self->learner = ring_step(self->learner, key_horizontal(press.key), self->learner_count);
        self->list.chosen = 0;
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

void open_learn(App *app, TableOffers *offers)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .uncover = read_progress, .close = close_learn};
    Learn *const self = app_open(app, &kind, sizeof *self);
    self->offers = offers;
    self->list.count = lesson_count() + drill_count();
    while (page_in_row(self->list.count) != NULL)
        self->list.count++;
    Seat known[MOST_LEARNERS];
    const int32_t count = known_players(known, MOST_LEARNERS);
    add_learner(self, learner_name(&options_for(self, first_view()->game)->setup.seats));
    for (int32_t i = 0; i < count; i++)
        add_learner(self, known[i].given);
    add_learner(self, learner_name(&(Seats){0}));
    read_progress(&self->screen);
}
