#include "buttons.h"

#include <string.h>
#include <wctype.h>

static const char *label_of(Hotkey hotkey)
{
    return _(binding_of(hotkey)->label);
}

int32_t buttons_find(const Buttons *buttons, Hotkey hotkey)
{
    int32_t index = buttons->count - 1;
    while (index >= 0 && buttons->at[index] != hotkey)
        index--;
    return index;
}

Hotkey buttons_chosen(const Buttons *buttons)
{
    return buttons->count > 0 ? buttons->at[buttons->chosen] : HOTKEY_NONE;
}

void buttons_steer(Buttons *buttons, Key key)
{
    buttons->chosen =
        ring_step(buttons->chosen, key_horizontal(key) + key_vertical(key), buttons->count);
}

static int32_t row_width(const Buttons *buttons, const Keymap *keymap)
{
    int32_t width = buttons->count - 1;
    for (int32_t i = 0; i < buttons->count; i++)
        width += button_width(label_of(buttons->at[i]), keymap_first(keymap, buttons->at[i]).text);
    return width;
}

void buttons_fit(Buttons *buttons, const Hotkey *spare, const Keymap *keymap, int32_t columns)
{
    for (; *spare != HOTKEY_NONE && row_width(buttons, keymap) > columns; spare++) {
        const int32_t index = buttons_find(buttons, *spare);
        if (index >= 0)
            memmove(&buttons->at[index], &buttons->at[index + 1],
                    (size_t)(--buttons->count - index) * sizeof *buttons->at);
    }
}

int32_t buttons_draw(const Buttons *buttons, const Phrase *labels, Canvas prompt, bool has_focus)
{
    int32_t column = 0;
    for (int32_t i = 0; i < buttons->count; i++) {
        const Hotkey hotkey = buttons->at[i];
        const bool has_own = labels != NULL && !phrase_is_empty(&labels[i]);
        const Hotkey key_of = buttons->key_of[i] != HOTKEY_NONE ? buttons->key_of[i] : hotkey;
        const Canvas button = draw_button(
            prompt, ROW_BUTTONS, column, has_own ? labels[i].text : label_of(hotkey),
            keymap_first(prompt.display->keymap, key_of).text, has_focus && i == buttons->chosen);
        canvas_hotkey(button, hotkey);
        column += button.columns + 1;
    }
    return column;
}

int32_t draw_enter_button(Canvas prompt, const char *label)
{
    const Canvas button = draw_button(prompt, ROW_BUTTONS, 0, label, "", true);
    canvas_key(button, KEY_IS_ENTER);
    return canvas_text(prompt, ROW_BUTTONS, button.columns + 1, TONE_DIM, _("press Enter"));
}

/* The menu. */

enum { LEAST_MENU_COLUMNS = 30, AROUND_LABEL = 11, AROUND_FOOTNOTE = 8 };

typedef struct Menu {
    Screen screen;
    Buttons items;
    Phrase footnote;
    List list; /* Its last row is "Back". */
} Menu;

static void draw_menu_row(const void *owner, int32_t index, Canvas line)
{
    const Buttons *const items = owner;
    const bool is_back = index == items->count;
    canvas_text(line, 0, 0, TONE_TEXT, is_back ? _("Back") : label_of(items->at[index]));
    canvas_right(line, 0, line.columns, TONE_GOLD,
                 is_back ? key_text(KEY_IS_ESCAPE).text
                         : keymap_first(line.display->keymap, items->at[index]).text);
}

static void draw_menu(Screen *screen, const Frame *frame)
{
    Menu *const menu = (Menu *)screen;
    List *const list = &menu->list;
    const Canvas board = frame->board;
    const int32_t rows = min32(list->count + 2, board.rows);
    int32_t columns = max32(LEAST_MENU_COLUMNS, text_width(menu->footnote.text) + AROUND_FOOTNOTE);
    for (int32_t i = 0; i < menu->items.count; i++)
        columns = max32(columns, text_width(label_of(menu->items.at[i])) + AROUND_LABEL);
    const Canvas box = canvas_patch(
        board, (Rect){(board.rows - rows) / 2, (board.columns - columns) / 2, rows, columns},
        TONE_PANEL);
    draw_outline(box, (Rect){0, 0, rows, columns}, TONE_GOLD);
    list_draw(list, canvas_part(box, (Rect){1, 1, rows - 2, columns - 2}),
              &(ListRows){.draw = draw_menu_row}, &menu->items);
    canvas_text(box, 0, columns - 3, TONE_GOLD, list_rows_above(list) > 0 ? "↑" : "");
    canvas_text(box, rows - 1, columns - 3, TONE_GOLD, list_rows_below(list) > 0 ? "↓" : "");
    canvas_text(box, rows - 1, 2, TONE_DIM, phrase(" %s ", menu->footnote.text).text);
    canvas_clear(frame->prompt);
    if (list->chosen < menu->items.count)
        frame_say(frame, TONE_TEXT, "", _(binding_of(menu->items.at[list->chosen])->help));
    draw_hints(frame->prompt, ROW_BUTTONS,
               (HintLabel[]){{HINT_UP_DOWN, _("choose")}, {HINT_ENTER, _("do it")}}, 2);
}

