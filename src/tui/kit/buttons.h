/* The row of buttons on the prompt line, each a hotkey, with one highlighted. */
#ifndef FELT_TUI_KIT_BUTTONS_H
#define FELT_TUI_KIT_BUTTONS_H

#include "page.h"

typedef struct Buttons {
    Hotkey at[HOTKEY_COUNT];
    int32_t count;
    int32_t chosen;
} Buttons;

/* Its place, or -1. */
int32_t buttons_find(const Buttons *buttons, Hotkey hotkey);

/* HOTKEY_NONE if there are none. */
Hotkey buttons_chosen(const Buttons *buttons);

void buttons_steer(Buttons *buttons, Key key);

/* Drops the `spare` ones, a list that ends with HOTKEY_NONE, until the rest fit. */
void buttons_fit(Buttons *buttons, const Hotkey *spare, const Keymap *keymap, int32_t columns);

/* Returns the column after them. */
int32_t buttons_draw(const Buttons *buttons, Canvas prompt, bool has_focus);

/* The only button, which Enter presses. Returns the column after it. */
int32_t draw_enter_button(Canvas prompt, const char *label);

#endif
