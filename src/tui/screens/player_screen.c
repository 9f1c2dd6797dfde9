/* The first page of Statistics: one person's charts, records and trophies. */
#include "rivalries.h"
#include "screens.h"
#include "shelf.h"
#include "tui/kit/graph.h"
#include "tui/kit/lettering.h"
#include "tui/kit/page.h"

#include <stdlib.h>
#include <time.h>

enum { AXIS_COLUMNS = 8, GUTTER = 2, LEAST_WEEK_COLUMNS = 19, NAME_COLUMNS = 24 };
enum { DOUBLED_FROM_COLUMNS = 29 }; /* Three digits and a unit. */
enum { HIGHEST_FLOOR = 70, GOOD_PERCENT = 90, LEAST_PITCH = 4, WIDEST_PITCH = 9, ROOMY_ROWS = 12 };

typedef struct PlayerScreen {
    Screen screen;
    Statistics statistics;
    PlayerPage nobody; /* Shown until a person has played. */
    int32_t player;
    int32_t trophy;
    int32_t page_size; /* Of the shelves, as last drawn. */
} PlayerScreen;

static const PlayerPage *page_shown(const PlayerScreen *self)
{
    return self->statistics.page_count > 0 ? &self->statistics.pages[self->player] : &self->nobody;
}

/* In the middle of the canvas. */
static void draw_note(Canvas canvas, Tone ink, const char *text)
{
    const Canvas nowhere = canvas_part(canvas, (Rect){0, 0, 0, canvas.columns});
    int32_t row = max32(0, canvas.rows - canvas_wrapped(nowhere, 0, ink, text)) / 2;
    while (*text != '\0')
        canvas_centred(canvas, row++, ink, text_wrap(&text, canvas.columns).text);
}

/* Returns the part below it. */
static Canvas draw_heading(Canvas canvas, const char *title)
{
    panel_heading(&(Panel){canvas, 0}, title);
    return canvas_part(canvas, (Rect){1, 0, canvas.rows - 1, canvas.columns});
}

/* Under a chart. The last is kept where there is no room for both. */
static void draw_dates(Canvas chart, int32_t from, int32_t to, Phrase first, Phrase last)
{
    const int32_t start =
        canvas_right(chart, chart.rows - 1, max32(to, text_width(last.text)), TONE_DIM, last.text);
    if (from + text_width(first.text) < start)
        canvas_text(chart, chart.rows - 1, from, TONE_DIM, first.text);
}

static void draw_net(Canvas canvas, const PlayerPage *page)
{
    const Canvas chart = draw_heading(canvas, _("Net result"));
    if (page->net_count == 0) {
        draw_note(chart, TONE_DIM, _("What you win and lose at the casino tables is drawn here."));
        return;
    }
    const NetPoint now = page->net[page->net_count - 1];
    const int32_t gap = canvas.rows >= ROOMY_ROWS;
    Money *const values = allocate((page->net_count + 1) * sizeof(Money));
    for (size_t i = 0; i < page->net_count; i++)
        values[i + 1] = page->net[i].net;
    canvas_right(canvas, 0, canvas.columns, tone_of_gain(now.net),
                 phrase(" %s", money_within(now.net, now.net != 0, 12).text).text);
    draw_graph(canvas_part(chart, (Rect){gap, 0, chart.rows - 1 - gap, chart.columns}),
               AXIS_COLUMNS, values, (int32_t)page->net_count + 1);
    draw_dates(chart, AXIS_COLUMNS + 1, chart.columns, day_text(page->net[0].time),
               day_text(now.time));
    free(values);
}

/* Rounded down, so that 100 means no mistake. */
static int32_t percent_right(const Week *week)
{
    return (int32_t)(100 * (double)max64(0, week->decisions - week->mistakes) /
                     (double)week->decisions);
}

static void draw_weeks(Canvas canvas, const PlayerPage *page)
{
    const Canvas chart = draw_heading(canvas, _("Accuracy by week"));
    if (page->week_count == 0) {
        draw_note(chart, TONE_DIM, _("No decision has been graded yet."));
        return;
    }
    const int32_t pitch =
        clamp32((chart.columns + 1) / (int32_t)page->week_count, LEAST_PITCH, WIDEST_PITCH);
    const int32_t count = min32((int32_t)page->week_count, (chart.columns + 1) / pitch);
    const Week *const weeks = page->weeks + page->week_count - count;
    int32_t least = HIGHEST_FLOOR;
    for (int32_t i = 0; i < count; i++)
        least = min32(least, (percent_right(&weeks[i]) - 1) / 10 * 10);
    canvas_text(chart, 0, 0, TONE_DIM, phrase(_("%% right, from %d"), least).text);
    for (int32_t i = 0; i < count; i++) {
        const int32_t percent = percent_right(&weeks[i]);
        const Canvas bar = canvas_part(chart, (Rect){1, i * pitch, chart.rows - 2, pitch - 1});
        const int32_t height =
            max32(1, between(0, 2 * bar.rows - 2, (double)(percent - least) / (100 - least)));
        draw_column(bar, 0, height, percent >= GOOD_PERCENT ? TONE_GOOD : TONE_GOLD);
        canvas_centred(bar, bar.rows - 1 - (height + 1) / 2,
                       i == count - 1 ? TONE_STRONG : TONE_TEXT, phrase("%d", percent).text);
    }
    const int64_t latest = weeks[count - 1].start;
    draw_dates(chart, 0, count * pitch - 1, day_text(weeks[0].start),
               latest == week_start(time(NULL)) ? phrase("%s", _("this week")) : day_text(latest));
}

