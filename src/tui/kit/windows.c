#include "windows.h"

#include "curses_api.h"
#include "pixels.h"
#include "widgets.h"

#include <string.h>

enum { MIN_PANEL = 23, MAX_PANEL = 34, ROOMY_ROWS = 44, RIMMED_ROWS = 33 };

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

static void lay_out(Windows *windows, Display *display, bool has_panel)
{
    surface_resize(&display->surface, LINES, COLS);
    drop_windows(windows);
    const int32_t panel = has_panel ? clamp32(COLS / 6, MIN_PANEL, MAX_PANEL) : 0;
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
    const Canvas screen = {
        .display = display, .clip = {0, 0, LINES, COLS}, .rows = LINES, .columns = COLS};
    return canvas_patch(screen, windows->areas[id], paper);
}

static Canvas with_margins(Canvas canvas)
{
    return canvas_part(canvas, (Rect){0, 1, canvas.rows, canvas.columns - 2});
}

/* The felt inside a wooden rail. Where rows are scarce, the title serves as its far side. */
static Canvas draw_rail(Canvas table, bool has_far_side)
{
    const Rect inside = {has_far_side, 1, table.rows - 1 - has_far_side, table.columns - 2};
    if (!canvas_is_solid(table)) {
        draw_outline(table, (Rect){has_far_side - 1, 0, table.rows + !has_far_side, table.columns},
                     TONE_LINE);
        return canvas_on(canvas_patch(table, inside, TONE_FELT), TONE_UNDER);
    }
    const int32_t bottom = 2 * table.rows;
    canvas_fill(table, TONE_RAIL);
    const Canvas felt = canvas_patch(table, inside, TONE_FELT);
    pixels_fill(table, (Rect){0, 0, has_far_side, table.columns}, TONE_SCREEN);
    for (int32_t x = 0; x < table.columns; x += table.columns - 1) {
        const int32_t inward = x == 0 ? 1 : x - 1;
        pixel_set(table, bottom - 1, x, TONE_SCREEN);
        pixel_set(table, bottom - 3, inward, TONE_RAIL);
        pixel_set(table, 2 * has_far_side, inward, TONE_RAIL);
        pixels_fill(table, (Rect){1, x, has_far_side, 1}, TONE_SCREEN);
    }
    return canvas_on(felt, TONE_UNDER);
}

Frame windows_begin(Windows *windows, Display *display, bool has_panel)
{
    if (windows->rows != LINES || windows->columns != COLS || windows->has_panel != has_panel)
        lay_out(windows, display, has_panel);
    palette_dress(&display->palette, NULL);
    display->hotspot_count = 0;
    display->cursor_shown = false;
    const bool rimmed = LINES >= RIMMED_ROWS;
    const Canvas table = canvas_of(windows, display, WINDOW_BOARD, TONE_SCREEN);
    const Canvas title = canvas_of(windows, display, WINDOW_TITLE,
                                   !rimmed && canvas_is_solid(table) ? TONE_RAIL : TONE_SCREEN);
    const Canvas prompt = canvas_of(windows, display, WINDOW_PROMPT, TONE_SCREEN);
    if (!rimmed && !canvas_is_solid(title)) {
        canvas_repeat(title, (Rect){0, 0, 1, title.columns}, TONE_LINE, L'─');
        canvas_rune(title, 0, 0, TONE_LINE, L'╭');
        canvas_rune(title, 0, table.columns - 1, TONE_LINE, has_panel ? L'┬' : L'╮');
    }
    for (int32_t x = 0; x < title.columns && !rimmed; x += title.columns - 1)
        pixel_set(title, 0, x, TONE_SCREEN);
    canvas_focus(prompt, prompt.rows - 1, 1);
    /* curses fills the last cell by way of the one before, which spoils a wide character. */
    const int32_t margin = 1 + (language_in_use() == LANGUAGE_CHINESE);
    return (Frame){
        .title = with_margins(title),
        .table = canvas_on(table, TONE_UNDER),
        .board = draw_rail(table, rimmed),
        .rail = canvas_on(canvas_part(table, (Rect){table.rows - 1, 1, 1, table.columns - 2}),
                          TONE_UNDER),
        .panel = with_margins(canvas_of(windows, display, WINDOW_PANEL, TONE_PANEL)),
        .prompt = canvas_part(prompt,
                              (Rect){prompt.rows - PROMPT_ROWS, 1, PROMPT_ROWS, COLS - 1 - margin}),
    };
}

/* Each change of colour costs the terminal twenty bytes, so a blank keeps the ink before it. */
static void carry_ink_over_blanks(ScreenCell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (cells[i].runes[0] != ' ')
            continue;
        if (i == 0 || cells[i - 1].paper != cells[i].paper) {
            cell_blank(&cells[i]);
        } else {
            cells[i].ink = cells[i - 1].ink;
            cells[i].is_art = cells[i - 1].is_art;
        }
    }
}

