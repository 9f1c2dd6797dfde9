#include "page.h"

#include <stdlib.h>
#include <string.h>

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

int32_t page_draw(const PageFrame *page, const Frame *frame)
{
    const Canvas prompt = frame->prompt;
    const char *const way_out = page->way_out != NULL ? page->way_out : _("back");
    const bool has_error = or_empty(page->error)[0] != '\0';
    frame_title(frame, or_empty(page->title),
                (const char *const[]){or_empty(page->facts[0]), or_empty(page->facts[1])},
                MOST_FACTS);
    frame_caption(frame, or_empty(page->caption));
    frame_say(frame, has_error ? TONE_BAD : TONE_TEXT,
              has_error ? page->error : or_empty(page->text), or_empty(page->question));
    const int32_t next = draw_hints(prompt, ROW_BUTTONS, page->hints, MOST_HINTS);
    const int32_t width = text_width(key_text(KEY_IS_ESCAPE).text) + 1 + text_width(way_out);
    if (!page->leaves_by_escape)
        draw_way_out(frame, page->has_help, way_out);
    else if (way_out[0] != '\0')
        draw_hint(prompt, ROW_BUTTONS, prompt.columns - width, HINT_ESCAPE, way_out);
    return next;
}

Canvas page_body(const Frame *frame, int32_t widest)
{
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns, widest);
    return canvas_part(board, (Rect){0, (board.columns - width) / 2, board.rows, width});
}

Canvas draw_sheet(Canvas canvas, Rect area)
{
    return draw_slab(canvas, area, TONE_PANEL, TONE_LINE);
}

Sheets draw_sheets(Canvas body, int32_t list_columns)
{
    return (Sheets){
        draw_sheet(body, (Rect){0, 0, body.rows, list_columns}),
        draw_sheet(body, (Rect){0, list_columns, body.rows, body.columns - list_columns})};
}

/* The pager, for the help, the log and the statistics. */

enum { TEXT_COLUMNS = 74 };

typedef struct PagerRow {
    size_t start;
    Tone ink;
} PagerRow;

typedef struct Pager {
    Screen screen;
    Phrase title;
    Buffer text;
    PagerRow *rows;
    size_t capacity;
    List view;
} Pager;

static void wrap_text(Pager *pager)
{
    const char *const text = buffer_text(&pager->text);
    Tone ink = TONE_TEXT;
    for (const char *next = text; *next != '\0';) {
        if (next == text || next[-1] == '\n') {
            const bool heading = strncmp(next, "# ", 2) == 0;
            ink = heading ? TONE_GOLD : next[0] == ' ' ? TONE_PRINT : TONE_TEXT;
            next += heading ? 2 : 0;
        }
        pager->rows =
            grow(pager->rows, &pager->capacity, (size_t)pager->view.count + 1, sizeof *pager->rows);
        pager->rows[pager->view.count++] = (PagerRow){(size_t)(next - text), ink};
        text_wrap(&next, TEXT_COLUMNS);
    }
}

static void draw(Screen *screen, const Frame *frame)
{
    Pager *const pager = (Pager *)screen;
    List *const view = &pager->view;
    const Canvas sheet = canvas_fill(page_body(frame, TEXT_COLUMNS + 10), TONE_PANEL);
    const int32_t left = (sheet.columns - TEXT_COLUMNS) / 2;
    scroll_fit(view, view->count, sheet.rows - 1);
    for (int32_t i = 0; i < view->shown; i++) {
        const PagerRow row = pager->rows[view->first + i];
        const char *line = buffer_text(&pager->text) + row.start;
        canvas_text(sheet, i + 1, left, row.ink, text_wrap(&line, TEXT_COLUMNS).text);
    }
    canvas_focus(sheet, 1, left);
    const Phrase lines = phrase(_("lines %1$d to %2$d of %3$d"), view->first + 1,
                                view->first + view->shown, view->count);
    const Phrase place = phrase("%s %s %s", list_rows_above(view) > 0 ? "↑" : " ", lines.text,
                                list_rows_below(view) > 0 ? "↓" : " ");
    page_draw(&(PageFrame){.title = pager->title.text,
                           .caption = view->shown < view->count ? place.text : "",
                           .hints = {{HINT_UP_DOWN, _("scroll")},
                                     {HINT_LEFT_RIGHT, _("page")},
                                     {HINT_ENTER, _("back")}}},
              frame);
}

static void press(Screen *screen, Press press)
{
    List *const view = &((Pager *)screen)->view;
    if (press.key == KEY_IS_ENTER || pressed_back(screen, press) ||
        pressed(screen, press, HOTKEY_HELP) || pressed(screen, press, HOTKEY_LOG))
        screen_close(screen);
    else if (!scroll_press(view, press.key))
        scroll_page(view, key_horizontal(press.key) + (press.key == ' '));
}

static void close_pager(Screen *screen)
{
    Pager *const pager = (Pager *)screen;
    buffer_free(&pager->text);
    free(pager->rows);
}

void open_pager(App *app, const char *title, Buffer *text, bool from_end)
{
    static const ScreenKind kind = {.draw = draw, .press = press, .close = close_pager};
    Pager *const pager = app_open(app, &kind, sizeof *pager);
    pager->title = phrase("%s", title);
    pager->text = *text;
    *text = (Buffer){0};
    wrap_text(pager);
    pager->view.first = from_end ? pager->view.count : 0;
}