static void draw_charts(Canvas sheet, const PlayerPage *page)
{
    const int32_t weeks = max32(LEAST_WEEK_COLUMNS, sheet.columns / 3);
    draw_net(canvas_part(sheet, (Rect){0, 0, sheet.rows, sheet.columns - weeks - GUTTER}), page);
    draw_weeks(canvas_part(sheet, (Rect){0, sheet.columns - weeks, sheet.rows, weeks}), page);
}

static void draw_welcome(Canvas sheet)
{
    const int32_t columns = min32(sheet.columns - 4, 60);
    const int32_t top = max32(0, sheet.rows - 6) / 2;
    canvas_centred(sheet, top, TONE_GOLD, _("This page is waiting for your first game"));
    draw_note(canvas_part(sheet, (Rect){top + 2, (sheet.columns - columns) / 2, 4, columns}),
              TONE_TEXT,
              _("Go back to the lobby, and start the Tour or sit at any table. Your results, your "
                "records and your trophies will gather here."));
}

/* The label, over the figure and its unit. The date goes on the first row that has room. */
static void draw_record(Canvas place, const PersonalRecord *record, Tone ink, int32_t scale)
{
    const Phrase figure = phrase("%" PRId64, record->value);
    const Phrase date = day_text(record->set_at);
    const int32_t room = place.columns - 1 - text_width(record->unit);
    const int32_t label_end = canvas_text(place, 0, 0, TONE_TEXT, record->label);
    if (record->value == 0) {
        canvas_text(place, 1, 0, TONE_DIM, _("none yet"));
        return;
    }
    while (scale > 0 && large_width(place, figure.text, scale) > room)
        scale--;
    const int32_t foot = max32(1, (5 * scale + 1) / 2);
    int32_t end = large_width(place, figure.text, scale);
    if (scale > 0)
        draw_large(place, 2 + canvas_is_solid(place), 0, ink, figure.text, scale);
    else
        end = canvas_text(place, 1, 0, ink, figure.text);
    canvas_text(place, foot, end + 1, ink, record->unit);
    const int32_t date_start = place.columns - text_width(date.text);
    if (label_end < date_start || (scale > 0 && end < date_start))
        canvas_text(place, label_end >= date_start, date_start, TONE_DIM, date.text);
}

static void draw_records(Canvas panel, const PlayerPage *page)
{
    const Canvas list = draw_heading(panel, _("Personal records"));
    const int32_t pitch = min32((list.rows + 1) / PERSONAL_RECORDS, 10);
    const bool is_doubled =
        canvas_is_solid(list) && pitch >= 8 && list.columns >= DOUBLED_FROM_COLUMNS;
    for (int32_t i = 0; i < PERSONAL_RECORDS; i++)
        draw_record(canvas_part(list, (Rect){(pitch > 5) + i * pitch, 0, pitch, list.columns}),
                    &page->records[i], tone_of_seat(i), is_doubled ? 2 : 1);
}

/* The trophy that is nearest to being earned. Nobody is urged to chase a run of luck. */
static Phrase nearest_text(const Trophies *trophies)
{
    Phrase text = phrase_empty();
    double best = 0;
    for (const Trophy *one = trophies->at; one < trophies->at + trophies->count; one++) {
        const double share = (double)one->progress / (double)one->goal;
        if (one->earned_at != 0 || share <= best || one->feat == FEAT_LONGEST_HAND ||
            one->feat == FEAT_WINNING_RUN || one->feat == FEAT_MOST_POINTS)
            continue;
        best = share;
        text =
            phrase(_("The nearest trophy is %1$s, at %2$s."), one->name, trophy_standing(one).text);
    }
    return text;
}