static void show_cell(const ScreenCell *cell, Palette *palette, WINDOW *window, int32_t row,
                      int32_t column)
{
    wchar_t characters[RUNES_PER_CELL + 1] = {0};
    for (int32_t i = 0; i < RUNES_PER_CELL; i++)
        characters[i] = (wchar_t)cell->runes[i];
    const Style style = palette_style(palette, (Tone)cell->ink, (Tone)cell->paper, cell->is_art);
    cchar_t made;
    setcchar(&made, characters, style.attributes, style.pair, NULL);
    mvwadd_wch(window, row, column, &made);
}

/* Gives what has changed in `area` to the curses window that lies there. False if nothing has. */
static bool surface_show(Surface *surface, Palette *palette, WINDOW *window, Rect area)
{
    bool changed = false;
    for (int32_t row = 0; row < area.rows; row++) {
        const ptrdiff_t start = surface_at(surface, area.row + row, area.column) - surface->cells;
        ScreenCell *const cells = surface->cells + start;
        ScreenCell *const shown = surface->shown + start;
        const size_t size = (size_t)area.columns * sizeof *cells;
        carry_ink_over_blanks(cells, area.columns);
        if (memcmp(cells, shown, size) == 0)
            continue;
        for (int32_t column = 0; column < area.columns; column++)
            if (cells[column].runes[0] != 0 &&
                memcmp(&cells[column], &shown[column], sizeof *cells) != 0)
                show_cell(&cells[column], palette, window, row, column);
        memcpy(shown, cells, size);
        changed = true;
    }
    return changed;
}

static bool fill_windows(Windows *windows, Display *display)
{
    bool changed = false;
    for (WindowId id = 0; id < WINDOW_COUNT; id++)
        if (windows->at[id] != NULL)
            changed |= surface_show(&display->surface, &display->palette, windows->at[id],
                                    windows->areas[id]);
    return changed;
}

static void forget_shown(const Surface *surface)
{
    memset(surface->shown, 0,
           (size_t)surface->rows * (size_t)surface->columns * sizeof(ScreenCell));
}

bool windows_show(Windows *windows, Display *display)
{
    /* Cells hold tones, so a change of felt alters none of them. */
    if (memcmp(windows->shown_colors, display->palette.numbers, sizeof windows->shown_colors) != 0)
        forget_shown(&display->surface);
    memcpy(windows->shown_colors, display->palette.numbers, sizeof windows->shown_colors);
    const bool changed = fill_windows(windows, display);
    if (display->palette.ran_out) {
        /* Most of the pairs belong to frames that have gone. */
        palette_forget_pairs(&display->palette);
        forget_shown(&display->surface);
        fill_windows(windows, display);
    }
    /* stdscr only places the cursor. */
    untouchwin(stdscr);
    wmove(stdscr, display->cursor_row, display->cursor_column);
    for (WindowId id = 0; id < WINDOW_COUNT; id++)
        if (windows->at[id] != NULL)
            wnoutrefresh(windows->at[id]);
    wnoutrefresh(stdscr);
    curs_set(display->cursor_shown);
    doupdate();
    return changed;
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
            canvas_right(title, 0, title.columns, title.paper == TONE_RAIL ? TONE_TEXT : TONE_DIM,
                         text.text);
            return;
        }
    }
}

void frame_caption(const Frame *frame, const char *text)
{
    /* A caption that is too long loses its last facts whole. */
    Phrase facts = phrase("%s", text);
    for (size_t end = strlen(facts.text);
         end > 0 && text_width(facts.text) + 2 > frame->rail.columns; end--)
        if (starts_with(facts.text + end, " · "))
            facts.text[end] = '\0';
    if (text[0] != '\0')
        canvas_centred(frame->rail, 0, TONE_TEXT, phrase(" %s ", facts.text).text);
}

void frame_say(const Frame *frame, Tone news_ink, const char *news, const char *question)
{
    const Canvas prompt = frame->prompt;
    const int32_t width = prompt.columns;
    canvas_patch(prompt, (Rect){0, 0, ROW_BUTTONS, width}, prompt.paper);
    if (question[0] == '\0') {
        /* Two messages get a line each. */
        const Phrase first = text_wrap(&news, strchr(news, '\n') != NULL ? PHRASE_SIZE : width);
        canvas_text(prompt, ROW_NEWS, 0, news_ink, text_clipped(first.text, width).text);
        canvas_text(prompt, ROW_QUESTION, 0, news_ink, text_clipped(news, width).text);
        return;
    }
    canvas_text(prompt, ROW_NEWS, 0, news_ink, text_clipped(news, width).text);
    canvas_text(prompt, ROW_QUESTION, 0, TONE_STRONG, text_clipped(question, width).text);
}