static void press_in_menu(Screen *screen, Press press)
{
    Menu *const menu = (Menu *)screen;
    const Buttons *const items = &menu->items;
    int32_t picked = list_press(&menu->list, press) == LIST_PICKED ? menu->list.chosen : NO_TARGET;
    for (int32_t i = 0; i < items->count; i++)
        if (pressed(screen, press, items->at[i]))
            picked = i;
    if (picked != NO_TARGET || press.key == KEY_IS_CLICK || pressed_back(screen, press) ||
        pressed(screen, press, HOTKEY_MENU))
        screen_close(screen);
    if (picked != NO_TARGET && picked < items->count)
        screen->below->kind->press(screen->below, press_of_hotkey(items->at[picked]));
    else if (!screen->closing && !key_may_repeat(press.key))
        screen->app->aside =
            phrase(_("Choose with the arrows and Enter, or press Esc to go back."));
}

void open_menu(App *app, const Buttons *items, const char *footnote)
{
    static const ScreenKind kind = {.floats = true, .draw = draw_menu, .press = press_in_menu};
    Menu *const menu = app_open(app, &kind, sizeof *menu);
    menu->items = *items;
    menu->footnote = phrase("%s", footnote);
    menu->list.count = items->count + 1;
}

/* The question. */

enum { ANSWER_NO, ANSWER_YES, ANSWER_COUNT };

typedef struct ConfirmationScreen {
    Screen screen;
    Confirmation asked;
    int32_t chosen;
} ConfirmationScreen;

static bool is_letter(Key key, char letter)
{
    return key < RUNE_INVALID && towlower((wint_t)key) == (wint_t)letter;
}

static Phrase yes_key(const ConfirmationScreen *self)
{
    if (self->asked.doubted == KEY_IS_NONE)
        return keymap_first(self->screen.app->display.keymap, self->asked.hotkey);
    return phrase("%s", is_letter(self->asked.doubted, 'y') ? "" : "y");
}

static void draw_question(Screen *screen, const Frame *frame)
{
    const ConfirmationScreen *const self = (ConfirmationScreen *)screen;
    const Canvas prompt = frame->prompt;
    screen->app->display.cursor_shown = false;
    canvas_clear(prompt);
    frame_say(frame, TONE_TEXT, "", self->asked.question.text);
    const Canvas no = draw_button(prompt, ROW_BUTTONS, 0, self->asked.no,
                                  key_text(KEY_IS_ESCAPE).text, self->chosen == ANSWER_NO);
    canvas_target(no, ANSWER_NO);
    canvas_target(draw_button(prompt, ROW_BUTTONS, no.columns + 1, self->asked.yes,
                              yes_key(self).text, self->chosen == ANSWER_YES),
                  ANSWER_YES);
}

static int32_t answer_of(const ConfirmationScreen *self, Press press)
{
    if (key_confirms(press.key))
        return self->chosen;
    if (press.key == KEY_IS_ESCAPE || is_letter(press.key, 'n'))
        return ANSWER_NO;
    return is_letter(press.key, 'y') ? ANSWER_YES : press.target;
}

static void press_on_question(Screen *screen, Press press)
{
    ConfirmationScreen *const self = (ConfirmationScreen *)screen;
    Screen *const below = screen->below;
    const int32_t answer = answer_of(self, press);
    if (self->asked.doubted != KEY_IS_NONE && !app_screen_is_seen(screen->app)) {
        /* Nobody types ahead to a question that they did not expect. */
        screen->app->aside = phrase(_("That key was ignored, as it came before this question."));
    } else if (key_is_arrow(press.key) || press.key == KEY_IS_TAB) {
        self->chosen = ANSWER_COUNT - 1 - self->chosen;
    } else if (press.key == self->asked.doubted && !key_confirms(press.key)) {
        screen->app->aside = phrase(_("That key was ignored, as it may be a slip."));
    } else if (self->asked.doubted == KEY_IS_NONE && answer == NO_TARGET &&
               press.key != KEY_IS_CLICK && !pressed(screen, press, self->asked.hotkey)) {
        screen->app->aside =
            phrase(_("Choose with the arrows and Enter, or press Esc to go back."));
    } else {
        screen_close(screen);
        if (answer != ANSWER_NO && (answer == ANSWER_YES || press.key != KEY_IS_CLICK))
            below->kind->press(below,
                               answer == ANSWER_YES ? press_of_hotkey(self->asked.hotkey) : press);
    }
}

void open_confirmation(App *app, const Confirmation *confirmation)
{
    static const ScreenKind kind = {
        .floats = true, .draw = draw_question, .press = press_on_question};
    ConfirmationScreen *const self = app_open(app, &kind, sizeof *self);
    self->asked = *confirmation;
}
