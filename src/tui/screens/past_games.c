/* The list of saved games, to watch or to go on with. */
#include "felt/store/results.h"
#include "screens.h"
#include "tui/kit/widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SUMMARY_COLUMNS = 70, SUMMARY_SIZE = 256, WIDEST_LIST = 110 };

typedef struct PastGame {
    size_t journal; /* Where its path starts in `journals`. */
    const Game *game;
    int64_t played;
    int64_t order;
    char summary[SUMMARY_SIZE];
} PastGame;

typedef struct PastGames {
    Screen screen;
    PastGame *games;
    Buffer journals;
    size_t capacity;
    int32_t count;
    int32_t chosen;
    int32_t page;
    Phrase note;
} PastGames;

static void add_game(void *context, const Result *result)
{
    PastGames *const self = context;
    self->games = grow(self->games, &self->capacity, (size_t)self->count + 1, sizeof(PastGame));
    PastGame *const game = &self->games[self->count++];
    *game = (PastGame){.journal = self->journals.length,
                       .game = result->game,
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
    self->count = 0;
    buffer_clear(&self->journals);
    saves_visit(add_game, self, &problems);
    if (self->count > 0)
        qsort(self->games, (size_t)self->count, sizeof(PastGame), compare_newest_first);
    self->chosen = clamp32(self->chosen, 0, self->count - 1);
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

static void draw(Screen *screen, const Frame *frame)
{
    PastGames *const self = (PastGames *)screen;
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns, WIDEST_LIST);
    const Canvas list = draw_slab(board, (Rect){0, (board.columns - width) / 2, board.rows, width},
                                  TONE_PANEL, TONE_LINE);
    self->page = list.rows;
    int32_t title_columns = 0;
    for (int32_t i = 0; i < registry_count(); i++)
        title_columns = max32(title_columns, text_width(_(registry_at(i)->title)) + 1);
    const int32_t first = self->chosen / self->page * self->page;
    for (int32_t i = first; i < min32(self->count, first + self->page); i++) {
        const PastGame *const game = &self->games[i];
        const Canvas item = draw_item(list, i - first, i == self->chosen, i);
        const int32_t column = canvas_text(item, 0, 0, TONE_DIM, date_text(game->played).text) + 2;
        canvas_text(item, 0, column, TONE_STRONG, _(game->game->title));
        canvas_text(item, 0, column + title_columns, TONE_TEXT,
                    text_clipped(game->summary, item.columns - column - title_columns).text);
    }
    frame_title(frame, _("Past games"), NULL, 0);
    frame_say(frame, TONE_BAD, self->note.text, "");
    draw_way_out(frame, false, _("back"));
    if (self->count == 0) {
        canvas_centred(list, list.rows / 2, TONE_TEXT,
                       _("No games yet. Each one you play is kept here."));
        return;
    }
    frame_caption(frame, phrase(_("%1$d of %2$d"), self->chosen + 1, self->count).text);
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, _("watch")},
                               {HINT_RIGHT, _("play on")},
                               {HINT_LEFT, _("back")}};
    const int32_t next = draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    if (game_has(self->games[self->chosen].game, TRAIT_CHIPS))
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_VISIT, _("the visit"));
}

static int32_t row_after(const PastGames *self, Key key)
{
    const int32_t pages = (key == KEY_IS_PAGE_DOWN) - (key == KEY_IS_PAGE_UP);
    const int32_t ends = (key == KEY_IS_END) - (key == KEY_IS_HOME);
    return clamp32(self->chosen + key_vertical(key) + pages * self->page + ends * self->count, 0,
                   self->count - 1);
}

static void show_visit(PastGames *self)
{
    Phrase problem;
    Session *const session =
        session_watch(self->journals.bytes + self->games[self->chosen].journal, &problem);
    if (session == NULL) {
        self->note = first_problem(problem.text);
        return;
    }
    if (!open_whole_visit(self->screen.app, view_of(session_game(session)), session))
        self->note = phrase(_("Only a game at a casino table has a visit."));
    session_close(session);
}

static void press(Screen *screen, Press press)
{
    PastGames *const self = (PastGames *)screen;
    const Key key = press.key;
    const bool watches = key_confirms(key) || press.target != NO_TARGET;
    self->note = phrase_empty();
    self->chosen = press.target != NO_TARGET ? press.target : row_after(self, key);
    if (pressed_back(screen, press) || key == KEY_IS_LEFT || (self->count == 0 && watches))
        screen_close(screen);
    else if (self->count > 0 && pressed(screen, press, HOTKEY_VISIT))
        show_visit(self);
    else if (self->count > 0 && (watches || key == KEY_IS_RIGHT))
        open_saved_game(screen->app, self->journals.bytes + self->games[self->chosen].journal,
                        watches, &self->note);
}

static void close_list(Screen *screen)
{
    PastGames *const self = (PastGames *)screen;
    free(self->games);
    buffer_free(&self->journals);
}

void open_past_games(App *app)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .uncover = list_games, .close = close_list};
    list_games(app_open(app, &kind, sizeof(PastGames)));
}
