#include "widgets.h"

#include <math.h>
#include <string.h>

enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8 };

static void add_arms(Canvas canvas, int32_t row, int32_t column, uint32_t arms, Tone ink)
{
    static const Rune joints[] = {' ',  L'│', L'│', L'│', L'─', L'╯', L'╮', L'┤',
                                  L'─', L'╰', L'╭', L'├', L'─', L'┴', L'┬', L'┼'};
    ScreenCell *const cell = canvas_cell(canvas, row, column);
    if (cell == NULL)
        return;
    arms |= cell->arms;
    canvas_rune(canvas, row, column, ink, joints[arms]);
    cell->arms = (uint16_t)arms;
}

void draw_line(Canvas canvas, Rect area, Tone ink)
{
    for (int32_t row = 0; row < area.rows; row++)
        for (int32_t column = 0; column < area.columns; column++)
            add_arms(canvas, area.row + row, area.column + column,
                     (row > 0 ? ARM_UP : 0U) | (row < area.rows - 1 ? ARM_DOWN : 0U) |
                         (column > 0 ? ARM_LEFT : 0U) |
                         (column < area.columns - 1 ? ARM_RIGHT : 0U),
                     ink);
}

void draw_box(Canvas canvas, Rect area, Tone ink)
{
    draw_line(canvas, (Rect){area.row, area.column, 1, area.columns}, ink);
    draw_line(canvas, (Rect){area.row + area.rows - 1, area.column, 1, area.columns}, ink);
    draw_line(canvas, (Rect){area.row, area.column, area.rows, 1}, ink);
    draw_line(canvas, (Rect){area.row, area.column + area.columns - 1, area.rows, 1}, ink);
}

void draw_focus_box(Canvas canvas, Rect area)
{
    static const Rune heavy[] = {L'┏', L'━', L'┓', L'┃', L'┃', L'┗', L'━', L'┛'};
    static const Rune plain[] = {'#', '=', '#', '#', '#', '#', '=', '#'};
    draw_edges(canvas, area, TONE_GOLD, canvas.display->glyphs == GLYPHS_ASCII ? plain : heavy);
}

void draw_edges(Canvas canvas, Rect area, Tone ink, const Rune runes[8])
{
    const int32_t bottom = area.row + area.rows - 1;
    const int32_t right = area.column + area.columns - 1;
    const Rect parts[8] = {
        {area.row, area.column, 1, 1},
        {area.row, area.column + 1, 1, area.columns - 2},
        {area.row, right, 1, 1},
        {area.row + 1, area.column, area.rows - 2, 1},
        {area.row + 1, right, area.rows - 2, 1},
        {bottom, area.column, 1, 1},
        {bottom, area.column + 1, 1, area.columns - 2},
        {bottom, right, 1, 1},
    };
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        canvas_repeat(canvas, parts[i], ink, runes[i]);
}

void draw_outline(Canvas canvas, Rect area, Tone ink)
{
    draw_edges(canvas, area, ink, (const Rune[]){L'╭', L'─', L'╮', L'│', L'│', L'╰', L'─', L'╯'});
}

void draw_empty_place(Canvas canvas, Rect area)
{
    /* Where cards are outlines too, a whole one would pass for a blank card. */
    if (canvas_is_solid(canvas))
        draw_outline(canvas, area, TONE_LINE);
    else
        draw_edges(canvas, area, TONE_LINE,
                   (const Rune[]){L'╭', ' ', L'╮', ' ', ' ', L'╰', ' ', L'╯'});
}

Canvas draw_slab(Canvas canvas, Rect area, Tone paper, Tone ink)
{
    if (canvas_is_solid(canvas))
        draw_edges(canvas, area, paper,
                   (const Rune[]){L'▗', L'▄', L'▖', L'▐', L'▌', L'▝', L'▀', L'▘'});
    else
        draw_outline(canvas_on(canvas, paper), area, ink);
    const Rect inside = {area.row + 1, area.column + 1, area.rows - 2, area.columns - 2};
    return canvas_patch(canvas, inside, paper);
}

void draw_bar(Canvas canvas, int32_t row, int32_t column, int32_t columns, double share, Tone ink)
{
    const int32_t length = share > 0 ? max32(1, between(0, columns, fmin(share, 1))) : 0;
    canvas_repeat(canvas, (Rect){row, column, 1, length}, ink, L'■');
}

void draw_column(Canvas canvas, int32_t from, int32_t to, Tone ink)
{
    for (int32_t row = 0; row < canvas.rows; row++) {
        const bool lower = 2 * row >= from && 2 * row < to;
        const bool upper = 2 * row + 1 >= from && 2 * row + 1 < to;
        const bool is_blank = lower && upper && canvas_is_solid(canvas);
        if (lower || upper)
            canvas_repeat(is_blank ? canvas_on(canvas, ink) : canvas,
                          (Rect){canvas.rows - 1 - row, 0, 1, canvas.columns}, ink,
                          is_blank         ? ' '
                          : lower && upper ? L'█'
                          : lower          ? L'▄'
                                           : L'▀');
    }
}

int32_t button_width(const char *label, const char *key)
{
    return text_width(label) + text_width(key) + 2 + (key[0] != '\0');
}

