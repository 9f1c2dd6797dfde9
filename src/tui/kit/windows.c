#include "windows.h"

#include "curses_api.h"
#include "widgets.h"

enum { MIN_PANEL = 23, MAX_PANEL = 42, ROOMY_ROWS = 36 };

bool windows_fit(void)
{
    return LINES >= MIN_ROWS && COLS >= MIN_COLUMNS;
}

static void drop_windows(Windows *windows)
{
    for (WindowId id = 0; id < WINDOW_COUNT; id++) {
        if (windows->at[id] != NULL)
            delwin(windows->at[id]);
        windows->at[id] = NULL;
    }
    windows->rows = 0;
}

void windows_close(Windows *windows)
{
    drop_windows(windows);
    clearok(curscr, TRUE);
}

static void lay_out(Windows *windows, bool has_panel)
{
    drop_windows(windows);
    const int32_t panel = has_panel ? clamp32(COLS / 4, MIN_PANEL, MAX_PANEL) : 0;
    const int32_t prompt = PROMPT_ROWS + (LINES >= ROOMY_ROWS);
    const int32_t middle = LINES - 1 - prompt;
    windows->areas[WINDOW_TITLE] = (Rect){0, 0, 1, COLS};
    windows->areas[WINDOW_BOARD] = (Rect){1, 0, middle, COLS - panel};
    windows->areas[WINDOW_PANEL] = (Rect){1, COLS - panel, middle, panel};
    windows->areas[WINDOW_PROMPT] = (Rect){LINES - prompt, 0, prompt, COLS};
    for (WindowId id = 0; id < WINDOW_COUNT; id++) {
        const Rect area = windows->areas[id];
        if (area.columns > 0)
            windows->at[id] = newwin(area.rows, area.columns, area.row, area.column);
    }
    windows->rows = LINES;
    windows->columns = COLS;
    windows->has_panel = has_panel;
}

static Canvas canvas_of(const Windows *windows, Display *display, WindowId id, Tone paper)
{
    const Rect area = windows->areas[id];
    const Canvas canvas = {.display = display,
                           .window = windows->at[id],
                           .clip = {0, 0, area.rows, area.columns},
                           .rows = area.rows,
                           .columns = area.columns,
                           .paper = paper};
    canvas_clear(canvas);
    return canvas;
}

static Canvas with_margins(Canvas canvas)
{
    return canvas_part(canvas, (Rect){0, 1, canvas.rows, canvas.columns - 2});
}

Frame windows_begin(Windows *windows, Display *display, bool has_panel)
{
    if (windows->rows != LINES || windows->columns != COLS || windows->has_panel != has_panel)
        lay_out(windows, has_panel);
    display->hotspot_count = 0;
    display->cursor_shown = false;
    const Canvas title = canvas_of(windows, display, WINDOW_TITLE, TONE_RAIL);
    const Canvas board = canvas_of(windows, display, WINDOW_BOARD, TONE_RAIL);
    const Canvas prompt = canvas_of(windows, display, WINDOW_PROMPT, TONE_SCREEN);
    const Palette *const palette = &display->palette;
    if (palette->numbers[TONE_RAIL] == palette->numbers[TONE_FELT]) {
        /* With no colour to tell the rail from the felt, it is a line. */
        draw_outline(board, (Rect){-1, 0, board.rows + 1, board.columns}, TONE_LINE);
        canvas_repeat(title, (Rect){0, 0, 1, title.columns}, TONE_LINE, L'─');
        canvas_rune(title, 0, 0, TONE_LINE, L'╭');
        canvas_rune(title, 0, title.columns - 1, TONE_LINE, has_panel ? L'─' : L'╮');
    }
    canvas_focus(prompt, prompt.rows - 1, 1);
    return (Frame){
        .title = with_margins(title),
        .board = canvas_patch(board, (Rect){0, 1, board.rows - 1, board.columns - 2}, TONE_FELT),
        .rail = canvas_part(board, (Rect){board.rows - 1, 1, 1, board.columns - 2}),
        .panel = with_margins(canvas_of(windows, display, WINDOW_PANEL, TONE_PANEL)),
        .prompt = canvas_part(prompt, (Rect){prompt.rows - PROMPT_ROWS, 1, PROMPT_ROWS, COLS - 2}),
    };
}

void windows_show(Windows *windows, const Display *display)
{
    /* stdscr only places the cursor. */
    untouchwin(stdscr);
    wmove(stdscr, display->cursor_row, display->cursor_column);
    for (WindowId id = 0; id < WINDOW_COUNT; id++)
        if (windows->at[id] != NULL)
            wnoutrefresh(windows->at[id]);
    wnoutrefresh(stdscr);
    curs_set(display->cursor_shown);
    doupdate();
}

void windows_show_too_small(Windows *windows, const Keymap *keymap)
{
    drop_windows(windows);
    const Phrase note =
        phrase(_("%1$dx%2$d is needed. This terminal is %3$dx%4$d: please make it larger, or press "
                 "%5$s to leave."),
               MIN_COLUMNS, MIN_ROWS, COLS, LINES, keymap_first(keymap, HOTKEY_LEAVE).text);
    erase();
    const char *rest = note.text;
    for (int32_t row = max32(0, LINES / 2 - 2); *rest != '\0' && row < LINES; row++) {
        const Phrase line = text_wrap(&rest, COLS);
        mvaddstr(row, max32(0, (COLS - text_width(line.text)) / 2), line.text);
    }
    refresh();
}

void frame_title(const Frame *frame, const char *name, const char *const *facts, int32_t count)
{
    const Canvas title = frame->title;
    int32_t end = canvas_text(title, 0, 0, TONE_GOLD, " felt ");
    if (name[0] != '\0')
        end = canvas_text(title, 0, end, TONE_STRONG, phrase("· %s ", name).text);
    for (int32_t first = 0; first < count; first++) {
        Phrase text = phrase_empty();
        for (int32_t i = first; i < count; i++)
            if (facts[i][0] != '\0')
                phrase_add(&text, "%s %s ", phrase_is_empty(&text) ? "" : "·", facts[i]);
        if (end + text_width(text.text) <= title.columns) {
            canvas_right(title, 0, title.columns, TONE_TEXT, text.text);
            return;
        }
    }
}

void frame_caption(const Frame *frame, const char *text)
{
    if (text[0] != '\0')
        canvas_centred(frame->rail, 0, TONE_TEXT, phrase(" %s ", text).text);
}

void frame_say(const Frame *frame, Tone news_ink, const char *news, const char *question)
{
    const Canvas prompt = frame->prompt;
    const int32_t width = prompt.columns;
    canvas_patch(prompt, (Rect){0, 0, ROW_BUTTONS, width}, prompt.paper);
    if (question[0] == '\0') {
        canvas_text(prompt, ROW_NEWS, 0, news_ink, text_wrap(&news, width).text);
        canvas_text(prompt, ROW_QUESTION, 0, news_ink, text_clipped(news, width).text);
        return;
    }
    canvas_text(prompt, ROW_NEWS, 0, news_ink, text_clipped(news, width).text);
    canvas_text(prompt, ROW_QUESTION, 0, TONE_STRONG, text_clipped(question, width).text);
}
