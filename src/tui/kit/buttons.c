#include "buttons.h"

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

int32_t buttons_draw(const Buttons *buttons, Canvas prompt, bool has_focus)
{
    int32_t column = 0;
    for (int32_t i = 0; i < buttons->count; i++) {
        const Hotkey hotkey = buttons->at[i];
        const Canvas button = draw_button(prompt, ROW_BUTTONS, column, _(binding_of(hotkey)->label),
                                          keymap_first(prompt.display->keymap, hotkey).text,
                                          has_focus && i == buttons->chosen);
        canvas_hotkey(button, hotkey);
        column += button.columns + 1;
    }
    return column;
}
