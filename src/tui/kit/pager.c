#include "pager.h"

#include "widgets.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_COLUMNS = 74, WHEEL_ROWS = 3 };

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
    int32_t row_count;
    int32_t first;
    int32_t page;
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
            grow(pager->rows, &pager->capacity, (size_t)pager->row_count + 1, sizeof *pager->rows);
        pager->rows[pager->row_count++] = (PagerRow){(size_t)(next - text), ink};
        text_wrap(&next, TEXT_COLUMNS);
    }
}

static void scroll_to(Pager *pager, int32_t first)
{
    pager->first = clamp32(first, 0, pager->row_count - pager->page);
}

static void draw(Screen *screen, const Frame *frame)
{
    Pager *const pager = (Pager *)screen;
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns, TEXT_COLUMNS + 10);
    const Canvas sheet =
        canvas_patch(board, (Rect){0, (board.columns - width) / 2, board.rows, width}, TONE_PANEL);
    const int32_t left = (width - TEXT_COLUMNS) / 2;
    pager->page = board.rows - 1;
    scroll_to(pager, pager->first);
    const int32_t end = min32(pager->first + pager->page, pager->row_count);
    for (int32_t i = pager->first; i < end; i++) {
        const char *line = buffer_text(&pager->text) + pager->rows[i].start;
        canvas_text(sheet, i - pager->first + 1, left, pager->rows[i].ink,
                    text_wrap(&line, TEXT_COLUMNS).text);
    }
    canvas_focus(sheet, 1, left);
    frame_title(frame, pager->title.text, NULL, 0);
    if (pager->row_count > pager->page)
        frame_caption(frame, phrase("%s %s %s", pager->first > 0 ? "↑" : " ",
                                    phrase(_("lines %1$d to %2$d of %3$d"), pager->first + 1, end,
                                           pager->row_count)
                                        .text,
                                    end < pager->row_count ? "↓" : " ")
                                 .text);
    const HintLabel hints[] = {
        {HINT_UP_DOWN, _("scroll")}, {HINT_LEFT_RIGHT, _("page")}, {HINT_ENTER, _("back")}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    draw_way_out(frame, false, _("back"));
}

static void press(Screen *screen, Press press)
{
    Pager *const pager = (Pager *)screen;
    const Key key = press.key;
    const bool wheel = key == KEY_IS_WHEEL_UP || key == KEY_IS_WHEEL_DOWN;
    const int32_t pages =
        key_horizontal(key) + (key == KEY_IS_PAGE_DOWN || key == ' ') - (key == KEY_IS_PAGE_UP);
    if (key == KEY_IS_ENTER || pressed_back(screen, press) || pressed(screen, press, HOTKEY_HELP) ||
        pressed(screen, press, HOTKEY_LOG))
        screen_close(screen);
    else if (key == KEY_IS_HOME || key == KEY_IS_END)
        scroll_to(pager, key == KEY_IS_HOME ? 0 : pager->row_count);
    else
        scroll_to(pager, pager->first + key_vertical(key) * (wheel ? WHEEL_ROWS : 1) +
                             pages * pager->page);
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
    pager->first = from_end ? pager->row_count : 0;
}
