#include "menu.h"

#include "page.h"

enum { LEAST_COLUMNS = 30, AROUND_LABEL = 11 };

typedef struct MenuScreen {
    Screen screen;
    Menu menu;
    int32_t chosen; /* One past the items is "Back". */
} MenuScreen;

static void draw(Screen *screen, const Frame *frame)
{
    const MenuScreen *const self = (MenuScreen *)screen;
    const Canvas board = frame->board;
    const int32_t count = self->menu.count;
    int32_t columns = LEAST_COLUMNS;
    for (int32_t i = 0; i < count; i++)
        columns =
            max32(columns, text_width(_(binding_of(self->menu.items[i])->label)) + AROUND_LABEL);
    const int32_t rows = min32(count + 1, board.rows - 2);
    const int32_t first = max32(0, self->chosen - rows + 1);
    const Rect area = {(board.rows - rows - 2) / 2, (board.columns - columns) / 2, rows + 2,
                       columns};
    const Canvas box = canvas_patch(board, area, TONE_PANEL);
    draw_outline(box, (Rect){0, 0, area.rows, area.columns}, TONE_GOLD);
    const Canvas list = canvas_part(box, (Rect){1, 1, rows, area.columns - 2});
    if (first > 0)
        canvas_rune(box, 0, columns - 3, TONE_GOLD, L'↑');
    if (first + rows <= count)
        canvas_rune(box, rows + 1, columns - 3, TONE_GOLD, L'↓');
    for (int32_t i = first; i < first + rows; i++) {
        const Canvas item = draw_item(list, i - first, i == self->chosen, i);
        const Hotkey hotkey = i < count ? self->menu.items[i] : HOTKEY_NONE;
        canvas_text(item, 0, 0, TONE_TEXT, i < count ? _(binding_of(hotkey)->label) : _("Back"));
        canvas_right(item, 0, item.columns, TONE_GOLD,
                     i < count ? keymap_first(board.display->keymap, hotkey).text
                               : key_text(KEY_IS_ESCAPE).text);
    }
    canvas_clear(frame->prompt);
    if (self->chosen < count)
        frame_say(frame, TONE_TEXT, "", _(binding_of(self->menu.items[self->chosen])->help));
    draw_hints(frame->prompt, ROW_BUTTONS,
               (HintLabel[]){{HINT_UP_DOWN, _("choose")}, {HINT_ENTER, _("do it")}}, 2);
}

static void press(Screen *screen, Press press)
{
    MenuScreen *const self = (MenuScreen *)screen;
    const int32_t count = self->menu.count;
    self->chosen = key_in_list(press.key, self->chosen, count + 1);
    int32_t picked = key_confirms(press.key) ? self->chosen : press.target;
    for (int32_t i = 0; i < count; i++)
        if (pressed(screen, press, self->menu.items[i]))
            picked = i;
    if (picked != NO_TARGET || press.key == KEY_IS_CLICK || pressed_back(screen, press) ||
        pressed(screen, press, HOTKEY_MENU))
        screen_close(screen);
    if (picked != NO_TARGET && picked < count)
        screen->below->kind->press(screen->below, press_of_hotkey(self->menu.items[picked]));
    else if (!screen->closing && !key_may_repeat(press.key))
        screen->app->aside =
            phrase(_("Choose with the arrows and Enter, or press Esc to go back."));
}

void open_menu(App *app, const Menu *menu)
{
    static const ScreenKind kind = {.floats = true, .draw = draw, .press = press};
    MenuScreen *const self = app_open(app, &kind, sizeof *self);
    self->menu = *menu;
}
