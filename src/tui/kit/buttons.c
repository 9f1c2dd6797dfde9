#include "buttons.h"

#include <string.h>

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
        width += button_width(_(binding_of(buttons->at[i])->label),
                              keymap_first(keymap, buttons->at[i]).text);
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

int32_t draw_enter_button(Canvas prompt, const char *label)
{
    const Canvas button = draw_button(prompt, ROW_BUTTONS, 0, label, "", true);
    canvas_key(button, KEY_IS_ENTER);
    return canvas_text(prompt, ROW_BUTTONS, button.columns + 1, TONE_DIM, _("press Enter"));
}