Canvas draw_button(Canvas canvas, int32_t row, int32_t column, const char *label, const char *key,
                   bool chosen)
{
    const int32_t width = button_width(label, key);
    const Canvas button =
        canvas_patch(canvas, (Rect){row, column, 1, width}, chosen ? TONE_FOCUS : TONE_BUTTON);
    canvas_text(button, 0, canvas_text(button, 0, 1, TONE_STRONG, label) + 1, TONE_GOLD, key);
    if (chosen) {
        canvas_rune(button, 0, 0, TONE_STRONG, '[');
        canvas_rune(button, 0, width - 1, TONE_STRONG, ']');
        canvas_focus(button, 0, 1);
    }
    return button;
}

enum { HINT_GAP = 2 };

static int32_t draw_keys_and_label(Canvas canvas, int32_t row, int32_t column, const char *keys,
                                   const char *label)
{
    return canvas_text(canvas, row, canvas_text(canvas, row, column, TONE_GOLD, keys) + 1, TONE_DIM,
                       label);
}

int32_t draw_hint(Canvas canvas, int32_t row, int32_t column, Hint hint, const char *label)
{
    static const struct {
        Key keys[2];
        const char *gap;
    } hints[] = {[HINT_ENTER] = {{KEY_IS_ENTER}, ""},
                 [HINT_ESCAPE] = {{KEY_IS_ESCAPE}, ""},
                 [HINT_SPACE] = {{' '}, ""},
                 [HINT_LEFT] = {{KEY_IS_LEFT}, ""},
                 [HINT_RIGHT] = {{KEY_IS_RIGHT}, ""},
                 [HINT_UP_DOWN] = {{KEY_IS_UP, KEY_IS_DOWN}, ""},
                 [HINT_LEFT_RIGHT] = {{KEY_IS_LEFT, KEY_IS_RIGHT}, ""},
                 [HINT_HOME_END] = {{KEY_IS_HOME, KEY_IS_END}, " "}};
    const Key *const keys = hints[hint].keys;
    const Phrase first = phrase("%s%s", key_text(keys[0]).text, hints[hint].gap);
    const Phrase second = key_text(keys[1]);
    const int32_t end = draw_keys_and_label(canvas, row, column,
                                            phrase("%s%s", first.text, second.text).text, label);
    /* The first key is clicked anywhere on the hint, and the second on its own name. */
    canvas_key(canvas_part(canvas, (Rect){row, column, 1, end - column}), keys[0]);
    canvas_key(canvas_part(canvas, (Rect){row, column + text_width(first.text), 1,
                                          text_width(second.text)}),
               keys[1]);
    return end + HINT_GAP;
}

int32_t draw_hints(Canvas canvas, int32_t row, const HintLabel *hints, int32_t count)
{
    int32_t column = 0;
    for (int32_t i = 0; i < count; i++)
        if (hints[i].label != NULL)
            column = draw_hint(canvas, row, column, hints[i].hint, hints[i].label);
    return column;
}

int32_t draw_hotkey(Canvas canvas, int32_t row, int32_t column, Hotkey hotkey, const char *label)
{
    const Phrase key = keymap_first(canvas.display->keymap, hotkey);
    const int32_t end = draw_keys_and_label(canvas, row, column, key.text, label);
    canvas_hotkey(canvas_part(canvas, (Rect){row, column, 1, end - column}), hotkey);
    return end + HINT_GAP;
}

int32_t draw_hotkey_right(Canvas canvas, int32_t row, int32_t limit, int32_t end, Hotkey hotkey,
                          const char *label)
{
    const int32_t column =
        end - text_width(keymap_first(canvas.display->keymap, hotkey).text) - 1 - text_width(label);
    if (column < limit)
        return end;
    draw_hotkey(canvas, row, column, hotkey, label);
    return column - HINT_GAP;
}

void draw_ruled_title(Canvas canvas, int32_t row, const char *title, Tone rule)
{
    const int32_t end =
        canvas_text(canvas, row, 0, TONE_GOLD, text_clipped(title, canvas.columns).text) + 1;
    canvas_repeat(canvas, (Rect){row, end, 1, canvas.columns - end}, rule, L'─');
}

void panel_heading(Panel *panel, const char *title)
{
    if (panel->row > 0 && panel->canvas.rows >= ROOMY_PANEL_ROWS)
        panel->row++;
    draw_ruled_title(panel->canvas, panel->row++, title, TONE_LINE);
}

void panel_row(Panel *panel, Tone left_ink, const char *left, Tone right_ink, const char *right)
{
    const Canvas canvas = panel->canvas;
    const int32_t start = canvas_right(canvas, panel->row, canvas.columns, right_ink, right);
    canvas_text(canvas, panel->row++, 0, left_ink,
                text_clipped(left, start - (right[0] != '\0')).text);
}

void panel_text(Panel *panel, Tone ink, const char *text)
{
    panel->row = canvas_wrapped(panel->canvas, panel->row, ink, text);
}

Phrase phrase_with_name(const char *form, const char *name, int32_t width)
{
    return phrase(form, text_clipped(name, width - text_width(phrase(form, "").text)).text);
}

int32_t between(int32_t from, int32_t to, double progress)
{
    return from + (int32_t)lround((to - from) * progress);
}

double ease_out(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

Rune block_rune(Canvas canvas, Rune rune)
{
    if (canvas.display->glyphs == GLYPHS_ASCII)
        return rune;
    return rune == '#' ? L'█' : rune == '.' ? L'▄' : rune == '\'' ? L'▀' : rune;
}
