/* The list of saved games, to watch or to go on with. */
#include "felt/store/results.h"
#include "screens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SUMMARY_COLUMNS = 70, SUMMARY_SIZE = 256, WIDEST_LIST = 110 };

typedef struct PastGame {
    size_t journal; /* Where its path starts in `journals`. */
    const Game *game;
    bool is_tournament;
    int64_t played;
    int64_t order;
    char summary[SUMMARY_SIZE];
} PastGame;

typedef struct PastGames {
    Screen screen;
    TableOffers *offers;
    PastGame *games;
    Buffer journals;
    size_t capacity;
    List list;
    Phrase note;
} PastGames;

static void add_game(void *context, const Result *result)
{
    PastGames *const self = context;
    self->games =
        grow(self->games, &self->capacity, (size_t)self->list.count + 1, sizeof(PastGame));
    PastGame *const game = &self->games[self->list.count++];
    *game = (PastGame){.journal = self->journals.length,
                       .game = result->game,
                       .is_tournament = result->is_tournament,
                       .played = result->played,
                       .order = result->order};
    buffer_put(&self->journals, result->journal.text, strlen(result->journal.text) + 1);
    const bool is_final = result->over && !result_has_rematch(result);
    const Phrase summary = phrase(is_final ? _("Final: %s") : "%s", result->summary.text);
    snprintf(game->summary, sizeof game->summary, "%.*s", SUMMARY_SIZE - 1,
             text_clipped(summary.text, SUMMARY_COLUMNS).text);
}

static int compare_newest_first(const void *a, const void *b)
{
    const int64_t one = ((const PastGame *)a)->order;
    const int64_t other = ((const PastGame *)b)->order;
    return (one < other) - (one > other);
}

static void list_games(Screen *screen)
{
    PastGames *const self = (PastGames *)screen;
    Buffer problems = {0};
    self->list.count = 0;
    buffer_clear(&self->journals);
    saves_visit(add_game, self, &problems);
    if (self->list.count > 0)
        qsort(self->games, (size_t)self->list.count, sizeof(PastGame), compare_newest_first);
    self->list.chosen = clamp32(self->list.chosen, 0, self->list.count - 1);
    const Phrase notice = app_take_notice(screen->app);
    self->note = phrase_is_empty(&notice) ? first_problem(buffer_text(&problems)) : notice;
    buffer_free(&problems);
}

static Phrase date_text(int64_t microseconds)
{
    const time_t seconds = (time_t)(microseconds / 1000000);
    struct tm local = {0};
    Phrase text = phrase_empty();
    localtime_r(&seconds, &local);
    strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &local);
    return text;
}

static void draw_row(const void *games, int32_t index, Canvas line)
{
    const PastGame *const game = (const PastGame *)games + index;
    const int32_t title = canvas_text(line, 0, 0, TONE_DIM, date_text(game->played).text) + 2;
    int32_t summary = title;
    for (int32_t i = 0; i < registry_count(); i++)
        summary = max32(summary, title + text_width(_(registry_at(i)->title)) + 1);
    summary = max32(summary, canvas_text(line, 0, title, TONE_STRONG,
                                         table_title(game->game, game->is_tournament).text) +
                                 1);
    canvas_text(line, 0, summary, TONE_TEXT,
                text_clipped(game->summary, line.columns - summary).text);
}

static bool has_visit(const PastGame *game)
{
    return game_has(game->game, TRAIT_CHIPS) && !game->is_tournament;
}

static void draw(Screen *screen, const Frame *frame)
{
    PastGames *const self = (PastGames *)screen;
    const Canvas body = page_body(frame, WIDEST_LIST);
    const Canvas sheet = draw_sheet(body, (Rect){0, 0, body.rows, body.columns});
    if (self->list.count == 0) {
        canvas_centred(sheet, sheet.rows / 2, TONE_TEXT,
                       _("No games yet. Each one you play is kept here."));
        page_draw(&(PageFrame){.title = _("Past games"), .error = self->note.text}, frame);
        return;
    }
    list_draw(&self->list, sheet, &(ListRows){.draw = draw_row}, self->games);
    const Phrase place = phrase(_("%1$d of %2$d"), self->list.chosen + 1, self->list.count);
    const int32_t next = page_draw(&(PageFrame){.title = _("Past games"),
                                                .caption = place.text,
                                                .error = self->note.text,
                                                .hints = {{HINT_UP_DOWN, _("choose")},
                                                          {HINT_ENTER, _("watch")},
                                                          {HINT_RIGHT, _("play on")},
                                                          {HINT_LEFT, _("back")}}},
                                   frame);
    if (has_visit(&self->games[self->list.chosen]))
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_VISIT, _("the visit"));
}

static const char *chosen_path(const PastGames *self)
{
    return self->journals.bytes + self->games[self->list.chosen].journal;
}

static void show_visit(PastGames *self)
{
    Phrase problem;
    Session *const session =
        session_watch(self->screen.app->options.scripts, chosen_path(self), &problem);
    if (session == NULL) {
        self->note = first_problem(problem.text);
        return;
    }
    if (!has_visit(&self->games[self->list.chosen]) ||
        !open_whole_visit(self->screen.app, view_of(session_game(session)), session))
        self->note = phrase(_("Only a game at an open casino table has a visit."));
    session_close(session);
}

static void press(Screen *screen, Press press)
{
    PastGames *const self = (PastGames *)screen;
    const Key key = press.key;
    const bool watches = list_press(&self->list, press) == LIST_PICKED;
    self->note = phrase_empty();
    if (pressed_back(screen, press) || key == KEY_IS_LEFT ||
        (self->list.count == 0 && key_confirms(key)))
        screen_close(screen);
    else if (self->list.count > 0 && pressed(screen, press, HOTKEY_VISIT))
        show_visit(self);
    else if (self->list.count > 0 && (watches || key == KEY_IS_RIGHT))
        open_saved_game(screen->app, self->offers, chosen_path(self), watches, &self->note);
}

static void close_list(Screen *screen)
{
    PastGames *const self = (PastGames *)screen;
    free(self->games);
    buffer_free(&self->journals);
}

void open_past_games(App *app, TableOffers *offers)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .uncover = list_games, .close = close_list};
    PastGames *const self = app_open(app, &kind, sizeof *self);
    self->offers = offers;
    list_games(&self->screen);
}