static void draw_frame(const PlayerScreen *self, const Frame *frame)
{
    const Statistics *const all = &self->statistics;
    const PlayerPage *const page = page_shown(self);
    const Trophy *const trophy = &page->trophies.at[self->trophy];
    const int32_t pages = ((int32_t)page->trophies.count - 1) / self->page_size + 1;
    const Phrase title =
        all->page_count > 0
            ? phrase("%s · %s", _("Statistics"), text_clipped(page->player.name, NAME_COLUMNS).text)
            : phrase("%s", _("Statistics"));
    const Phrase since = phrase(_("playing since %s"), day_text(page->since).text);
    const Phrase place =
        phrase(_("player %1$d of %2$d"), self->player + 1, (int32_t)all->page_count);
    const Phrase turn = phrase(_("Page %1$d of %2$d"), self->trophy / self->page_size + 1, pages);
    const int32_t next = page_draw(
        &(PageFrame){.title = title.text,
                     .facts = {page->since != 0 ? since.text : NULL,
                               all->page_count > 1 ? place.text : NULL},
                     .caption = pages > 1 ? turn.text : NULL,
                     .text = nearest_text(&page->trophies).text,
                     .error = first_problem(buffer_text(&all->problems)).text,
                     .question = phrase(_("%1$s: %2$s"), trophy->name, trophy->purpose).text,
                     .hints = {{HINT_LEFT_RIGHT, _("trophies")},
                               {HINT_UP_DOWN, all->page_count > 1 ? _("players") : NULL},
                               {HINT_ENTER,
                                all->rivalry_count > 0 ? _("rivalries") : _("all the figures")}}},
        frame);
    if (all->rivalry_count > 0)
        draw_hotkey(frame->prompt, ROW_BUTTONS, next, HOTKEY_FIGURES, _("all the figures"));
}

static void draw(Screen *screen, const Frame *frame)
{
    PlayerScreen *const self = (PlayerScreen *)screen;
    const PlayerPage *const page = page_shown(self);
    const Canvas board = frame->board;
    const ShelfLayout layout = shelf_layout(board, (int32_t)page->trophies.count);
    const int32_t rows = board.rows - layout.rows;
    const int32_t margin = rows >= ROOMY_ROWS;
    const Canvas sheet =
        canvas_part(canvas_patch(board, (Rect){0, 0, rows, board.columns}, TONE_PANEL),
                    (Rect){margin, 1 + margin, rows - margin, board.columns - 2 - 2 * margin});
    self->page_size = shelf_page_size(layout);
    if (page == &self->nobody)
        draw_welcome(sheet);
    else
        draw_charts(sheet, page);
    draw_records(frame->panel, page);
    draw_frame(self, frame);
    draw_shelves(canvas_part(board, (Rect){rows, 0, layout.rows, board.columns}), layout,
                 &page->trophies, self->trophy);
}

/* Those that are earned come first, from the latest. The rest keep their order. */
static void sort_trophies(Trophies *trophies)
{
    for (size_t i = 1; i < trophies->count; i++) {
        const Trophy trophy = trophies->at[i];
        size_t place = i;
        for (; place > 0 && trophies->at[place - 1].earned_at < trophy.earned_at; place--)
            trophies->at[place] = trophies->at[place - 1];
        trophies->at[place] = trophy;
    }
}

static int32_t trophy_after(const PlayerScreen *self, Press press)
{
    const int32_t count = (int32_t)page_shown(self)->trophies.count;
    switch (press.key) {
    case KEY_IS_HOME: return 0;
    case KEY_IS_END: return count - 1;
    case KEY_IS_PAGE_UP:
    case KEY_IS_WHEEL_UP: return max32(0, self->trophy - self->page_size);
    case KEY_IS_PAGE_DOWN:
    case KEY_IS_WHEEL_DOWN: return min32(count - 1, self->trophy + self->page_size);
    case KEY_IS_CLICK: return press.target != NO_TARGET ? press.target : self->trophy;
    default: return ring_step(self->trophy, key_horizontal(press.key), count);
    }
}

static void press(Screen *screen, Press press)
{
    PlayerScreen *const self = (PlayerScreen *)screen;
    const Statistics *const all = &self->statistics;
    if (pressed_back(screen, press))
        screen_close(screen);
    else if (key_confirms(press.key) && all->rivalry_count > 0)
        open_rivalries(screen->app, all);
    else if (key_confirms(press.key) || pressed(screen, press, HOTKEY_FIGURES))
        open_figures(screen->app, all);
    else if ((press.key == KEY_IS_UP || press.key == KEY_IS_DOWN) && all->page_count > 1)
        self->player = ring_step(self->player, key_vertical(press.key), (int32_t)all->page_count);
    else
        self->trophy = trophy_after(self, press);
}

static void close_screen(Screen *screen)
{
    PlayerScreen *const self = (PlayerScreen *)screen;
    statistics_free(&self->statistics);
    free(self->nobody.trophies.at);
}

void open_statistics(App *app)
{
    static const ScreenKind kind = {
        .has_panel = true, .draw = draw, .press = press, .close = close_screen};
    PlayerScreen *const self = app_open(app, &kind, sizeof *self);
    self->statistics = statistics_gather();
    self->nobody = player_page_empty();
    for (size_t i = 0; i < self->statistics.page_count; i++)
        sort_trophies(&self->statistics.pages[i].trophies);
}
